package main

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
	maxChanges   = 4 // of behavior in a second
	changeWindow = entities.TicksPerSecond
)

// invariantChecker checks what must hold after every tick.
type invariantChecker struct {
	histories map[int]*history // by enemy id
}

func newInvariantChecker() *invariantChecker {
	return &invariantChecker{histories: map[int]*history{}}
}

// history is what the checker remembers of one enemy.
type history struct {
	lastAlive     int      // a tick
	lastDisturbed int      // the last tick on which a hit, an effect or a command reached it
	wasHeld       bool     // by a freeze, a stun or a stagger, on the tick before
	anchor        geom.Vec // where it last got to
	blockedTicks  int      // on which it wanted to move, and stayed near anchor
	jitter        jitter
	tree          *ai.Tree // that it ran on the tick before
	foe           int
	behavior      string
	changes       [maxChanges]change // its latest, oldest first
}

// change is a change of behavior.
type change struct {
	tick int
	to   string
}

func (c *invariantChecker) check(w *world.World, in world.Input) error {
	if err := w.Rejected(); err != nil {
		return err
	}
	if err := checkBody(w, &w.Player().Body); err != nil {
		return fmt.Errorf("the player %w", err)
	}
	for _, p := range w.Projectiles() {
		if !p.Pos.Near(p.Prev, 2) || w.Level().Grid.At(p.Pos.Tile()) == geom.Wall {
			return fmt.Errorf("a projectile went from %v to %v, in a wall or impossibly far", p.Prev, p.Pos)
		}
	}
	for _, e := range w.Events() {
		if err := c.checkEvent(w, e); err != nil {
			return err
		}
	}
	for _, e := range w.Enemies() {
		h := c.history(w, e.ID)
		if len(in.Commands) > 0 {
			h.lastDisturbed = w.Tick()
		}
		if err := h.check(w, e); err != nil {
			return fmt.Errorf("%s %d at %.2f, in %s, %w", e.Kind.Name, e.ID, e.Pos, e.Mind.Behavior(), err)
		}
	}
	if w.Tick()%stuckTicks == 0 {
		for id, h := range c.histories {
			if h.lastAlive < w.Tick() {
				delete(c.histories, id)
			}
		}
	}
	return nil
}

// history returns an enemy's history. It starts afresh if the enemy died and came back, as in the Lab.
func (c *invariantChecker) history(w *world.World, id int) *history {
	h := c.histories[id]
	if h == nil || h.lastAlive < w.Tick()-1 {
		h = &history{lastDisturbed: w.Tick()}
		c.histories[id] = h
	}
	h.lastAlive = w.Tick()
	return h
}

func (c *invariantChecker) checkEvent(w *world.World, e entities.Event) error {
	enemy := w.Enemy(e.ID)
	if enemy == nil {
		return nil
	}
	switch e.Kind {
	case entities.Damaged, entities.Healed, entities.Chilled,
		entities.Froze, entities.Thawed, entities.Stunned, entities.Staggered, entities.Sidestepped:
		c.history(w, e.ID).lastDisturbed = w.Tick()
	case entities.WoundUp:
		// A door may have shut later in the tick, so only the level's own walls count.
		target := enemy.Mind.Foe()
		if target.ID == entities.PlayerID {
			target = w.Surroundings().Target
		}
		inSight := target.Present &&
			w.Level().Grid.Sees(e.Pos, target.Pos) &&
			e.Pos.Near(target.Pos, enemy.Mind.Sight())
		// A cog may have burnt out later in the tick, so the tree of the tick before counts too.
		trees := [...]*ai.Tree{enemy.Mind.Brain().Tree(), c.history(w, e.ID).tree}
		if !inSight && !needsNoTarget(trees[0], e.Ability) && !needsNoTarget(trees[1], e.Ability) {
			return fmt.Errorf("%s %d began an attack without sight: %s, at %.2f, on %d at %.2f",
				e.Enemy.Name, e.ID, e.Ability.Tag, e.Pos, target.ID, target.Pos)
		}
	default:
	}
	return nil
}

func checkBody(w *world.World, b *entities.Body) error {
	// A comparison with NaN is false, so these fail for that too.
	speedOK := b.Vel.Near(geom.Vec{}, 100) && b.Pos.Near(b.Prev, 3)
	healthOK := b.Health >= 0 && b.Health <= b.MaxHealth
	if !speedOK || !healthOK {
		return fmt.Errorf("has impossible numbers: %+v", *b)
	}
	if !w.Surroundings().Walls.Fits(b.Pos, b.Radius-wallSlack) {
		return fmt.Errorf("is in a wall at %v", b.Pos)
	}
	return nil
}

func (h *history) check(w *world.World, e *entities.Enemy) error {
	if err := checkBody(w, &e.Body); err != nil {
		return err
	}
	if err := h.checkFiring(w.Tick(), e); err != nil && !hasTriggeredCog(w, e) {
		return err
	}
	if err := h.checkProgress(e); err != nil {
		return err
	}
	if err := h.jitter.check(w.Tick(), &e.Body); err != nil {
		return err
	}
	return h.checkDithering(w.Tick(), e)
}

// checkFiring allows a shot from a held enemy only if the effect began later in the same tick.
func (h *history) checkFiring(tick int, e *entities.Enemy) error {
	heldWhileThinking := e.Mind.Control != ai.Free
	heldSinceEarlier := e.Effects.Control() != ai.Free && h.lastDisturbed < tick
	if e.Fired > 0 && (heldWhileThinking || heldSinceEarlier) {
		return fmt.Errorf("fired while %v", e.Effects.Control())
	}
	return nil
}

// checkProgress keeps counting through pauses: an enemy that tries, rests and tries again is stuck too.
func (h *history) checkProgress(e *entities.Enemy) error {
	if !e.Pos.Near(h.anchor, stuckRadius) {
		h.anchor = e.Pos
		h.blockedTicks = 0
	} else if !e.Mind.Velocity().IsZero() {
		h.blockedTicks++
	}
	if h.blockedTicks >= stuckTicks {
		return fmt.Errorf("has been stuck for %d ticks", h.blockedTicks)
	}
	return nil
}

// checkDithering limits how often an enemy changes its behavior when nothing was done to it,
// no shot has made it sidestep, and its foe and its tree are the same.
func (h *history) checkDithering(tick int, e *entities.Enemy) error {
	held := e.Mind.Control != ai.Free
	sameFight := h.foe == e.Mind.Foe().ID && h.tree == e.Mind.Brain().Tree()
	unprompted := !held && !h.wasHeld && h.lastDisturbed < tick-1 && sameFight
	h.foe = e.Mind.Foe().ID
	h.tree = e.Mind.Brain().Tree()
	before := h.behavior
	h.behavior = e.Mind.Behavior()
	h.wasHeld = held
	if h.behavior == before || !unprompted {
		return nil
	}
	if h.changes[0].tick > 0 && tick-h.changes[0].tick < changeWindow {
		return fmt.Errorf("left %s, after changing its behavior at %v", before, h.changes)
	}
	copy(h.changes[:], h.changes[1:])
	h.changes[maxChanges-1] = change{tick, h.behavior}
	return nil
}
