package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// Idle stands and glances about.
func Idle() Node { return idle.New() }

// IdleWith is Idle with other parameters than the defaults.
func IdleWith(edits ...func(*IdleParams)) Node { return idle.New(edits...) }

// IdleParams are the parameters of the node idle.
type IdleParams struct {
	Glance float64 `min:"0" max:"180" doc:"Degrees that it may look to each side of its post's direction."`
}

type idleState struct {
	Gaze geom.Vec
	Hold float64 // seconds until the next glance
}

const minGlanceTime, maxGlanceTime = 1.5, 3.0 // seconds

var idle = bt.DefineTask("idle", "Stands and glances about. It never ends.",
	IdleParams{Glance: 35}, bt.Task[*Agent, IdleParams, idleState]{
		Enter: func(a *Agent, c *bt.Context, _ *IdleParams, s *idleState) {
			s.Gaze = a.profile.Facing
			s.Hold = c.Rand().Range(minGlanceTime, maxGlanceTime)
		},
		Tick: func(a *Agent, c *bt.Context, p *IdleParams, s *idleState) bt.Status {
			s.Hold -= c.Dt()
			if s.Hold <= 0 {
				s.Gaze = a.profile.Facing.Rotate(c.Rand().Range(-p.Glance, p.Glance))
				s.Hold = c.Rand().Range(minGlanceTime, maxGlanceTime)
			}
			// It keeps its eyes on something that it has half seen.
			if a.Suspicion() == 0 {
				a.Look(s.Gaze)
			}
			return bt.Running
		},
	})
