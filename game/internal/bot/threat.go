package bot

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// threat is a circle that hurts for a while: a shot, a charging body, or a slam.
// Its times are seconds from the moment at which the bot can act.
type threat struct {
	pos, vel    geom.Vec // pos is for time 0
	radius      float64
	from, until float64
	damage      float64
}

// safeMargin is the tiles that the bot tries to keep between its centre and a threat's edge.
const safeMargin = 0.5

// hits reports whether it meets a body that goes from a at time start to b at time end.
func (t *threat) hits(a, b geom.Vec, start, end float64) bool {
	if end < t.from || start > t.until {
		return false
	}
	_, hit := geom.Sweep(a.Sub(t.vel.Scale(start)), b.Sub(t.vel.Scale(end)), t.pos, t.radius+safeMargin)
	return hit
}

func shotThreat(w *world.World, p *entities.Projectile) threat {
	left := min(seconds(p.Life-p.Age), lag+horizon)
	if wall, ok := w.Surroundings().Walls.Cast(p.Pos, p.Pos.Add(p.Vel.Scale(left))); ok {
		left = float64(left * wall.T)
	}
	return threat{p.Pos.Add(p.Vel.Scale(lag)), p.Vel, p.Radius, 0, left - lag, p.Hit.Damage}
}

// blastThreat is a blast that comes some seconds after the observation. One that is
// further off than the bot plans still has to be walked away from now.
func blastThreat(at geom.Vec, radius, in, damage float64) threat {
	const timingError = 0.05 // seconds
	in = min(in-lag, horizon)
	return threat{pos: at, radius: radius, from: in - timingError, until: in + timingError, damage: damage}
}

// attackThreat reads an enemy's telegraph. Shots are dodged once they fly.
func attackThreat(w *world.World, e *entities.Enemy) (threat, bool) {
	attack, a := e.Attack()
	if a == nil || e.Effects.Frozen > Reaction {
		return threat{}, false
	}
	in := float64((1 - attack.Progress) * a.Windup / e.Effects.Chill() / w.Surroundings().Pace)
	switch a.Form {
	case entities.Slam:
		return blastThreat(e.Pos.Add(attack.Aim.Scale(a.Offset)), a.Radius, in, a.Damage), true
	case entities.Rush:
		vel := attack.Aim.Scale(a.Speed)
		from := in - lag
		return threat{e.Pos.Sub(vel.Scale(from)), vel, e.Radius + safeMargin/2, from, from + a.Duration, a.Damage}, true
	}
	return threat{}, false
}

// vent is one that glows or erupts, with the times of its eruption as in a threat.
type vent struct {
	area        geom.Rect
	from, until float64
}

func ventThreat(w *world.World, v levels.Vent) (vent, bool) {
	const early = 0.3 // seconds: it keeps off a vent a little before the eruption
	rules := &w.Rules().Hazards
	state, progress := w.Vent(v)
	start := float64((1-progress)*rules.VentWarning) - lag
	if state == world.VentErupting {
		start = -float64(progress*rules.VentBurst) - lag
	}
	return vent{v.Area, start - early, start + rules.VentBurst}, state != world.VentQuiet
}
