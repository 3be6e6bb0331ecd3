package explain

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"html/template"
	"strings"

	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain/film"
)

// A short film holds each frame as a picture, which needs no script. A longer
// one holds only its key frames so, and the others packed. These bound its weight.
const (
	maxPlainFrames = 60
	maxPlainBytes  = 400_000
	maxFrames      = 1_000
	maxPackedBytes = 6_000_000 // before packing, which leaves a twentieth or less
	gzipWindow     = 32 << 10  // larger frames cannot borrow from their neighbours, and pack far worse
)

// frameView is the data of the "frame" template. A packed frame has no picture.
type frameView struct {
	film.Frame
	Picture Picture
	Last    int
}

// playerView is the data of the "player" and "trace" templates.
type playerView struct {
	Words           map[string]string
	Caption, Notice string
	Key, Rest       []frameView
	Packed, Printed string
	Style           template.CSS
	Script          template.JS
}

func newPlayerView(l words.Lang, notice string, styles, scripts []string) playerView {
	return playerView{
		Notice: strings.TrimSpace(notice), Style: template.CSS(bundle(styles)),
		Script: template.JS("(() => {\n" + bundle(scripts) + "})();"),
		Words: map[string]string{
			"Name": l.Say("Step player", "단계별 실행 창"), "Previous": l.Say("Previous", "이전"), "Next": l.Say("Next", "다음"),
			"Play": l.Say("Play", "재생"), "Pause": l.Say("Pause", "정지"), "Step": l.Say("Step", "단계"),
		},
	}
}

// bundle joins assets, without their indentation and their lines of comment:
// every player of a notebook carries its own copy.
func bundle(names []string) string {
	var out strings.Builder
	for _, name := range names {
		for line := range strings.Lines(asset(name)) {
			line = strings.TrimSpace(line)
			comment := strings.HasPrefix(line, "//") || strings.HasPrefix(line, "/*") || strings.HasPrefix(line, "* ") ||
				line == "*/"
			if line != "" && !comment {
				out.WriteString(line + "\n")
			}
		}
	}
	return out.String()
}

// pack returns data as glUnpack in controls.js takes it.
func pack(data any) string {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	if err := errors.Join(json.NewEncoder(zip).Encode(data), zip.Close()); err != nil {
		panic(err) // the data is our own
	}
	return base64.RawURLEncoding.EncodeToString(packed.Bytes()) // an attribute would escape a plus sign
}

// Player returns a step player for the film: previous, next, play and a
// slider. It needs no kernel. Where scripts do not run, it shows the first, a
// middle and the last frame, and folds the others away.
func Player(l words.Lang, f film.Film) template.HTML {
	weight := max(len(PictureOf(l, "", f.Frame(f.Len/2).Figure).HTML), len(PictureOf(l, "", f.Frame(f.Len-1).Figure).HTML))
	plain := f.Len <= maxPlainFrames && f.Len*weight <= maxPlainBytes
	middle := gridplot.SVG(f.Frame(f.Len / 2).Figure)
	size := len(middle)
	if bytes.Contains(middle, []byte("<image")) {
		size *= 20 // a raster is packed already
	} else if size > gzipWindow {
		size *= 5
	}
	frames := f.Thin(min(maxFrames, max(3, maxPackedBytes/size)))
	notice := f.Notice
	if len(frames) < f.Len {
		notice += " " + l.Say("Thinned to %[1]d of %[2]d frames; a smaller input shows every step.",
			"장면 %[2]d개 중 %[1]d개만 추렸습니다. 입력을 줄이면 모든 단계를 볼 수 있습니다.", len(frames), f.Len)
	}
	view := newPlayerView(l, notice, []string{"player.css"}, []string{"controls.js", "player.js"})
	var packed struct{ Wide, Phone []string } // apart, so that each picture follows one like it
	stacks := strings.HasPrefix(string(PictureOf(l, "", frames[0].Figure).HTML), "<picture>")
	for i, frame := range frames {
		switch {
		case i == 0 || i == len(frames)/2 || i == len(frames)-1:
			view.Key = append(view.Key, frameView{frame, PictureOf(l, "", frame.Figure), f.Len - 1})
		case plain:
			view.Rest = append(view.Rest, frameView{frame, PictureOf(l, "", frame.Figure), f.Len - 1})
		default:
			view.Rest = append(view.Rest, frameView{Frame: frame, Last: f.Len - 1})
			figure := gridplot.In(l, frame.Figure)
			if packed.Wide = append(packed.Wide, string(gridplot.SVG(figure))); stacks {
				packed.Phone = append(packed.Phone, string(gridplot.SVG(phoneLayout(figure))))
			}
		}
	}
	if len(packed.Wide) > 0 {
		view.Packed = pack(packed)
	}
	view.Words["Others"] = l.Say("The other %d frames", "나머지 장면 %d개", len(view.Rest))
	return render("player", view)
}
