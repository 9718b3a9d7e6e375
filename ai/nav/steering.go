package nav

import (
	"math"

	"github.com/rimefall/rimefall/ai/internal/quick"
	"github.com/rimefall/rimefall/levels/geom"
)

// Elbow is the gap that bodies try to keep between them.
const Elbow = 0.3

// maxOverlap is the tiles beyond which a body in a crowd presses no further into another.
const maxOverlap = 0.12

// Crowd bends one body's velocity round its neighbours. The result is the same
// in whatever order they are added.
type Crowd struct {
	push    fixedVec // away from all of them
	squeeze fixedVec // away from those that it overlaps by more than maxOverlap
	count   int32
	front   // with at most four fields, Go builds a Crowd in registers
}

// front is a body's way, and who is in it. These are in 1024ths too, and take 16 bits each, since every enemy has a Crowd.
type front struct {
	headingX, headingY int16 // length 1, or zero
	ahead              int16 // how squarely the worst one is in the way, from 0 to 1
	overlap            int16 // tiles, with the closest
}

// fixed is a number in whole 1024ths. Sums of those are exact, so their order can't matter.
type fixed int32

const fixedOne = 1024

func (f fixed) float() float64 { return float64(float64(f) / fixedOne) }

type fixedVec struct{ x, y fixed }

func toFixed(v geom.Vec) fixedVec { return fixedVec{fixed(v.X * fixedOne), fixed(v.Y * fixedOne)} }

func (v fixedVec) add(w fixedVec) fixedVec { return fixedVec{v.x + w.x, v.y + w.y} }

func (v fixedVec) vec() geom.Vec { return geom.V(v.x.float(), v.y.float()) }

// NewCrowd starts with the way that the body is going, which tells who is ahead of it.
func NewCrowd(velocity geom.Vec) Crowd {
	heading := toFixed(velocity.Unit())
	return Crowd{front: front{headingX: int16(heading.x), headingY: int16(heading.y)}}
}

func (c *Crowd) heading() fixedVec { return fixedVec{fixed(c.headingX), fixed(c.headingY)} }

// Add counts a neighbour: away is the direction from it to the body, and gap the
// room between the two, which is at most Elbow and negative if they overlap.
func (c *Crowd) Add(away geom.Vec, gap float64) {
	depth := quick.Min((Elbow-gap)*(1/(1.5*Elbow)), 1)
	push := toFixed(away.Scale(depth))
	c.count++
	c.push = c.push.add(push)
	c.ahead = max(c.ahead, int16(-(push.x*fixed(c.headingX)+push.y*fixed(c.headingY))/fixedOne))
	c.overlap = max(c.overlap, int16(min(fixed(gap*-fixedOne), math.MaxInt16)))
	if gap < -maxOverlap {
		c.squeeze = c.squeeze.add(push)
	}
}

// Blocked reports whether a neighbour stands in the way that the body wants to
// go, where the walls leave no room to pass on either side.
func (c *Crowd) Blocked(grid *geom.Grid, pos, want geom.Vec, radius float64) bool {
	const squarely = 0.5
	if c.count == 0 {
		return false
	}
	oneAhead := c.ahead >= squarely*fixedOne && c.heading().vec().Dot(want) > 0
	against := -c.push.vec().Dot(want) // squared, it needs no root
	pushedBack := against*math.Abs(against) > squarely*squarely*want.Dot(want)
	if !oneAhead && !pushedBack {
		return false
	}
	aside := want.Unit().Perp().Scale(radius)
	return !grid.Fits(pos.Add(aside), radius) && !grid.Fits(pos.Sub(aside), radius)
}

const (
	makeRoomSpeed = 1.5 // tiles a second at which a standing body makes room
	denseCrowd    = 3   // neighbours from which a body queues instead of weaving
)

// Steer bends the velocity that the body wants. Among a few others a body weaves at
// full stride. In a dense crowd it yields to whoever is ahead, so that pressure
// doesn't build up from behind and pile bodies on each other.
func (c *Crowd) Steer(want geom.Vec) geom.Vec { return c.steer(want, false) }

// steer is Steer for a body that may have begun to pass on the right. That one keeps to it unless
// the left is clearly better, so two that meet don't both dodge one way, and then both the other.
func (c *Crowd) steer(want geom.Vec, passingRight bool) geom.Vec {
	if c.count == 0 {
		return want
	}
	speed := want.Len()
	if speed == 0 {
		if c.push.vec().Near(geom.Vec{}, 0.5) {
			return geom.Vec{}
		}
		return c.push.vec().Limit(1).Scale(makeRoomSpeed)
	}
	heading := want.Scale(1 / speed)
	right := heading.Perp()
	ahead := fixed(c.ahead).float()
	aside := c.push.vec().Dot(right)
	if passingRight {
		aside += float64(0.6 * ahead)
	}
	swerve := math.Copysign(ahead, aside+0.01) // head on, both keep right
	if c.count >= denseCrowd {
		return c.ease(heading.Scale(1 - ahead).Add(c.push.vec().Scale(0.6)).Add(right.Scale(swerve * 0.25))).Limit(1).Scale(speed)
	}
	// It turns back only when deep in another, so that two can slip past in a corridor.
	forward := quick.Max(1+c.push.vec().Dot(heading), 0.35-float64(3*fixed(c.overlap).float()))
	return c.ease(heading.Scale(forward).Add(right.Scale(float64(1.5 * (aside + swerve))))).Unit().Scale(speed)
}

// ease takes from a direction the part that presses further into a neighbour. A pair alone
// is left to press on, as it may have a corridor to get past each other in.
func (c *Crowd) ease(dir geom.Vec) geom.Vec {
	if c.count < 2 || c.squeeze == (fixedVec{}) {
		return dir
	}
	return c.withoutPressure(dir)
}

func (c *Crowd) withoutPressure(dir geom.Vec) geom.Vec {
	out := c.squeeze.vec().Unit()
	return dir.Sub(out.Scale(quick.Min(dir.Dot(out), 0)))
}

var bends = [...]geom.Vec{geom.Dir(30), geom.Dir(-30), geom.Dir(60), geom.Dir(-60)}

// Skirt returns step, or if that would graze a wall, a step as long along the wall.
// It takes the way along which want, the direction before any steering, leads.
func Skirt(grid *geom.Grid, pos, step, want geom.Vec, radius float64) geom.Vec {
	if grid.Fits(pos.Add(step), radius) {
		return step
	}
	const glancing = 0.25 // the share of the motion below which it is head on
	if want.IsZero() {
		return geom.Vec{} // it was only making room
	}
	// It tries first the axis along which it wants to go most.
	length := step.Len()
	first := geom.Vec{X: math.Copysign(length, want.X)}
	second := geom.Vec{Y: math.Copysign(length, want.Y)}
	major, minor := math.Abs(want.X), math.Abs(want.Y)
	if minor > major {
		first, second = second, first
		minor = major
	}
	if grid.Fits(pos.Add(first), radius) {
		return first
	}
	// Round a corner the way leads along neither axis.
	for _, bend := range bends {
		bent := step.Scale(bend.X).Add(step.Perp().Scale(bend.Y))
		if grid.Fits(pos.Add(bent), radius) {
			return bent
		}
	}
	if minor > want.Len()*glancing && grid.Fits(pos.Add(second), radius) {
		return second
	}
	return step
}
