package bot

import (
	"math"
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
)

// The bot imagines holding each direction for a moment, and takes the one that
// gets it furthest along its wish for the least harm.
const (
	strides    = 6
	stride     = 0.1 // seconds
	horizon    = strides * stride
	harmCost   = 4    // for each point of damage; going as wished is worth 1
	steadiness = 0.25 // the worth of keeping its direction
	imminent   = 0.25 // seconds before a hit at which it dashes
	iceGrip    = 0.13 // of its usual acceleration
)

// feet turn a wish into a movement that dodges.
type feet struct {
	move geom.Vec
	dash bool
}

// plan is one imagined movement.
type plan struct {
	move  geom.Vec
	dash  bool
	worth float64
	hitAt float64 // seconds until the first hit; infinite if there is none
}

// step picks the movement, and reports whether a hit is about to land even so.
// A reckless bot walks over vents.
func (f *feet) step(m *moment, wish geom.Vec, canDash, reckless bool) (peril bool) {
	if reckless {
		m.vents = nil
	}
	onIce := slices.ContainsFunc(m.world.Level().Ice, func(r geom.Rect) bool { return r.Contains(m.me.Pos) })
	if len(m.threats)+len(m.vents) == 0 && !onIce && m.floor().Walkable(m.me.Pos, m.me.Pos.Add(wish.Scale(0.4)), m.me.Radius/2) {
		f.move, f.dash = wish, false
		return false
	}
	best := f.best(m, wish, false, onIce)
	peril = best.hitAt <= imminent
	if peril && canDash {
		if dash := f.best(m, wish, true, onIce); dash.worth > best.worth {
			best = dash
		}
	}
	f.move, f.dash = best.move, best.dash
	return peril
}

func (f *feet) best(m *moment, wish geom.Vec, dash, onIce bool) plan {
	ahead := wish.Unit()
	if ahead.IsZero() {
		ahead = geom.V(1, 0)
	}
	best := plan{worth: math.Inf(-1)}
	for i := range 9 {
		p := plan{dash: dash, hitAt: math.Inf(1)}
		if i < 8 {
			p.move = ahead.Rotate(float64(45 * i))
		} else if dash {
			break // a dash can't stand still
		}
		end := p.imagine(m, onIce)
		gain := end.Sub(m.me.Pos).Scale(1 / (horizon * m.me.Stats.Speed))
		if wish.IsZero() {
			p.worth -= gain.Len()
		}
		p.worth += gain.Dot(wish) + float64(steadiness*gain.Dot(f.move))
		if p.worth > best.worth {
			best = p
		}
	}
	return best
}

// imagine follows the plan to the horizon, charges it for each hit, and returns where it ends.
func (p *plan) imagine(m *moment, onIce bool) geom.Vec {
	s := &m.me.Stats
	grip, safe := s.Speed*stride/max(s.SpinUp, stride/10), seconds(m.me.Protected)
	if onIce {
		grip *= iceGrip
	}
	if p.dash {
		safe = max(safe, s.DashSafe)
	}
	path, vel := [strides + 1]geom.Vec{m.me.Pos}, m.me.Vel
	for i := range strides {
		vel = vel.Limit(s.Speed).Toward(p.move.Scale(s.Speed), grip)
		if p.dash && timeAt(i+1) <= s.DashTime {
			vel = p.move.Scale(s.DashSpeed)
		}
		path[i+1] = slide(m.floor(), path[i], vel.Scale(stride))
	}
	charge := func(damage float64, hits func(i int) bool) {
		for i := range strides {
			if timeAt(i)+stride/2 > safe && hits(i) {
				// A later hit costs less: there is time to think again.
				p.worth -= float64(harmCost * damage * (1 - timeAt(i)))
				p.hitAt = min(p.hitAt, timeAt(i+1))
				return
			}
		}
	}
	for _, t := range m.threats {
		charge(t.damage, func(i int) bool { return t.hits(path[i], path[i+1], timeAt(i), timeAt(i+1)) })
	}
	for _, v := range m.vents {
		charge(1, func(i int) bool {
			return timeAt(i+1) >= v.from && timeAt(i) <= v.until && v.area.Touches(path[i+1], berth)
		})
	}
	return path[strides]
}

func timeAt(strides int) float64 { return float64(float64(strides) * stride) }

// slide returns where a step ends, along a wall if it meets one.
func slide(floor *geom.Grid, from, step geom.Vec) geom.Vec {
	const slim = 0.05 // tiles: the world eases a body round corners
	for _, s := range [...]geom.Vec{step, {X: step.X}, {Y: step.Y}} {
		if to := from.Add(s); !s.IsZero() && floor.Fits(to, slim) && floor.Free(from.Lerp(to, 0.5).Tile()) {
			return to
		}
	}
	return from
}
