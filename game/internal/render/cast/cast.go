// Package cast draws the characters: the mage, the enemies and their wrecks.
//
// It has no code for any one kind. A kind's sprites are found by name, and its pose follows from
// its body, its mind and the events that befell it.
package cast

import (
	"maps"
	"strconv"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
)

// Cast is the characters of one run.
type Cast struct {
	actors   map[int]*actor
	costumes map[role]*costume
	mage     mage
	wrecks   []wreck
	visible  []Sighting
}

// role is a kind of enemy in one of its phases.
type role struct {
	kind  *entities.Kind
	phase int
}

// New returns a cast to whom nothing has happened yet.
func New() *Cast {
	return &Cast{actors: map[int]*actor{}, costumes: map[role]*costume{}, mage: newMage()}
}

// Observe takes note of the last tick.
func (c *Cast) Observe(w *world.World) {
	now := scene.Time(w)
	for _, e := range w.Events() {
		switch {
		case e.Enemy != nil:
			c.befall(w, e, now)
		case e.ID == entities.PlayerID:
			c.mage.befall(e, now)
		}
	}
	c.mage.observe(w.Player(), now)
	if w.Tick()%entities.TicksPerSecond == 0 { // the Lab removes enemies without a death
		maps.DeleteFunc(c.actors, func(id int, _ *actor) bool { return w.Enemy(id) == nil })
	}
}

func (c *Cast) befall(w *world.World, e entities.Event, now float64) {
	a := c.actor(e.ID)
	switch e.Kind {
	case entities.Damaged:
		a.hurtAt = now
	case entities.Attacked:
		a.attackAt, a.fired = now, e.Ability.Form == entities.Shot
	case entities.Noticed:
		a.noticedAt = now
	case entities.Spawned:
		a.spawnedAt = now
	case entities.Resisted:
		a.resistedAt = now
	case entities.Died:
		c.leaveWreck(w, e, a.left, now)
	}
}

func (c *Cast) actor(id int) *actor {
	a := c.actors[id]
	if a == nil {
		a = newActor(id)
		c.actors[id] = a
	}
	return a
}

// costume returns the sprites of a kind. A boss's later phases have their own, numbered from 2.
func (c *Cast) costume(kind *entities.Kind, phase int) *costume {
	r := role{kind, phase}
	if c.costumes[r] == nil {
		name := kind.Sprite
		for n := 2; n <= phase+1; n++ {
			if later := kind.Sprite + strconv.Itoa(n); hasCostume(later) {
				name = later
			}
		}
		c.costumes[r] = newCostume(name)
	}
	return c.costumes[r]
}
