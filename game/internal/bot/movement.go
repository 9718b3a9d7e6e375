package bot

import (
	"math"
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
)

// The bot simulates holding each direction for a moment, and takes the one that
// gets it furthest in the desired direction for the least harm.
const (
	planSteps       = 6
	stepSeconds     = 0.1 // seconds
	horizon         = planSteps * stepSeconds
	harmCost        = 4    // for each point of damage; going the desired way scores 1
	keepCourseBonus = 0.25 // the score for keeping its direction
	dashLeadTime    = 0.25 // seconds before a hit at which it dashes
	iceGrip         = 0.13 // of its usual acceleration
)

// movement turns the desired direction into one that dodges.
type movement struct {
	direction geom.Vec
	dash      bool
}

// plan is one simulated movement.
type plan struct {
	move  geom.Vec
	dash  bool
	score float64
	hitAt float64 // seconds until the first hit; infinite if there is none
}

// choose picks the movement, and reports whether a hit is about to land even so.
func (mv *movement) choose(m *situation, desired geom.Vec, canDash, ignoreVents bool) (aboutToBeHit bool) {
	if ignoreVents {
		m.vents = nil
	}
	onIce := slices.ContainsFunc(m.world.Level().Ice, func(r geom.Rect) bool { return r.Contains(m.me.Pos) })
	safe := len(m.threats)+len(m.vents) == 0 && !onIce
	if safe && m.floor().Walkable(m.me.Pos, m.me.Pos.Add(desired.Scale(0.4)), m.me.Radius/2) {
		*mv = movement{direction: desired}
		return false
	}
	best := mv.bestPlan(m, desired, false, onIce)
	aboutToBeHit = best.hitAt <= dashLeadTime
	if aboutToBeHit && canDash {
		if dash := mv.bestPlan(m, desired, true, onIce); dash.score > best.score {
			best = dash
		}
	}
	*mv = movement{best.move, best.dash}
	return aboutToBeHit
}

// bestPlan tries eight directions and standing still.
func (mv *movement) bestPlan(m *situation, desired geom.Vec, dash, onIce bool) plan {
	ahead := desired.Unit()
	if ahead.IsZero() {
		ahead = geom.V(1, 0)
	}
	best := plan{score: math.Inf(-1)}
	for i := range 9 {
		p := plan{dash: dash, hitAt: math.Inf(1)}
		if i < 8 {
			p.move = ahead.Rotate(float64(45 * i))
		} else if dash {
			break // a dash can't stand still
		}
		end := p.simulate(m, onIce)
		gain := end.Sub(m.me.Pos).Scale(1 / (horizon * m.me.Stats.Speed))
		if desired.IsZero() {
			p.score -= gain.Len()
		}
		p.score += gain.Dot(desired) + float64(keepCourseBonus*gain.Dot(mv.direction))
		if p.score > best.score {
			best = p
		}
	}
	return best
}

// simulate follows the plan to the horizon, penalizes it for each hit, and returns where it ends.
func (p *plan) simulate(m *situation, onIce bool) geom.Vec {
	s := &m.me.Stats
	grip := s.Speed * stepSeconds / max(s.SpinUp, stepSeconds/10)
	safe := seconds(m.me.Protected) // for which nothing can hurt
	if onIce {
		grip *= iceGrip
	}
	if p.dash {
		safe = max(safe, s.DashSafe)
	}
	path := [planSteps + 1]geom.Vec{m.me.Pos}
	vel := m.me.Vel
	for i := range planSteps {
		vel = vel.Limit(s.Speed).Toward(p.move.Scale(s.Speed), grip)
		if p.dash && timeAt(i+1) <= s.DashTime {
			vel = p.move.Scale(s.DashSpeed)
		}
		path[i+1] = slide(m.floor(), path[i], vel.Scale(stepSeconds))
	}
	penalize := func(damage float64, hits func(i int) bool) {
		for i := range planSteps {
			if timeAt(i)+stepSeconds/2 > safe && hits(i) {
				// A later hit costs less: there is time to think again.
				p.score -= float64(harmCost * damage * (1 - timeAt(i)))
				p.hitAt = min(p.hitAt, timeAt(i+1))
				return
			}
		}
	}
	for _, t := range m.threats {
		penalize(t.damage, func(i int) bool { return t.hits(path[i], path[i+1], timeAt(i), timeAt(i+1)) })
	}
	for _, v := range m.vents {
		penalize(1, func(i int) bool {
			return timeAt(i+1) >= v.from && timeAt(i) <= v.until && v.area.Touches(path[i+1], safeMargin)
		})
	}
	return path[planSteps]
}

func timeAt(step int) float64 { return float64(float64(step) * stepSeconds) }

// slide returns where a step ends, along a wall if it meets one.
func slide(floor *geom.Grid, from, step geom.Vec) geom.Vec {
	const probeRadius = 0.05 // tiles: the world eases a body round corners
	for _, s := range [...]geom.Vec{step, {X: step.X}, {Y: step.Y}} {
		if to := from.Add(s); !s.IsZero() && floor.Fits(to, probeRadius) && floor.Free(from.Lerp(to, 0.5).Tile()) {
			return to
		}
	}
	return from
}
