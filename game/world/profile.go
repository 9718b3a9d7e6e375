package world

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

type profileKey struct {
	kind   *entities.Kind
	hunt   bool
	facing float64
}

// sharedProfile returns the one profile of all the enemies that have their kind's stats and no route.
func (w *World) sharedProfile(kind *entities.Kind, hunt bool, facing float64) *ai.Profile {
	key := profileKey{kind, hunt, facing}
	if w.profiles[key] == nil {
		p := &ai.Profile{Traits: kind.Traits, Facing: geom.Dir(facing), Hunt: hunt}
		for _, a := range kind.Abilities {
			p.Abilities = append(p.Abilities, a.Ability)
		}
		w.profiles[key] = p
	}
	return w.profiles[key]
}

// customProfile returns a profile with an enemy's own route and stats.
func (w *World) customProfile(p ai.Profile, e levels.Enemy) *ai.Profile {
	p.Abilities = slices.Clone(p.Abilities)
	p.Loop = e.Patrol.Loop
	override(&p.Speed, e.Speed)
	override(&p.Sight, e.Sight)
	override(&p.FOV, e.FOV)
	override(&p.Leash, e.Leash)
	for i := range p.Abilities {
		a := &p.Abilities[i]
		override(&a.Range, e.Range)
		if e.Cooldown != nil && a.Recover > 0 {
			a.Recover = max(a.Recover+*e.Cooldown-a.Cooldown, 0) // or the reload would overrule it
		}
		override(&a.Cooldown, e.Cooldown)
	}
	for _, point := range e.Patrol.Points {
		point, ok := w.placeFixed(w.level.Grid, point, p.Radius)
		if ok {
			p.Patrol = append(p.Patrol, point)
		}
	}
	return &p
}

func override(stat, with *float64) {
	if with != nil {
		*stat = *with
	}
}
