// Package characters draws the characters: the mage, the enemies and their wrecks.
//
// It has no code for any one kind. A kind's sprites are found by name, and its pose follows from
// its body, its mind and the recent events about it.
package characters

import (
	"maps"
	"strconv"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
)

// Characters holds the animation state of the characters of one run.
type Characters struct {
	animators  map[int]*animator
	spriteSets map[kindPhase]*spriteSet
	mage       mage
	wrecks     []wreck
	visible    []VisibleEnemy
}

// kindPhase is a kind of enemy in one of its phases.
type kindPhase struct {
	kind  *entities.Kind
	phase int
}

// New returns the characters at the start of a run.
func New() *Characters {
	return &Characters{animators: map[int]*animator{}, spriteSets: map[kindPhase]*spriteSet{}, mage: newMage()}
}

// Observe takes note of the last tick.
func (c *Characters) Observe(w *world.World) {
	now := scene.Time(w)
	for _, e := range w.Events() {
		switch {
		case e.Enemy != nil:
			c.observeEnemyEvent(w, e, now)
		case e.ID == entities.PlayerID:
			c.mage.observeEvent(e, now)
		}
	}
	c.mage.observe(w.Player(), now)
	if w.Tick()%entities.TicksPerSecond == 0 { // the Lab removes enemies without a death
		maps.DeleteFunc(c.animators, func(id int, _ *animator) bool { return w.Enemy(id) == nil })
	}
}

func (c *Characters) observeEnemyEvent(w *world.World, e entities.Event, now float64) {
	a := c.animator(e.ID)
	switch e.Kind {
	case entities.Damaged:
		a.hurtAt = now
	case entities.Attacked:
		a.attackAt = now
		a.fired = e.Ability.Form == entities.Shot
	case entities.Noticed:
		a.noticedAt = now
	case entities.Froze:
		a.frozeAt = now
	case entities.CogPulled, entities.CogFitted: // it starts, as if struck
		a.hurtAt = now
	case entities.CogBurntOut:
		a.burntOutAt = now
	case entities.Rebuilt:
		c.removeWreck(scene.Px(e.Pos.Add(e.Dir)))
	case entities.Spawned:
		a.spawnedAt = now
	case entities.Resisted:
		a.resistedAt = now
	case entities.Died:
		c.leaveWreck(w, e, a.facesLeft, now)
	}
}

func (c *Characters) animator(id int) *animator {
	a := c.animators[id]
	if a == nil {
		a = newAnimator(id)
		c.animators[id] = a
	}
	return a
}

// spritesOf returns the sprites of a kind. A boss's later phases have their own, numbered from 2.
func (c *Characters) spritesOf(kind *entities.Kind, phase int) *spriteSet {
	r := kindPhase{kind, phase}
	if c.spriteSets[r] == nil {
		name := kind.Sprite
		for n := 2; n <= phase+1; n++ {
			if later := kind.Sprite + strconv.Itoa(n); hasSprites(later) {
				name = later
			}
		}
		c.spriteSets[r] = newSpriteSet(name)
	}
	return c.spriteSets[r]
}
