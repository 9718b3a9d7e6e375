package world

import (
	"cmp"

	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
)

// route is how far the scripted player has come.
type route struct {
	next   int // the index of the point that it is walking to
	walker nav.Walker
	carry  float64 // tiles that rounding took from the last tick, or added
}

// stepScript walks the scripted player at an exact speed: what is left of a
// tick's distance at one point is spent toward the next.
func (w *World) stepScript() {
	p := w.player
	plan := &w.level.Player
	r := &w.route
	left := float64(cmp.Or(plan.Speed, p.Stats.Speed)*entities.TickSeconds) + r.carry
	r.carry = 0
	for w.script == Route && left > 0 && r.next < len(plan.Route.Points) {
		goal, _ := w.level.Grid.NearestFit(plan.Route.Points[r.next], p.Radius)
		next, progress := goal, nav.Walking
		if !w.surroundings.Paths.Grid().Walkable(p.Pos, goal, p.Radius/2) {
			next, progress = r.walker.Step(w.surroundings.Paths, p.Pos, goal, p.Radius, entities.TickSeconds)
		}
		from := p.Pos
		step := next.Sub(from)
		w.space.Move(w.colliders.player, step.Limit(left), 0)
		r.carry = min(max(step.Limit(left).Len()-from.Dist(p.Pos), -space.Slack), space.Slack)
		left -= step.Len()
		if progress == nav.Walking && (next != goal || left < 0) {
			break
		}
		r.next++
	}
	p.Vel = p.Pos.Sub(p.Prev).Scale(entities.TicksPerSecond)
	if !p.Vel.IsZero() {
		p.Aim = p.Vel.Unit()
	}
}
