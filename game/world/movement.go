package world

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	knockKept    = 0.86 // of knockback, each tick
	knockKeptIce = 0.965
	leastKnock   = 0.1 // tiles a second
	iceTraction  = 0.13
	iceTurn      = 0.17 // tiles a second by which an enemy's velocity can change in a tick, on ice
	blockedBelow = 0.6  // the share of a rush's step under which it has hit something
)

var (
	fixtures    = space.Of(entities.Neutral)
	blocksMage  = space.Of(entities.Neutral, entities.Foundry)
	blocksEnemy = space.Of(entities.Neutral, entities.Mage)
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
	if w.slick.has(p.Pos) {
		traction = iceTraction
	}
	p.Act(entities.Controls{
		Move: in.move(), Aim: in.aim(), Reach: in.reach(),
		Bolt: in.Buttons&Bolt != 0, Nova: in.Buttons&Nova != 0, Bell: in.Buttons&Bell != 0, Dash: in.Buttons&Dash != 0,
	}, traction)
	blockers := blocksMage
	if p.Dashing > 0 || !p.Alive() {
		blockers = fixtures
	}
	step := roundCorner(w.around.Walls, p.Pos, p.Vel.Scale(entities.TickSeconds), p.Radius)
	w.space.Move(w.bodies.player, step.Add(w.recoil(&p.Body)), blockers)
}

// roundCorner turns a step that just clips a corner toward the opening beside it.
func roundCorner(grid *geom.Grid, pos, step geom.Vec, radius float64) geom.Vec {
	const reach = 0.6 // tiles
	if step.IsZero() || step.X != 0 && step.Y != 0 || grid.Fits(pos.Add(step), radius) {
		return step
	}
	for _, side := range [...]geom.Vec{step.Perp(), step.Perp().Scale(-1)} {
		if grid.Fits(pos.Add(side.Unit().Scale(reach)).Add(step), radius) {
			return step.Add(side).Scale(0.7)
		}
	}
	return step
}

func (w *World) aimAtPlayer() {
	p := w.player
	w.around.Target = ai.Target{Pos: p.Pos, Vel: p.Vel, Present: p.Alive() && !p.Invisible}
}

// batch is how many enemies think and then move, while they are in the cache.
// A horde doesn't fit in it, so each pass over all of them would fetch them again.
const batch = 32

func (w *World) stepEnemies() {
	w.aimAtPlayer()
	w.space.Jostle()
	w.around.Turns = w.turns
	w.turns.Clear()
	for first := 0; first < len(w.enemies); first += batch {
		enemies := w.enemies[first:min(first+batch, len(w.enemies))]
		w.lap(Colliding)
		for _, e := range enemies {
			if e.Alive() {
				e.Think(&w.around)
			}
		}
		w.lap(Thinking)
		for i, e := range enemies {
			if c := w.bodies.enemies[first+i]; e.Alive() {
				w.moveEnemy(e, c)
				c.Head(e.Mind.Velocity())
				e.Age(&w.rules.Chill)
				w.turns.Count(&e.Mind)
			}
		}
	}
}

func (w *World) moveEnemy(e *entities.Enemy, c *space.Collider) {
	want := e.Mind.Velocity()
	if rush := e.Rushing(); rush != nil {
		from, step := e.Pos, want.Scale(entities.TickSeconds)
		e.Vel, e.Knock = want, geom.Vec{}
		w.space.Move(c, step, fixtures)
		e.Trample(rush, e.Pos.Sub(from).Dot(step) < blockedBelow*step.Dot(step))
		return
	}
	steered := c.Crowd.Steer(want)
	if e.Mind.Squeezing() {
		steered = want
	}
	switch {
	case e.Effects.Control() != ai.Free:
		e.Vel = geom.Vec{}
	case w.slick.has(e.Pos):
		e.Vel = e.Vel.Toward(steered, iceTurn)
	default:
		e.Vel = steered
	}
	step := e.Vel.Scale(entities.TickSeconds)
	switch grid, radius := w.around.Paths.Grid(), e.Radius-space.Slack; {
	case step.IsZero():
	case c.Crowd.Blocked(grid, e.Pos, want, radius) && e.Mind.GiveWay():
		step = geom.Vec{}
	default:
		step = nav.Skirt(grid, e.Pos, step, want, radius)
	}
	var blockers space.Factions
	if c.Touchy || !e.Knock.IsZero() {
		blockers = blocksEnemy
	}
	if step = step.Add(w.recoil(&e.Body)); !step.IsZero() {
		w.space.Move(c, step, blockers)
	}
}

// recoil returns a body's knockback for this tick, and lets it fade.
func (w *World) recoil(b *entities.Body) geom.Vec {
	if b.Knock.Near(geom.Vec{}, leastKnock) {
		b.Knock = geom.Vec{}
		return b.Knock
	}
	step, kept := b.Knock.Scale(entities.TickSeconds), knockKept
	if w.slick.has(b.Pos) {
		kept = knockKeptIce
	}
	b.Knock = b.Knock.Scale(kept)
	return step
}

// tileSet is a set of a grid's tiles.
type tileSet struct {
	width int
	tiles []bool // nil for the empty set
}

func newTileSet(grid *geom.Grid, areas []geom.Rect) tileSet {
	if len(areas) == 0 {
		return tileSet{}
	}
	w, h := grid.Size()
	set, whole := tileSet{w, make([]bool, w*h)}, geom.Rect{Max: geom.V(float64(w), float64(h))}
	for _, area := range areas {
		for x, y := range (geom.Rect{Min: whole.Clamp(area.Min), Max: whole.Clamp(area.Max)}).Tiles {
			set.tiles[y*w+x] = true
		}
	}
	return set
}

// has takes the position of a body, which is always on the grid.
func (s tileSet) has(pos geom.Vec) bool {
	return s.tiles != nil && s.tiles[int(pos.Y)*s.width+int(pos.X)]
}
