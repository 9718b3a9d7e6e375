package world

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels/geom"
)

func (w *World) stepPlayer(in Input) {
	if w.script != "" {
		w.stepScript()
		return
	}
	p := w.player
	if w.outcome != Running {
		in = Input{Aim: in.Aim}
	}
	traction := 1.0
	if w.ice.has(p.Pos) {
		traction = iceTraction
	}
	controls := entities.Controls{Move: in.move(), Aim: in.aim(), Reach: in.reach(), Buttons: uint8(in.Buttons)}
	p.Act(controls, traction)
	blockers := blocksPlayer
	if p.Dashing > 0 || !p.Alive() {
		blockers = barrelsOnly
	}
	step := roundCorner(w.surroundings.Walls, p.Pos, p.Vel.Scale(entities.TickSeconds), p.Radius)
	w.space.Move(w.colliders.player, step.Add(w.knockbackStep(&p.Body)), blockers)
}

// roundCorner turns a step that just clips a corner toward the opening beside it.
func roundCorner(grid *geom.Grid, pos, step geom.Vec, radius float64) geom.Vec {
	const reach = 0.6 // tiles
	diagonal := step.X != 0 && step.Y != 0
	if step.IsZero() || diagonal || grid.Fits(pos.Add(step), radius) {
		return step
	}
	for _, side := range [...]geom.Vec{step.Perp(), step.Perp().Scale(-1)} {
		if grid.Fits(pos.Add(side.Unit().Scale(reach)).Add(step), radius) {
			return step.Add(side).Scale(0.7)
		}
	}
	return step
}
