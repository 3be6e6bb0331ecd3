package gridplot

import "image/color"

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

var (
	paper = rgb(0xffffff)
	ink   = rgb(0x1f2933)
	muted = rgb(0x66727f) // indexes
	faint = rgb(0x98a3af) // a value that matters little
	plain = rgb(0xedf0f4) // a cell with nothing to say

	readColor  = rgb(0x0067a5)
	writeColor = rgb(0x9c1f74)
	wrongColor = rgb(0xc62828)
	readTint   = rgb(0xd7e9f7)
	writeTint  = rgb(0xf4dcec)
	wrongTint  = rgb(0xfde0dd)

	sky       = rgb(0xa9c8e6) // behind a cloud
	cloudEdge = rgb(0x46658a)

	// ringFills are tints of the Okabe-Ito colours, which stay apart under
	// the common kinds of colour blindness.
	ringFills = [...]color.RGBA{rgb(0xc4e1f6), rgb(0xfcdca4), rgb(0xb9e6d5), rgb(0xefcfe1)}

	// heat is ColorBrewer's YlOrBr scale for the values 1 to 8. Each step is
	// darker than the last, so it also reads in grey.
	heat = [...]color.RGBA{
		rgb(0xfff7bc), rgb(0xfee391), rgb(0xfec44f), rgb(0xfe9929),
		rgb(0xec7014), rgb(0xc04602), rgb(0x993404), rgb(0x662506),
	}
)

// Shade returns a colour from pale blue at 0 to dark blue at 1. It has 32
// steps, which keeps a raster small.
func Shade(t float64) color.Color {
	const steps = 31
	t = float64(int(min(max(t, 0), 1)*steps+0.5)) / steps
	from, to := rgb(0xe6f1fa), rgb(0x08306b)
	mix := func(a, b uint8) uint8 { return uint8(int(a) + int(t*float64(int(b)-int(a)))) }
	return color.RGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 0xff}
}

// inkOn returns the text colour that is easier to read on fill.
func inkOn(fill color.Color) color.Color {
	if color.GrayModel.Convert(fill).(color.Gray).Y < 125 {
		return paper
	}
	return ink
}
