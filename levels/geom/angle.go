package geom

import "math"

// The trigonometry in package math differs between CPUs in its last bit, so
// these functions sum their own series, good to about 1e-12.

const radiansPerDegree = math.Pi / 180

// Dir returns the unit vector at an angle. Multiples of 90° are exact.
func Dir(degrees float64) Vec {
	quarters := math.Round(degrees / 90)
	x := float64((degrees - float64(quarters*90)) * radiansPerDegree)
	xx := x * x
	v := Vec{
		series(xx, 1, -1.0/2, 1.0/24, -1.0/720, 1.0/40320, -1.0/3628800, 1.0/479001600),
		float64(x * series(xx, 1, -1.0/6, 1.0/120, -1.0/5040, 1.0/362880, -1.0/39916800, 1.0/6227020800)),
	}
	for range int64(quarters) & 3 {
		v = v.Perp()
	}
	return v
}

// Angle returns the direction of v, from -180 to 180. The zero vector has angle 0.
func (v Vec) Angle() float64 {
	x, y := math.Abs(v.X), math.Abs(v.Y)
	var a float64
	switch {
	case v.IsZero():
		return 0
	case y <= x:
		a = atan(y / x)
	default:
		a = 90 - atan(x/y)
	}
	if v.X < 0 {
		a = 180 - a
	}
	if v.Y < 0 {
		a = -a
	}
	return a
}

// Rotate returns v turned clockwise by an angle.
func (v Vec) Rotate(degrees float64) Vec { return v.turn(Dir(degrees)) }

// TurnToward returns the unit vector v turned to the unit vector w, or by the
// angle of the unit vector limit if that is less. Passing the limit as a vector
// keeps trigonometry out of a call that every body makes on every tick.
func (v Vec) TurnToward(w, limit Vec) Vec {
	if v.Dot(w) >= limit.X {
		return w
	}
	if v.Cross(w) < 0 {
		limit.Y = -limit.Y
	}
	return v.turn(limit).Unit()
}

func (v Vec) turn(by Vec) Vec { return v.Scale(by.X).Add(v.Perp().Scale(by.Y)) }

// atan returns the angle of a slope from 0 to 1. Halving the angle twice makes the series short.
func atan(slope float64) float64 {
	for range 2 {
		slope /= 1 + math.Sqrt(1+float64(slope*slope))
	}
	quarter := slope * series(slope*slope, 1, -1.0/3, 1.0/5, -1.0/7, 1.0/9, -1.0/11, 1.0/13, -1.0/15, 1.0/17)
	return float64(quarter * (4 / radiansPerDegree))
}

// series evaluates a polynomial by Horner's method. The terms start with the constant one.
func series(x float64, terms ...float64) (sum float64) {
	for i := len(terms) - 1; i >= 0; i-- {
		sum = float64(sum*x) + terms[i]
	}
	return sum
}
