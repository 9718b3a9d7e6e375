package ai

import (
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

// side returns whom the agent fights for.
func (a *Agent) side() Side {
	if a.Side == MageSide {
		return MageSide
	}
	return FoundrySide
}

func (a *Agent) slippery(at geom.Vec) bool {
	return a.surroundings.Scene != nil && a.surroundings.Scene.Slippery(at)
}

// othersAt returns how many other bodies the agent would touch at a place.
func (a *Agent) othersAt(place geom.Vec) (count int) {
	if a.surroundings.Scene == nil {
		return 0
	}
	for _, other := range a.surroundings.Scene.Bodies(place, a.profile.Radius) {
		if other.ID != a.ID {
			count++
		}
	}
	return count
}

// nearestHealer returns where the nearest ally is that could repair the agent just now.
func (a *Agent) nearestHealer() (at geom.Vec, found bool) {
	if a.surroundings.Scene == nil {
		return at, false
	}
	least := math.Inf(1)
	for _, ally := range a.surroundings.Scene.OnSide(a.side(), a.Pos, healerReach) {
		distance := a.Pos.Dist(ally.Pos)
		if distance < least && ally.ID != a.ID && ally.ID != a.target.ID && !ally.Control.Hard() && repairs(ally.Tree) {
			at, least, found = ally.Pos, distance, true
		}
	}
	return at, found
}

// repairs reports whether a tree, which may be nil, has the service repair.
func repairs(tree *Tree) bool {
	if tree == nil {
		return false
	}
	services := tree.Services()
	for i := range services {
		if services[i].Type == repairType {
			return true
		}
	}
	return false
}

// WitnessDeath tells an agent that stands at pos that an ally has died at a place, which is
// in plain view or behind a wall. It goes to look if it hears that or sees it.
func (a *Agent) WitnessDeath(pos, at geom.Vec, inView bool) {
	const earshot, throughWalls = 4, 2.5 // tiles
	heard := pos.Near(at, throughWalls) || inView && pos.Near(at, earshot)
	facing := a.senses.alerted || a.legs.facing.Dot(pos.To(at)) >= float64(a.senses.cone)
	seen := inView && facing && pos.Near(at, a.profile.Sight)
	if heard || seen {
		a.Hear(at)
	}
}
