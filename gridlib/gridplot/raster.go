package gridplot

import (
	"image"
	"image/color"

	"example.com/gridlab/gridlib"
)

// maxPixels bounds a raster's side. A larger grid is sampled evenly.
const maxPixels = 1000

// raster draws the fills of g's cells as one image.
func (p pen) raster(g Grid, b box) {
	if _, checking := device(p.canvas).(*glyphChecker); checking {
		return
	}
	w, h := min(g.Cols, maxPixels), min(g.Rows, maxPixels)
	img := image.NewPaletted(image.Rect(0, 0, w, h), nil)
	indexes := map[color.Color]uint8{}
	for y := range h {
		for x := range w {
			fill := g.look(gridlib.Pos{Row: y * g.Rows / h, Col: x * g.Cols / w}).Fill
			if fill == nil {
				fill = plain
			}
			index, known := indexes[fill]
			if !known {
				if len(img.Palette) < 256 {
					img.Palette = append(img.Palette, fill)
				}
				index = uint8(img.Palette.Index(fill))
				indexes[fill] = index
			}
			img.SetColorIndex(x, y, index)
		}
	}
	drawImage(p.canvas, p.rectangle(b), img)
}
