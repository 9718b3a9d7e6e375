package main

import (
	"fmt"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// ending is how a duel ended.
type ending int

const (
	neverHit ending = iota
	answered        // it attacked, was winding up to, or has no attack and called for help
	gotAway         // it was hit and lived
	byBarrel        // it died after a barrel burst beside it
	frozen          // its first freeze was the end of it, and against bolts that don't chill it answers or gets away
	helpless        // any other death: the player's spot is safe
)

var endingNames = [...]string{"never hit", "answered", "got away", "by a barrel", "frozen first", "helpless"}

const (
	quietTicks = 12 * entities.TicksPerSecond  // without a hit, after which the enemy has got away
	maxTicks   = 120 * entities.TicksPerSecond // of a duel
	// secondChance is the time after its first thaw from which an enemy's death can't be blamed on ice.
	secondChance = entities.TicksPerSecond
)

// duel is a level with only one of its enemies, which a standing player shoots at.
type duel struct {
	world *world.World
	start *world.Snapshot
	id    int

	// These describe the latest fight.
	thawedAt int // the tick on which the enemy's first freeze ended or was to end; 0 if it never froze
	story    story
}

func newDuel(config world.Config, enemy levels.Enemy) (*duel, error) {
	alone := *config.Level
	alone.Enemies = []levels.Enemy{enemy}
	alone.NextID = max(alone.NextID, enemy.ID+1)
	alone.Spawners = nil
	alone.Exits = nil
	config.Level = &alone
	w, err := world.New(config)
	if err != nil {
		return nil, err
	}
	if w.Enemy(enemy.ID) == nil {
		return nil, fmt.Errorf("%s: there is no room for the %s at %v", alone.Title, enemy.Kind, enemy.Pos)
	}
	return &duel{world: w, start: w.Snapshot(), id: enemy.ID}, nil
}

// isDummy reports whether the level has made the enemy a target for practice: its attacks have
// no range, or it can't move and none of them reaches half as far as a bolt.
func (d *duel) isDummy() bool {
	profile := d.world.Enemy(d.id).Mind.Profile()
	reach := 0.0
	for _, ability := range profile.Abilities {
		reach = max(reach, ability.Range)
	}
	if profile.Speed == 0 {
		return 2*reach < d.world.Player().Stats.BoltRange
	}
	return reach == 0 && len(profile.Abilities) > 0
}

// judge returns how a duel from a spot ends. There is none from a spot where the player
// doesn't fit, or that is so far off that the enemy's leash would end before the bolts' range.
func (d *duel) judge(spot geom.Vec) (end ending, fought bool, err error) {
	w := d.world
	if err := w.Restore(d.start); err != nil {
		return 0, false, err
	}
	e, p := w.Enemy(d.id), w.Player()
	fits := w.Surroundings().Paths.Grid().Fits(spot, p.Radius) && w.Surroundings().Walls.Fits(spot, p.Radius)
	tooNear := spot.Near(e.Pos, e.Radius+p.Radius)
	if !fits || tooNear || !spot.Near(e.Pos, e.Mind.Profile().Leash+p.Stats.BoltRange) {
		return 0, false, nil
	}
	p.Pos, p.Prev = spot, spot
	e.Hear(spot)
	ready := w.Snapshot()
	if err := w.Restore(ready); err != nil { // which moves the player's collider too
		return 0, false, err
	}
	end = d.fight()
	if end != helpless || d.thawedAt == 0 || w.Tick() >= d.thawedAt+secondChance {
		return end, true, nil
	}
	if err := w.Restore(ready); err != nil {
		return 0, false, err
	}
	w.Player().Stats.BoltStacks = 0
	if d.fight() == helpless {
		return helpless, true, nil
	}
	return frozen, true, nil
}

// fight has the player fire whenever a bolt could hit, until the duel is decided.
func (d *duel) fight() ending {
	w := d.world
	d.thawedAt = 0
	d.story = d.story[:0]
	lastHit := 0
	caughtInBurst := false
	for w.Tick() < min(lastHit+quietTicks, maxTicks) {
		e, p := w.Enemy(d.id), w.Player()
		d.story.note(w.Tick(), e)
		_, attack := e.Attack()
		if d.thawedAt == 0 && e.Effects.Frozen > 0 {
			d.thawedAt = w.Tick() + e.Effects.Frozen
		}
		p.Health = p.MaxHealth // it may stand on a vent
		w.Step(d.aimAt(e))
		for _, event := range w.Events() {
			if event.Kind == entities.BarrelBurst && event.Pos.Near(e.Pos, event.Amount+e.Radius) {
				caughtInBurst = true
			}
			if event.ID != d.id || event.Enemy == nil {
				continue
			}
			switch event.Kind {
			case entities.Attacked:
				return answered
			case entities.Shouted, entities.Alarmed:
				if len(e.Abilities()) == 0 {
					return answered
				}
			case entities.Damaged:
				lastHit = w.Tick()
			default:
			}
		}
		switch {
		case w.Enemy(d.id) != nil:
		case attack != nil:
			return answered
		case caughtInBurst:
			return byBarrel
		default:
			return helpless
		}
	}
	if lastHit == 0 {
		return neverHit
	}
	return gotAway
}

// aimAt returns the input that fires at where the enemy is going, or else at its middle,
// or else past a corner at one of its edges. With no line of fire it holds its fire.
func (d *duel) aimAt(e *entities.Enemy) world.Input {
	const graze = 0.2 // tiles by which a bolt, being wide, may pass beside a body and still hit
	p := d.world.Player()
	reach := e.Radius + graze
	if !p.Pos.Near(e.Pos, p.Stats.BoltRange+reach) {
		return world.Input{}
	}
	ahead := e.Pos.Add(e.Vel.Scale(p.Pos.Dist(e.Pos) / p.Stats.BoltSpeed))
	edge := p.Pos.To(e.Pos).Perp().Scale(reach)
	half := edge.Scale(0.5)
	for _, at := range [...]geom.Vec{ahead, e.Pos, e.Pos.Add(half), e.Pos.Sub(half), e.Pos.Add(edge), e.Pos.Sub(edge)} {
		if d.world.Surroundings().Walls.Sees(p.Pos, at) {
			return world.NewInput(geom.Vec{}, at.Sub(p.Pos), world.Bolt)
		}
	}
	return world.Input{}
}
