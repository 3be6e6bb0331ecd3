package explain

import (
	"regexp"
	"strconv"
	"testing"

	"example.com/gridlab/gridlib"
	"example.com/gridlab/gridlib/gridplot"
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
		"one wide grid":    {gridplot.Values(gridlib.Sequence(2, 12)), false},
	} {
		found := source.FindStringSubmatch(string(English.Figures("", c.figure)))
		if (found != nil) != c.stacks {
			t.Errorf("%s: the phone's image is %q", name, found)
		} else if c.stacks {
			if window, _ := strconv.Atoi(found[1]); window < 360 || found[2] != strconv.Itoa(pixelWidth(panel)) {
				t.Errorf("%s: %s, and a panel is %d px wide", name, found[0], pixelWidth(panel))
			}
		}
	}
}
