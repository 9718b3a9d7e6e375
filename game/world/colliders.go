package world

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
)

// colliders are the places of the state's entities in the collision space, in the same order.
type colliders struct {
	player           *space.Collider
	enemies, barrels []*space.Collider
}

// bindColliders gives each entity a collider, and reuses those that there are.
func (w *World) bindColliders() {
	c := &w.colliders
	if c.player == nil {
		c.player = w.space.Add(w.player)
	}
	w.space.Rebind(c.player, w.player)
	c.barrels = bind(w.space, c.barrels, w.barrels)
	c.enemies = bind(w.space, c.enemies, w.enemies)
}

func bind[E entities.Entity](s *space.Space, colliders []*space.Collider, bodies []E) []*space.Collider {
	for i, e := range bodies {
		if i < len(colliders) {
			s.Rebind(colliders[i], e)
		} else {
			colliders = append(colliders, s.Add(e))
		}
	}
	for _, c := range colliders[len(bodies):] {
		s.Remove(c)
	}
	return colliders[:len(bodies)]
}
