package soak

import (
	"fmt"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	wallSlack    = 0.002 // tiles
	stuckRadius  = 0.25  // tiles
	stuckTicks   = 5 * entities.TicksPerSecond
	mostChanges  = 4 // of behavior in a second
	changeWindow = entities.TicksPerSecond
)

// watchdog checks what must hold after every tick.
type watchdog struct {
	records map[int]*record // by enemy id
}

// record is what the watchdog remembers of one enemy.
type record struct {
	seen      int // the last tick on which it was alive
	disturbed int // the last on which something was done to it
	held      bool
	anchor    geom.Vec
	pushed    int // ticks on which it wanted to move, since it was last away from anchor
	behavior  string
	changes   [mostChanges]int // the ticks of its latest changes of behavior, oldest first
}

func (d *watchdog) check(w *world.World, in world.Input) error {
	if err := w.Rejected(); err != nil {
		return err
	}
	if err := checkBody(w, &w.Player().Body); err != nil {
		return fmt.Errorf("the player %w", err)
	}
	for _, p := range w.Projectiles() {
		if !p.Pos.Near(p.Prev, 2) || w.Level().Grid.At(p.Pos.Tile()) == geom.Wall {
			return fmt.Errorf("a projectile went from %v to %v, in a wall or out of all reason", p.Prev, p.Pos)
		}
	}
	for _, e := range w.Events() {
		if err := d.note(w, e); err != nil {
			return err
		}
	}
	for _, e := range w.Enemies() {
		r := d.record(w, e.ID)
		if len(in.Commands) > 0 {
			r.disturbed = w.Tick()
		}
		if err := r.check(w, e); err != nil {
			return fmt.Errorf("%s %d at %.2f, in %s, %w", e.Kind.Name, e.ID, e.Pos, e.Mind.Behavior(), err)
		}
	}
	if w.Tick()%stuckTicks == 0 {
		for id, r := range d.records {
			if r.seen < w.Tick() {
				delete(d.records, id)
			}
		}
	}
	return nil
}

// record starts afresh for an id that has come back, as the Lab's do.
func (d *watchdog) record(w *world.World, id int) *record {
	r := d.records[id]
	if r == nil || r.seen < w.Tick()-1 {
		r = &record{disturbed: w.Tick()}
		d.records[id] = r
	}
	r.seen = w.Tick()
	return r
}

func (d *watchdog) note(w *world.World, e entities.Event) error {
	if e.Enemy == nil || e.Kind == entities.Marked {
		return nil
	}
	switch e.Kind {
	case entities.Damaged, entities.Healed, entities.Chilled, entities.Froze, entities.Thawed, entities.Stunned, entities.Staggered:
		d.record(w, e.ID).disturbed = w.Tick()
	case entities.WoundUp:
		// A door may have shut since, so the walls are those of the level.
		if by, target := w.Enemy(e.ID), w.Surroundings().Target; by != nil &&
			(!target.Present || !w.Level().Grid.Sees(e.Pos, target.Pos) || !e.Pos.Near(target.Pos, by.Mind.Profile().Sight)) {
			return fmt.Errorf("%s %d began an attack without sight", e.Enemy.Name, e.ID)
		}
	default:
	}
	return nil
}

func checkBody(w *world.World, b *entities.Body) error {
	// A comparison with NaN is false, so these fail for that too.
	if !b.Vel.Near(geom.Vec{}, 100) || !b.Pos.Near(b.Prev, 3) || !(b.Health >= 0 && b.Health <= b.MaxHealth) {
		return fmt.Errorf("has numbers out of all reason: %+v", *b)
	}
	if !w.Surroundings().Walls.Fits(b.Pos, b.Radius-wallSlack) {
		return fmt.Errorf("is in a wall at %v", b.Pos)
	}
	return nil
}

func (r *record) check(w *world.World, e *entities.Enemy) error {
	if err := checkBody(w, &e.Body); err != nil {
		return err
	}
	tick, held := w.Tick(), e.Effects.Control() != ai.Free
	if e.Fired > 0 && (e.Mind.Control != ai.Free || held && r.disturbed < tick) {
		return fmt.Errorf("fired while %v", e.Effects.Control())
	}

	// Pauses don't clear the count: one that tries, rests and tries again is stuck too.
	if !e.Pos.Near(r.anchor, stuckRadius) {
		r.anchor, r.pushed = e.Pos, 0
	} else if !e.Mind.Velocity().IsZero() {
		r.pushed++
	}
	if r.pushed >= stuckTicks {
		return fmt.Errorf("has been stuck for %d ticks", r.pushed)
	}

	before := r.behavior
	ownAccord := e.Mind.Control == ai.Free && !r.held && r.disturbed < tick-1
	r.behavior, r.held = e.Mind.Behavior(), e.Mind.Control != ai.Free
	if r.behavior == before || !ownAccord {
		return nil
	}
	if r.changes[0] > 0 && tick-r.changes[0] < changeWindow {
		return fmt.Errorf("left %s, after changing its behavior on ticks %v", before, r.changes)
	}
	copy(r.changes[:], r.changes[1:])
	r.changes[mostChanges-1] = tick
	return nil
}
