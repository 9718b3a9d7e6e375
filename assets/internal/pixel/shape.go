package pixel

import (
	"image"
	"math"
)

// Box is a filled rectangle with its top left corner at (x, y).
func Box(x, y, w, h int, ink Ink) Picture {
	out := blank(image.Rect(x, y, x+w, y+h))
	for i := range out.pixels {
		out.pixels[i] = Solid(ink)
	}
	return out
}

// Radial paints an ellipse round the pivot. f gets each pixel's place on the unit disc.
func Radial(rx, ry float64, f func(u, v float64) Pixel) Picture {
	w, h := int(math.Ceil(rx)), int(math.Ceil(ry))
	return Paint(image.Rect(-w, -h, w, h), func(x, y int) Pixel {
		u, v := (float64(x)+.5)/rx, (float64(y)+.5)/ry
		if u*u+v*v > 1 {
			return Pixel{}
		}
		return f(u, v)
	})
}

// Oval is a filled ellipse round the pivot.
func Oval(rx, ry float64, ink Ink) Picture {
	w, h := int(math.Ceil(max(rx, 0))), int(math.Ceil(max(ry, 0)))
	out := blank(image.Rect(-w, -h, w, h))
	for y := -h; y < h; y++ {
		v := (float64(y) + .5) / ry
		half := Round(rx * math.Sqrt(max(1-v*v, 0)))
		row := out.Row(y)[w-half : w+half]
		for i := range row {
			row[i] = Solid(ink)
		}
	}
	return out
}

// Disc is a filled circle round the pivot.
func Disc(r float64, ink Ink) Picture { return Oval(r, r, ink) }

// Ring is the rim of an ellipse round the pivot.
func Ring(rx, ry, width float64, ink Ink) Picture {
	return Oval(rx, ry, ink).Without(Oval(max(rx-width, 0), max(ry-width, 0), ink))
}

// Ball is an ellipsoid lit from the upper left.
func Ball(rx, ry float64, ramp Ramp) Picture {
	return Radial(rx, ry, func(u, v float64) Pixel {
		light := -.4*u - .6*v + .69*math.Sqrt(1-u*u-v*v)
		return Solid(ramp.At(.24 + .3*light + .3*light*math.Abs(light)))
	})
}

// Cylinder is an upright cylinder with its top left corner at (x, y), lit from the left.
func Cylinder(x, y, w, h int, ramp Ramp) Picture {
	return Paint(image.Rect(x, y, x+w, y+h), func(px, _ int) Pixel {
		across := (float64(px-x) + .5) / float64(w)
		return Solid(ramp.At(.92 - 1.3*math.Abs(across-.3)))
	})
}

// Pipe is a cylinder lying on its side, lit from above.
func Pipe(x, y, w, h int, ramp Ramp) Picture {
	across := Cylinder(y, 0, h, 1, ramp)
	return Paint(image.Rect(x, y, x+w, y+h), func(_, py int) Pixel { return across.At(py, 0) })
}

// Line joins the points, given as x, y pairs, with a stroke one pixel wide.
func Line(ink Ink, xy ...int) Picture {
	var r image.Rectangle
	for i := 0; i < len(xy); i += 2 {
		r = r.Union(image.Rect(xy[i], xy[i+1], xy[i]+1, xy[i+1]+1))
	}
	out := blank(r)
	for i := 2; i < len(xy); i += 2 {
		x, y := xy[i-2], xy[i-1]
		dx, dy := xy[i]-x, xy[i+1]-y
		steps := max(dx, -dx, dy, -dy, 1)
		for s := range steps + 1 {
			t := float64(s) / float64(steps)
			out.Row(y + Round(t*float64(dy)))[x+Round(t*float64(dx))-r.Min.X] = Solid(ink)
		}
	}
	return out
}

// Poly fills the polygon whose corners are given as x, y pairs.
func Poly(ink Ink, xy ...float64) Picture {
	first := image.Pt(Round(xy[0]), Round(xy[1]))
	r := image.Rectangle{Min: first, Max: first}
	for i := 2; i < len(xy); i += 2 {
		x, y := Round(xy[i]), Round(xy[i+1])
		r = image.Rect(min(r.Min.X, x), min(r.Min.Y, y), max(r.Max.X, x), max(r.Max.Y, y))
	}
	out := blank(r)
	crossings := make([]bool, r.Dx()+1)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		clear(crossings)
		fy := float64(y) + .5
		for i, j := 0, len(xy)-2; i < len(xy); i, j = i+2, i {
			if (xy[i+1] > fy) != (xy[j+1] > fy) {
				at := Round(xy[i]+(fy-xy[i+1])*(xy[j]-xy[i])/(xy[j+1]-xy[i+1])) - r.Min.X
				at = min(max(at, 0), r.Dx())
				crossings[at] = !crossings[at]
			}
		}
		inside := false
		row := out.Row(y)
		for i := range row {
			inside = inside != crossings[i]
			if inside {
				row[i] = Solid(ink)
			}
		}
	}
	return out
}

// Polar returns the point at a distance from the pivot, in turns clockwise from the right.
func Polar(turns, distance float64) image.Point {
	sin, cos := math.Sincos(turns * 2 * math.Pi)
	return image.Pt(Round(cos*distance), Round(sin*distance))
}

// Noise returns a value in [0, 1) that looks random and depends only on its arguments.
func Noise(a, b int) float64 {
	h := uint32(a)*0x9e3779b1 + uint32(b)*0x85ebca6b + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h^h>>15) / (1 << 32)
}
