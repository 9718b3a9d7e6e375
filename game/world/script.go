package world

import (
	"cmp"

	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
)

// route is how far the scripted player has come.
type route struct {
	next   int
	walker nav.Walker
	owed   float64 // tiles that rounding took from the last tick, or added
}

// stepScript walks the scripted player at an exact speed: what is left of a
// tick's distance at one point is spent toward the next.
func (w *World) stepScript() {
	p, plan, r := w.player, &w.level.Player, &w.route
	left := float64(cmp.Or(plan.Speed, p.Stats.Speed)*entities.TickSeconds) + r.owed
	r.owed = 0
	for w.script == Route && left > 0 && r.next < len(plan.Route.Points) {
		goal, _ := w.level.Grid.NearestFit(plan.Route.Points[r.next], p.Radius)
		next, progress := goal, nav.Walking
		if !w.around.Paths.Grid().Walkable(p.Pos, goal, p.Radius/2) {
			next, progress = r.walker.Step(w.around.Paths, p.Pos, goal, p.Radius, entities.TickSeconds)
		}
		from, step := p.Pos, next.Sub(p.Pos)
		w.space.Move(w.bodies.player, step.Limit(left), 0)
		r.owed = min(max(step.Limit(left).Len()-from.Dist(p.Pos), -space.Slack), space.Slack)
		if left -= step.Len(); progress == nav.Walking && (next != goal || left < 0) {
			break
		}
		r.next++
	}
	if p.Vel = p.Pos.Sub(p.Prev).Scale(entities.TicksPerSecond); !p.Vel.IsZero() {
		p.Aim = p.Vel.Unit()
	}
}
