// Package compact stores vectors in half the memory. A horde's tick takes as long as
// its enemies take to fetch, so what each one only remembers is kept in this form.
package compact

import "github.com/rimefall/rimefall/levels/geom"

// Vec is a geom.Vec to seven digits, which is exact for a body's position up to 4,096 tiles.
type Vec struct{ x, y float32 }

// Of rounds a vector.
func Of(v geom.Vec) Vec { return Vec{float32(v.X), float32(v.Y)} }

// Full returns the vector to calculate with.
func (c Vec) Full() geom.Vec { return geom.V(float64(c.x), float64(c.y)) }

// IsZero reports whether the vector has no length.
func (c Vec) IsZero() bool { return c == Vec{} }
