package explain

import (
	"regexp"
	"strconv"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
	"example.com/gridlab/gridlib/words"
)

func TestWideFiguresStackTheirPanelsOnAPhone(t *testing.T) {
	small, panel := gridplot.Values(gridlib.Sequence(2, 2)), gridplot.Values(gridlib.Sequence(4, 5))
	frame := gridplot.Scene{Figures: []gridplot.Figure{gridplot.Beside(panel, panel, panel)}}
	frame.MinSize.X = 900
	source := regexp.MustCompile(`<source media="screen and \(max-width:(\d+)px\)" width="(\d+)"`)
	for name, c := range map[string]struct {
		figure gridplot.Figure
		stacks bool
	}{
		"two panels":       {gridplot.Beside(panel, panel), true},
		"a player's frame": {frame, true},
		"narrow panels":    {gridplot.Beside(small, small), false},
		"a long strip":     {gridplot.Values(gridlib.Sequence(1, 20)), true},
	} {
		found := source.FindStringSubmatch(string(Figures(words.English, "", c.figure)))
		if (found != nil) != c.stacks {
			t.Errorf("%s: the phone's image is %q", name, found)
		} else if c.stacks {
			window, _ := strconv.Atoi(found[1])
			if width, _ := strconv.Atoi(found[2]); window < 360 || width > 360 {
				t.Errorf("%s does not fit a phone: %s", name, found[0])
			}
		}
	}
}
