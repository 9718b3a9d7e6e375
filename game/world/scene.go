package world

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
	"github.com/rimefall/rimefall/levels/geom"
)

// scene is the world as one goroutine's enemies may read it while they think. It implements ai.Scene.
type scene struct {
	world *World
	query *space.Query

	// The results of the latest calls.
	others   []ai.Other
	shots    []ai.Shot
	entities []entities.Entity
}

func (s *scene) Body(id int) (ai.Other, bool) {
	w := s.world
	if e := w.Enemy(id); e != nil {
		return asOther(e), e.Alive()
	}
	if id == w.player.ID {
		return asOther(w.player), w.surroundings.Target.Present
	}
	for _, b := range w.barrels {
		if b.ID == id {
			return asOther(b), b.Alive()
		}
	}
	return ai.Other{}, false
}

func (s *scene) Bodies(centre geom.Vec, radius float64) []ai.Other {
	return s.find(centre, radius, space.Everyone)
}

func (s *scene) OnSide(side ai.Side, centre geom.Vec, radius float64) []ai.Other {
	return s.find(centre, radius, space.OnSide(entities.Faction(side)))
}

func (s *scene) find(centre geom.Vec, radius float64, set space.Factions) []ai.Other {
	s.others = s.others[:0]
	for _, c := range s.query.TouchingAmong(centre, radius, set) {
		hidden := c.Body.ID == entities.PlayerID && s.world.player.Invisible
		if c.Body.Alive() && !hidden {
			s.others = append(s.others, asOther(c.Entity))
		}
	}
	return s.others
}

// asOther reads only what no enemy changes while it thinks.
func asOther(entity entities.Entity) ai.Other {
	b := entity.Core()
	other := ai.Other{
		ID: b.ID, Side: ai.Side(b.Side), Pos: b.Pos, Vel: b.Vel, Radius: b.Radius,
		Health: b.Health / b.MaxHealth, Control: b.Effects.Control(),
	}
	if e, ok := entity.(*entities.Enemy); ok {
		other.Tree = e.Mind.Brain().Tree()
		other.Refits = e.Wiring().Refits
	}
	if p, ok := entity.(*entities.Player); ok {
		other.Aim = p.Aim
	}
	return other
}

func (s *scene) Shots(centre geom.Vec, radius float64) []ai.Shot {
	s.shots = s.shots[:0]
	for i := range s.world.shots {
		p := &s.world.shots[i]
		if !centre.Near(p.Pos, radius) || p.Spent() {
			continue
		}
		side := ai.Side(p.Hit.By)
		if p.Hit.Turned {
			side = ai.MageSide
		}
		s.shots = append(s.shots, ai.Shot{Pos: p.Pos, Vel: p.Vel, Radius: p.Radius, Side: side})
	}
	return s.shots
}

func (s *scene) Slippery(at geom.Vec) bool { return s.world.ice.has(at) }

// within is entities.Arena's Within.
func (s *scene) within(centre geom.Vec, radius float64) []entities.Entity {
	s.entities = s.entities[:0]
	for _, c := range s.query.Touching(centre, radius) {
		if c.Body.Alive() && s.world.surroundings.Walls.Sees(centre, c.Body.Pos) {
			s.entities = append(s.entities, c.Entity)
		}
	}
	return s.entities
}
