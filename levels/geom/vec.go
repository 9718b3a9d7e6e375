// Package geom is the plane that the game is played on: vectors, the wall
// grid, line of sight and trigonometry. Distances are in tiles, angles in
// degrees, and y points down, so 90° is south.
//
// Every result is the same, bit for bit, on every CPU. Go may fuse a*b + c
// into one instruction that rounds once instead of twice, so each product
// here is wrapped in float64(), which forbids that. Code that must be
// reproducible does its arithmetic through this package, or does the same.
package geom

import "math"

// Vec is a point or a direction.
type Vec struct{ X, Y float64 }

// V returns the vector (x, y).
func V(x, y float64) Vec { return Vec{x, y} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v × s.
func (v Vec) Scale(s float64) Vec { return Vec{float64(v.X * s), float64(v.Y * s)} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Cross is positive when w points clockwise of v, as seen on the screen.
func (v Vec) Cross(w Vec) float64 { return float64(v.X*w.Y) - float64(v.Y*w.X) }

// Perp returns v turned a quarter clockwise.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance from v to w.
func (v Vec) Dist(w Vec) float64 { return w.Sub(v).Len() }

// Near reports whether w is at most d from v.
func (v Vec) Near(w Vec, d float64) bool {
	gap := w.Sub(v)
	return gap.Dot(gap) <= d*d
}

// IsZero reports whether v has no length.
func (v Vec) IsZero() bool { return v == Vec{} }

// Unit returns v at length 1. The zero vector stays zero.
func (v Vec) Unit() Vec {
	n := v.Len()
	if n == 0 {
		return Vec{}
	}
	return v.Scale(1 / n)
}

// To returns the unit direction from v to w.
func (v Vec) To(w Vec) Vec { return w.Sub(v).Unit() }

// Limit returns v, shortened to length n if it is longer.
func (v Vec) Limit(n float64) Vec {
	if v.Dot(v) <= n*n {
		return v
	}
	return v.Scale(n / v.Len())
}

// Toward returns v moved at most step in the direction of w.
func (v Vec) Toward(w Vec, step float64) Vec {
	if v.Near(w, step) {
		return w
	}
	return v.Add(v.To(w).Scale(step))
}

// Lerp returns the point that is the fraction t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Tile returns the column and row that v lies in.
func (v Vec) Tile() (x, y int) { return int(math.Floor(v.X)), int(math.Floor(v.Y)) }

// TileCentre returns the middle of the tile at column x and row y.
func TileCentre(x, y int) Vec { return Vec{float64(x) + 0.5, float64(y) + 0.5} }

// Lerp returns the number that is the fraction t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + float64((b-a)*t) }

// Sweep moves a point from a to b, and returns the fraction of the way at which
// it first comes within radius of centre. A point that starts there hits at 0.
func Sweep(a, b, centre Vec, radius float64) (t float64, hit bool) {
	move := b.Sub(a)
	from := a.Sub(centre)
	outside := from.Dot(from) - float64(radius*radius)
	if outside <= 0 {
		return 0, true
	}
	closing := -from.Dot(move)
	lengthSquared := move.Dot(move)
	discriminant := float64(closing*closing) - float64(lengthSquared*outside)
	if closing <= 0 || discriminant < 0 {
		return 0, false
	}
	t = (closing - math.Sqrt(discriminant)) / lengthSquared
	return t, t <= 1
}
