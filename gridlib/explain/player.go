package explain

import (
	"html/template"
	"strings"
)

// A player holds every frame that it shows, so these two bound its weight.
const (
	maxFrames      = 60
	maxPlayerBytes = 400_000
)

// frameView is the data of the "frame" template.
type frameView struct {
	Frame
	Picture picture
	Last    int
}

// Player returns a step player for the film: previous, next, play and a
// slider. It needs no kernel. Where scripts do not run, it shows the first, a
// middle and the last frame, and folds the others away.
func (l Lang) Player(film Film) template.HTML {
	weight := max(len(l.picture("", film.Frame(film.Len/2).Figure).HTML), len(l.picture("", film.Frame(film.Len-1).Figure).HTML))
	frames := film.Thin(min(maxFrames, max(3, maxPlayerBytes/weight)))
	var key, rest []frameView
	for i, frame := range frames {
		view := frameView{frame, l.picture("", frame.Figure), film.Len - 1}
		if i == 0 || i == len(frames)/2 || i == len(frames)-1 {
			key = append(key, view)
		} else {
			rest = append(rest, view)
		}
	}
	notice := film.Notice
	if len(frames) < film.Len {
		notice += " " + l.say("Thinned to %[1]d of %[2]d frames; a smaller input shows every step.",
			"장면 %[2]d개 중 %[1]d개만 추렸습니다. 입력을 줄이면 모든 단계를 볼 수 있습니다.", len(frames), film.Len)
	}
	return render("player", map[string]any{
		"Key": key, "Rest": rest, "Notice": strings.TrimSpace(notice),
		"Name":     l.say("Step player", "단계별 플레이어"),
		"Others":   l.say("The other %d frames", "나머지 장면 %d개", len(rest)),
		"Previous": l.say("Previous", "이전"), "Next": l.say("Next", "다음"),
		"Play": l.say("Play", "재생"), "Pause": l.say("Pause", "정지"), "Step": l.say("Step", "단계"),
		"Style": template.CSS(asset("player.css")), "Script": template.JS(asset("player.js")),
	})
}
