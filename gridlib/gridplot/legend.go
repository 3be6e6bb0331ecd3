package gridplot

const swatch, legendLine = 20.0, 26.0

// placeKeys returns the place of each key: the scale on one line, and the
// labelled keys on the next.
func placeKeys(keys []Key) (places []point, w, h float64) {
	var at point
	for i, key := range keys {
		if i > 0 && keys[i-1].Label == "" && key.Label != "" {
			at = point{0, at.y + legendLine}
		}
		places = append(places, at)
		at.x += swatch + 1
		if key.Label != "" {
			at.x += 4 + labelFont.width(key.Label)
		}
		w, h = max(w, at.x), at.y+swatch+10
		if key.Label != "" {
			at.x += 12
		}
	}
	return places, w, h
}

// legend draws the keys. A raster shows no icons, so neither does its legend.
func (p pen) legend(keys []Key, corner point, raster bool) {
	places, _, _ := placeKeys(keys)
	for i, key := range keys {
		b := box{corner.plus(places[i]), swatch, swatch}
		p.fill(key.Look.background(), p.outline(b))
		if !raster {
			p.icon(key.Look, b)
		}
	}
	for i, key := range keys {
		b := box{corner.plus(places[i]), swatch, swatch}
		p.value(key.Look, labelFont, b)
		p.text(ink, labelFont, b.at(1, 0.5).moved(5, 0), leftAligned, key.Label)
	}
}
