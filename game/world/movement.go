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

func (w *World) targetPlayer() {
	p := w.player
	w.surroundings.Target = ai.Target{Pos: p.Pos, Vel: p.Vel, Present: p.Alive() && !p.Invisible}
}

// batchSize is how many enemies think and then move, while they are in the cache.
// A horde doesn't fit in it, so each pass over all of them would fetch them again.
const batchSize = 32

func (w *World) stepEnemies() {
	w.targetPlayer()
	w.space.FindNeighbours()
	w.surroundings.Turns = w.turns
	w.turns.Clear()
	for first := 0; first < len(w.enemies); first += batchSize {
		enemies := w.enemies[first:min(first+batchSize, len(w.enemies))]
		w.workDone(Colliding)
		for _, e := range enemies {
			if e.Alive() {
				e.Think(&w.surroundings)
			}
		}
		w.workDone(Thinking)
		for i, e := range enemies {
			if e.Alive() {
				c := w.colliders.enemies[first+i]
				w.moveEnemy(e, c)
				c.ResetCrowd(e.Mind.Velocity())
				e.Age(&w.rules.Chill)
				w.turns.Count(&e.Mind)
			}
		}
	}
}

func (w *World) moveEnemy(e *entities.Enemy, c *space.Collider) {
	if rush := e.Rushing(); rush != nil {
		w.moveRushing(e, c, rush)
		return
	}
	want := e.Mind.Velocity()
	steered := want
	if !e.Mind.Squeezing() {
		steered = c.Crowd.Steer(want)
	}
	switch {
	case e.Effects.Control() != ai.Free:
		e.Vel = geom.Vec{}
	case w.ice.has(e.Pos):
		e.Vel = e.Vel.Toward(steered, iceTurn)
	default:
		e.Vel = steered
	}

	step := e.Vel.Scale(entities.TickSeconds)
	grid := w.surroundings.Paths.Grid()
	radius := e.Radius - space.Slack
	switch {
	case step.IsZero():
	case c.Crowd.Blocked(grid, e.Pos, want, radius) && e.Mind.GiveWay():
		step = geom.Vec{}
	default:
		step = nav.Skirt(grid, e.Pos, step, want, radius)
	}

	// Testing against other bodies is costly, and needless with none of them near.
	var blockers space.Factions
	if c.NearOtherFaction || !e.Knock.IsZero() {
		blockers = blocksEnemy
	}
	step = step.Add(w.knockbackStep(&e.Body))
	if !step.IsZero() {
		w.space.Move(c, step, blockers)
	}
}

// moveRushing moves an enemy that lunges or charges. It doesn't steer, and can't be knocked back.
func (w *World) moveRushing(e *entities.Enemy, c *space.Collider, rush *entities.Ability) {
	e.Vel = e.Mind.Velocity()
	e.Knock = geom.Vec{}
	from := e.Pos
	step := e.Vel.Scale(entities.TickSeconds)
	w.space.Move(c, step, barrelsOnly)
	blocked := e.Pos.Sub(from).Dot(step) < blockedBelow*step.Dot(step)
	e.Trample(rush, blocked)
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
