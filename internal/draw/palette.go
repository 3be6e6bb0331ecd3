package draw

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// quantizer reduces images to 255 colours, which leaves a GIF one to be clear.
type quantizer struct {
	palette color.Palette
	indexes map[color.RGBA]uint8
}

// newQuantizer chooses a palette that keeps the figures' flat colours exact.
// Colours are grouped coarsely, and each group offers its most common one, so
// that the many shades along smoothed edges do not crowd out a rare fill.
func newQuantizer(frames ...*image.RGBA) quantizer {
	counts := map[uint32]int{}
	for _, frame := range frames {
		for pixel := range slices.Chunk(frame.Pix, 4) {
			counts[uint32(pixel[0])<<16|uint32(pixel[1])<<8|uint32(pixel[2])]++
		}
	}
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b uint32) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	})
	var palette color.Palette
	taken := map[uint32]bool{}
	for _, c := range colors {
		if group := c & 0xf0f0f0; len(palette) < 32 || !taken[group] && len(palette) < 255 {
			taken[group] = true
			palette = append(palette, color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff})
		}
	}
	return quantizer{palette, map[color.RGBA]uint8{}}
}

func (q quantizer) convert(img *image.RGBA) *image.Paletted {
	area := img.Bounds()
	paletted := image.NewPaletted(area, q.palette)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := img.RGBAAt(x, y)
			index, known := q.indexes[c]
			if !known {
				index = uint8(q.palette.Index(c))
				q.indexes[c] = index
			}
			paletted.SetColorIndex(x, y, index)
		}
	}
	return paletted
}
