package nav

import (
	"github.com/rimefall/rimefall/ai/internal/compact"
	"github.com/rimefall/rimefall/ai/internal/quick"
	"github.com/rimefall/rimefall/levels/geom"
)

// Stride keeps one body from shivering. Steering, walls and a tree's choices each answer
// only to the present tick, so any two of them can send a body to and fro for ever.
// It is plain data, and its zero value is ready.
type Stride struct {
	swerve   compact.Vec // what steering has lately added to the velocity that it wants
	lastStep compact.Vec
	walked   float32 // tiles since it last turned back
	unrest   float32 // how many times it has lately turned back after a short way
}

const (
	swerveEasing = 0.4  // the share of a change in steering that takes effect in one tick
	visibleStep  = 0.01 // tiles
	properWay    = 0.75 // tiles, after which turning back is no unrest
	swingWay     = 1.5  // tiles, likewise for a body that is steering round neighbours
	swingUnrest  = 0.6  // added by turning back after properWay but before swingWay
	maxUnrest    = 2.5
	unrestFades  = 1.5 // in a second
)

// Steer is [Crowd.Steer], eased over a few ticks, so that a body between two others doesn't bounce from one to the other.
func (s *Stride) Steer(c *Crowd, want geom.Vec) geom.Vec {
	if c.count == 0 || want.IsZero() {
		s.swerve = compact.Vec{}
		return c.Steer(want)
	}
	steered := c.steer(want, s.swerve.Full().Dot(want.Perp()) > 0)
	// The deeper it is in another body, the less it can afford to be slow.
	easing := quick.Min(swerveEasing+float64(fixed(c.overlap).float()*4), 1)
	swerve := s.swerve.Full().Lerp(steered.Sub(want), easing)
	s.swerve = compact.Of(swerve)
	eased := want.Add(swerve)
	if c.count >= denseCrowd {
		return eased.Limit(want.Len())
	}
	return eased.Unit().Scale(want.Len())
}

// Allows reports whether the body may take a step, dt seconds after the last call.
// One that has just turned back several times on one spot must wait before it does so again.
func (s *Stride) Allows(step geom.Vec, dt float64) bool {
	if s.unrest == 0 {
		return true
	}
	s.unrest = float32(quick.Max(float64(s.unrest)-float64(unrestFades*dt), 0))
	// Above one more, it is a contact that has turned it back, whichever way it set out.
	return s.unrest <= maxUnrest || s.unrest <= maxUnrest+1 && step.Dot(s.lastStep.Full()) > 0
}

// Took tells the stride how the body really moved.
func (s *Stride) Took(step geom.Vec) {
	if step.Near(geom.Vec{}, visibleStep) {
		return
	}
	if step.Dot(s.lastStep.Full()) < 0 {
		switch {
		case s.walked < properWay:
			s.unrest++
		case s.walked < swingWay && !s.swerve.IsZero(): // it swings from one side of a neighbour to the other
			s.unrest += swingUnrest
		}
		s.walked = 0
	}
	if s.walked < swingWay {
		s.walked += float32(step.Len())
	}
	s.lastStep = compact.Of(step)
}
