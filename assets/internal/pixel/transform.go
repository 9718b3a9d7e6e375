package pixel

import (
	"image"
	"math"
)

// Move shifts the picture.
func (p Picture) Move(dx, dy int) Picture { return Picture{p.Rect.Add(image.Pt(dx, dy)), p.pixels} }

// Shift is Move by a point.
func (p Picture) Shift(by image.Point) Picture { return p.Move(by.X, by.Y) }

// Centered moves the middle of the picture to the pivot.
func (p Picture) Centered() Picture {
	return p.Move(-p.Rect.Min.X-p.Rect.Dx()/2, -p.Rect.Min.Y-p.Rect.Dy()/2)
}

// Standing moves the middle of the picture's lower edge to the pivot.
func (p Picture) Standing() Picture {
	r := p.Extent()
	return p.Move(-r.Min.X-r.Dx()/2, -r.Max.Y)
}

// Mirror flips left and right about the pivot.
func (p Picture) Mirror() Picture {
	r := p.Rect
	return Paint(image.Rect(-r.Max.X, r.Min.Y, -r.Min.X, r.Max.Y), func(x, y int) Pixel { return p.At(-1-x, y) })
}

// Flip flips top and bottom about the pivot.
func (p Picture) Flip() Picture {
	r := p.Rect
	return Paint(image.Rect(r.Min.X, -r.Max.Y, r.Max.X, -r.Min.Y), func(x, y int) Pixel { return p.At(x, -1-y) })
}

// WithMirror adds the picture's mirror image.
func (p Picture) WithMirror() Picture { return Stack(p.Mirror(), p) }

// Turn rotates clockwise about the pivot. Quarter turns lose nothing.
func (p Picture) Turn(degrees float64) Picture {
	if degrees == 0 || p.Rect.Empty() {
		return p
	}
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	r := p.Rect
	var bounds image.Rectangle
	for _, c := range []image.Point{r.Min, r.Max, {r.Min.X, r.Max.Y}, {r.Max.X, r.Min.Y}} {
		x := Round(float64(c.X)*cos - float64(c.Y)*sin)
		y := Round(float64(c.X)*sin + float64(c.Y)*cos)
		bounds = bounds.Union(image.Rect(x-1, y-1, x+1, y+1))
	}
	return Paint(bounds, func(x, y int) Pixel {
		fx, fy := float64(x)+.5, float64(y)+.5
		return p.At(int(math.Floor(fx*cos+fy*sin)), int(math.Floor(fy*cos-fx*sin)))
	})
}

// Squash makes the picture n rows lower and n columns wider, or the reverse for a negative n,
// while its base stays put. It edits near the edges, so that faces and grilles keep their shape.
func (p Picture) Squash(n int) Picture {
	if n == 0 || p.Rect.Empty() {
		return p
	}
	r := p.Rect
	seamX, seamY := r.Min.X+2, r.Min.Y+1
	return Paint(image.Rect(r.Min.X-n, r.Min.Y+n, r.Max.X, r.Max.Y), func(x, y int) Pixel {
		if x+n <= seamX {
			x += n
		} else {
			x = max(x, seamX)
		}
		if y-n <= seamY {
			y -= n
		} else {
			y = max(y, seamY)
		}
		return p.At(x, y)
	})
}

// Lean shears the picture so that its top moves dx to the right and its base stays.
func (p Picture) Lean(dx int) Picture {
	if dx == 0 || p.Rect.Empty() {
		return p
	}
	r := p.Rect
	out := blank(r.Union(r.Add(image.Pt(dx, 0))))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		by := Round(float64(dx*(r.Max.Y-1-y)) / float64(max(r.Dy()-1, 1)))
		copy(out.Row(y)[r.Min.X+by-out.Rect.Min.X:], p.Row(y))
	}
	return out
}

// Round rounds to the nearest pixel.
func Round(v float64) int { return int(math.Floor(v + .5)) }
