package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// Idle stands and glances about.
func Idle() Node { return idle.New() }

type idleParams struct {
	Glance float64 `min:"0" max:"180" doc:"Degrees that it may look to each side of its post's direction."`
}

type idleState struct {
	Gaze geom.Vec
	Hold float64 // seconds until the next glance
}

const holdLeast, holdMost = 1.5, 3.0 // seconds

var idle = bt.DefineTask("idle", "Stands and glances about. It never ends.",
	idleParams{Glance: 35}, bt.Task[*Agent, idleParams, idleState]{
		Enter: func(a *Agent, c *bt.Context, _ *idleParams, s *idleState) {
			s.Gaze, s.Hold = a.profile.Facing, c.Rand().Range(holdLeast, holdMost)
		},
		Tick: func(a *Agent, c *bt.Context, p *idleParams, s *idleState) bt.Status {
			if s.Hold -= c.Dt(); s.Hold <= 0 {
				s.Gaze = a.profile.Facing.Rotate(c.Rand().Range(-p.Glance, p.Glance))
				s.Hold = c.Rand().Range(holdLeast, holdMost)
			}
			// It keeps its eyes on something that it has half seen.
			if a.senses.suspicion == 0 {
				a.legs.gaze = s.Gaze
			}
			return bt.Running
		},
	})
