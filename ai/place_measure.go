package ai

import (
	"fmt"
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

// Measure is a number that a PlaceQuery can ask of a place. The threat is where the agent
// believes its target to be. A measure that says whether something is so gives 1 or 0.
type Measure string

// The measures.
const (
	MeasureWalk       Measure = "walk"         // tiles to get there
	MeasureDistance   Measure = "distance"     // tiles from the threat
	MeasureGain       Measure = "gain"         // tiles further from the threat than the agent is now
	MeasureTurn       Measure = "turn"         // degrees round the threat from where the agent is now
	MeasureBearing    Measure = "bearing"      // degrees round the threat from the agent's own flank
	MeasureLineOfFire Measure = "line_of_fire" // tiles from the line through the threat and the agent
	MeasureSight      Measure = "sight"        // whether no wall hides the threat
	MeasureInRange    Measure = "in_range"     // whether the agent could attack the threat from there
	MeasureCover      Measure = "cover"        // whether walls hide the agent's whole body from the threat
	MeasureSafe       Measure = "safe"         // whether it is in cover, or too far off to be shot
	MeasureIce        Measure = "ice"          // whether the floor is slippery there
	MeasureCrowd      Measure = "crowd"        // how many others stand there
	MeasureHealer     Measure = "healer"       // tiles from the nearest ally that repairs; 100 if none is in sight of the place
	MeasureRandom     Measure = "random"       // from 0 to 1
)

// Distances in tiles.
const (
	noHealer     = 100 // what MeasureHealer gives when there is none
	healerReach  = 14  // within which an agent knows of an ally that repairs
	safeDistance = 11  // from a shooter, until it is hit from that far
	shotWidth    = 0.3 // by which a shot may pass beside a body and still hit it
)

func (s *placeSearch) measure(m Measure, at geom.Vec, walk float64) float64 {
	a := s.agent
	switch m {
	case MeasureWalk:
		return walk
	case MeasureDistance:
		return at.Dist(s.threat)
	case MeasureGain:
		return at.Dist(s.threat) - a.Pos.Dist(s.threat)
	case MeasureTurn:
		return degreesBetween(s.outward, at.Sub(s.threat))
	case MeasureBearing:
		return degreesBetween(s.ownFlank(), at.Sub(s.threat))
	case MeasureLineOfFire:
		return math.Abs(s.outward.Cross(at.Sub(s.threat)))
	case MeasureSight:
		return oneIf(a.LineOfSight(at, s.threat))
	case MeasureInRange:
		return oneIf(a.couldAttack(at, s.threat))
	case MeasureCover:
		return oneIf(a.coveredAt(at, s.threat))
	case MeasureSafe:
		return oneIf(a.safeAt(at, s.threat))
	case MeasureIce:
		return oneIf(a.slippery(at))
	case MeasureCrowd:
		return float64(a.othersAt(at))
	case MeasureHealer:
		return s.healerDistance(at)
	case MeasureRandom:
		return s.context.Rand().Range(0, 1)
	}
	panic(fmt.Sprintf("ai: a place query has the unknown measure %q", m))
}

func oneIf(so bool) float64 {
	if so {
		return 1
	}
	return 0
}

func degreesBetween(u, v geom.Vec) float64 { return math.Abs(geom.V(u.Dot(v), u.Cross(v)).Angle()) }

// ownFlank returns the direction from the threat to the agent's own side of it.
func (s *placeSearch) ownFlank() geom.Vec {
	if s.flank.IsZero() {
		s.flank = geom.Dir(s.agent.bearing(s.context, s.outward))
	}
	return s.flank
}

func (s *placeSearch) healerDistance(at geom.Vec) float64 {
	if !s.soughtHealer {
		s.soughtHealer = true
		s.healer, s.hasHealer = s.agent.nearestHealer()
	}
	if !s.hasHealer || !s.agent.LineOfSight(at, s.healer) {
		return noHealer
	}
	return at.Dist(s.healer)
}

// couldAttack reports whether the agent, standing at a place, would see a target and have
// it in the range of some ability. It leaves a margin, since a walk ends only near its goal.
func (a *Agent) couldAttack(from, target geom.Vec) bool {
	const margin = 0.15 // tiles
	for i := range a.weapon.dependable {
		ability := &a.profile.Abilities[i]
		if !from.Near(target, min(a.rangeOf(ability), a.Sight())-margin) {
			continue
		}
		side := from.To(target).Perp().Scale(margin)
		inSight := a.LineOfSight(from.Add(side), target) && a.LineOfSight(from.Sub(side), target)
		if inSight && (ability.Duration == 0 || a.hasRunUp(from, target)) {
			return true
		}
	}
	return false
}

// coveredAt reports whether walls would stop shots from the threat at every part of the agent's body.
func (a *Agent) coveredAt(at, threat geom.Vec) bool {
	reach := a.profile.Radius + shotWidth
	edge := threat.To(at).Perp().Scale(reach)
	for _, share := range [...]float64{0, 1, -1, 0.33, -0.33, 0.67, -0.67} {
		aim := at.Add(edge.Scale(share))
		wall, stopped := a.surroundings.Walls.Cast(threat, aim)
		if !stopped || threat.Lerp(aim, wall.T).Near(at, reach) {
			return false
		}
	}
	return true
}

// safeAt reports whether the agent would be out of a shooter's range or in cover at a place.
func (a *Agent) safeAt(at, threat geom.Vec) bool {
	return !at.Near(threat, max(safeDistance, float64(a.fire.longestShot))) || a.coveredAt(at, threat)
}
