package pixel

import (
	"image"
	"slices"
)

// Map returns the picture with every drawn pixel passed through f.
func (p Picture) Map(f func(x, y int, d Pixel) Pixel) Picture {
	out := blank(p.Rect)
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		to := out.Row(y)
		for i, d := range p.Row(y) {
			if d.Ink != None {
				to[i] = f(p.Rect.Min.X+i, y, d)
			}
		}
	}
	return out
}

// Swap replaces each ink of from with the ink at the same place in to.
func (p Picture) Swap(from, to Ramp) Picture {
	var table [256]Ink
	for i := range table {
		table[i] = Ink(i)
	}
	for i := range len(from) {
		table[from[i]] = to.Tone(i)
	}
	out := blank(p.Rect)
	for i, d := range p.pixels {
		out.pixels[i] = Pixel{table[d.Ink], d.Alpha}
	}
	return out
}

// Darker moves every material one tone into shadow.
func (p Picture) Darker() Picture {
	return p.Swap("2345rRpbByoYiIcCWSvwtGl", "1234mrRnbBfydiIcCsSvgtG")
}

// Lighter moves every material one tone into the light.
func (p Picture) Lighter() Picture {
	return p.Swap("1234mrRnbBfoydiIcCsSvgtG", "2345rRpbByoyYiIcCWSvwtGl")
}

// Flat paints the whole silhouette in one ink.
func (p Picture) Flat(ink Ink) Picture {
	return p.Map(func(_, _ int, d Pixel) Pixel { return Pixel{ink, d.Alpha} })
}

// Fade scales the opacity.
func (p Picture) Fade(opacity float64) Picture {
	return p.Map(func(_, _ int, d Pixel) Pixel { return Pixel{d.Ink, uint8(float64(d.Alpha) * opacity)} })
}

// Keep erases the pixels for which keep is false.
func (p Picture) Keep(keep func(x, y int) bool) Picture {
	return p.Map(func(x, y int, d Pixel) Pixel {
		if keep(x, y) {
			return d
		}
		return Pixel{}
	})
}

// Within erases what lies outside the mask's silhouette.
func (p Picture) Within(mask Picture) Picture { return p.masked(mask, blank(p.Rect), p) }

// Without erases what lies inside the hole's silhouette.
func (p Picture) Without(hole Picture) Picture { return p.masked(hole, p, blank(p.Rect)) }

// masked takes the pixels of inside where the mask is drawn, and those of outside elsewhere.
func (p Picture) masked(mask, outside, inside Picture) Picture {
	out := Picture{p.Rect, slices.Clone(outside.pixels)}
	r := mask.Rect.Intersect(p.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		to := out.Row(y)[r.Min.X-p.Rect.Min.X:]
		from := inside.Row(y)[r.Min.X-p.Rect.Min.X:]
		for i, d := range mask.Row(y)[r.Min.X-mask.Rect.Min.X:][:r.Dx()] {
			if d.Ink != None {
				to[i] = from[i]
			}
		}
	}
	return out
}

// Outlined adds the dark outline.
func (p Picture) Outlined() Picture { return p.Edged(Dark) }

// Edged adds a line of ink round the silhouette. It leaves corners open, which keeps curves round.
func (p Picture) Edged(ink Ink) Picture {
	if p.Rect.Empty() {
		return p
	}
	out := blank(p.Rect.Inset(-1))
	w := out.Rect.Dx()
	edge := Solid(ink)
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		at := (y-out.Rect.Min.Y)*w + 1
		for i, d := range p.Row(y) {
			if d.Ink != None {
				out.pixels[at+i-1] = edge
				out.pixels[at+i+1] = edge
				out.pixels[at+i-w] = edge
				out.pixels[at+i+w] = edge
			}
		}
	}
	out.draw(p)
	return out
}

// Bevel lights the upper and left rim of the silhouette and shades the lower and right.
func (p Picture) Bevel() Picture {
	light := p.Lighter()
	dark := p.Darker()
	return p.Map(func(x, y int, d Pixel) Pixel {
		switch {
		case !p.Has(x, y-1):
			return light.At(x, y)
		case !p.Has(x, y+1), !p.Has(x+1, y):
			return dark.At(x, y)
		case !p.Has(x-1, y):
			return light.At(x, y)
		}
		return d
	})
}

// Paint asks f for every pixel of r.
func Paint(r image.Rectangle, f func(x, y int) Pixel) Picture {
	out := blank(r)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := out.Row(y)
		for i := range row {
			row[i] = f(r.Min.X+i, y)
		}
	}
	return out
}
