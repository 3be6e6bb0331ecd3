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
	w, h := min(g.Cols, maxPixels), min(g.Rows, maxPixels)
	// Our SVG keeps the pixels sharp at any size. Other canvases blur a small
	// image when they stretch it, so there each cell gets a block of pixels.
	zoomX, zoomY := 1, 1
	switch device(p.canvas).(type) {
	case *glyphChecker:
		return
	case *svgCanvas:
	default:
		zoomX, zoomY = max(1, int(2*b.w*p.scale)/w), max(1, int(2*b.h*p.scale)/h)
	}
	img := image.NewPaletted(image.Rect(0, 0, w*zoomX, h*zoomY), nil)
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
			for i := range zoomX * zoomY {
				img.SetColorIndex(x*zoomX+i%zoomX, y*zoomY+i/zoomX, index)
			}
		}
	}
	p.canvas.DrawImage(p.rectangle(b), img)
}
