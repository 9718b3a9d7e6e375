package world

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	knockKept    = 0.86 // the share of knockback that is left after a tick
	knockKeptIce = 0.965
	minKnock     = 0.1 // tiles a second
	iceTraction  = 0.13
	iceTurn      = 0.17 // tiles a second by which an enemy's velocity can change in a tick, on ice
	blockedBelow = 0.6  // the share of a rush's step under which it has hit something
)

// The bodies that can block a move. Walls always do.
var (
	barrelsOnly  = space.Of(entities.Neutral)
	blocksPlayer = space.Of(entities.Neutral, entities.Foundry)
	blocksEnemy  = space.Of(entities.Neutral, entities.Mage)
)

// move is how an enemy wants to move on this tick. It is copied out of the mind, so that
// moving a horde doesn't fetch every mind from memory a second time.
type move struct {
	x, y               float32 // tiles a second
	squeezing, rushing bool
}

func (m move) want() geom.Vec { return geom.V(float64(m.x), float64(m.y)) }

// steer gives the enemy with an index the velocity that it wants, bent round its neighbours.
func (w *World) steer(e *entities.Enemy, index int) {
	crowd, want := &w.crowds[index], w.moves[index].want()
	steered := want
	if !w.moves[index].squeezing {
		steered = e.Stride.Steer(crowd, want)
	}
	switch {
	case e.Effects.Control() != ai.Free:
		e.Vel = geom.Vec{}
	case w.ice.has(e.Pos):
		e.Vel = e.Vel.Toward(steered, iceTurn)
	default:
		e.Vel = steered
	}
}

// walk moves the enemy with an index at its velocity, and reports whether it needs space.UpdateCells.
func (w *World) walk(q *space.Query, e *entities.Enemy, index int) (changedCells bool) {
	crowd, want := &w.crowds[index], w.moves[index].want()
	step := e.Vel.Scale(entities.TickSeconds)
	grid := w.surroundings.Paths.Grid()
	radius := e.Radius - space.Slack
	switch {
	case step.IsZero():
	case crowd.Blocked(grid, e.Pos, want, radius) && e.Mind.GiveWay():
		step = geom.Vec{}
	case !grid.Fits(e.Pos.Add(step), radius): // Skirt tests this too, but most steps then need no call
		step = nav.Skirt(grid, e.Pos, step, want, radius)
	}

	if !e.Stride.Allows(step, entities.TickSeconds) {
		step = geom.Vec{}
	}

	var knock geom.Vec
	if !e.Knock.IsZero() {
		knock = w.knockbackStep(&e.Body)
	}
	step = step.Add(knock)
	if step.IsZero() {
		return false
	}
	from := e.Pos
	changedCells = q.Slide(w.colliders.enemies[index], step, blocksEnemy)
	if knock.IsZero() {
		e.Stride.Took(e.Pos.Sub(from))
	}
	return changedCells
}

// rush moves an enemy that lunges or charges. It doesn't steer, and can't be knocked back.
func (w *World) rush(e *entities.Enemy, c *space.Collider, ability *entities.Ability) {
	e.Vel = e.Mind.Velocity()
	e.Knock = geom.Vec{}
	from := e.Pos
	step := e.Vel.Scale(entities.TickSeconds)
	w.space.Move(c, step, barrelsOnly)
	blocked := e.Pos.Sub(from).Dot(step) < blockedBelow*step.Dot(step)
	e.Trample(ability, blocked)
}

// knockbackStep returns a body's knockback for this tick, and lets it fade.
func (w *World) knockbackStep(b *entities.Body) geom.Vec {
	if b.Knock.Near(geom.Vec{}, minKnock) {
		b.Knock = geom.Vec{}
		return b.Knock
	}
	step := b.Knock.Scale(entities.TickSeconds)
	kept := knockKept
	if w.ice.has(b.Pos) {
		kept = knockKeptIce
	}
	b.Knock = b.Knock.Scale(kept)
	return step
}
