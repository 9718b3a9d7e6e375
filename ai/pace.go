package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	crampedBelow = 2.0  // tiles of room, in which it rests at each turn
	paceRestTime = 0.45 // seconds
)

// pace walks up and down in sight of target. Where walls leave only a step or two,
// that would look frantic, so there it stands for a moment at each turn, unless it is attacking.
func (a *Agent) pace(c *bt.Context, target geom.Vec, distance float64) {
	l := &a.legs
	dir, tooShort := a.pacingDirection(target, distance)
	l.pacing = !dir.IsZero()
	switch {
	case !l.pacing:
		if !a.Pos.Near(target, a.profile.Radius+contactGap) && a.inLeash(target, 0) {
			a.Walk(c, target, Run) // out of a nook from which every step hides the target
		}
	case tooShort:
		l.paceRest = paceRestTime
	case dir.Dot(l.heading.Full()) < 0 && !a.hasRoom(dir, crampedBelow, target) && !a.aroundAttack():
		l.paceRest = paceRestTime
	default:
		a.Move(dir, Run)
	}
}

// aroundAttack reports whether the agent is attacking, or has only just done so.
func (a *Agent) aroundAttack() bool {
	const justNow = 0.25 // seconds
	w := &a.weapon
	if w.busy || len(a.profile.Abilities) == 0 {
		return w.busy
	}
	return w.due[w.attack.ability]-w.now > a.ability().Cooldown-justNow
}

// pacingDirection returns the way to go in a corridor or a corner, where there is no room to
// circle: straight on while it can, and then the direction that is free for longest. Of
// several it takes the one that points most nearly at the target. It is zero if there is none,
// and too short if it is free for less than half the agent's radius, which would be shuffling on the spot.
func (a *Agent) pacingDirection(target geom.Vec, distance float64) (dir geom.Vec, tooShort bool) {
	const (
		directions = 12
		probeStep  = 0.25 // tiles
		longEnough = 2.5  // tiles
	)
	gapNow := a.Pos.Dist(target)
	// It keeps to a band of distances from the target, or heads back to that.
	nearest := max(distance/2, a.profile.Radius+contactGap)
	furthest := min(distance+orbitBand/2, a.strikingDistance())
	free := func(dir geom.Vec, tiles float64) bool {
		gap := a.Pos.Add(dir.Scale(tiles - probeStep/2)).Dist(target)
		return gap > min(nearest, gapNow) && gap < max(furthest, gapNow) && a.hasRoom(dir, tiles, target)
	}
	heading := a.legs.heading.Full().Unit()
	if !heading.IsZero() && free(heading, probeStep) {
		return heading, false
	}
	var best geom.Vec
	longest := 0.0
	try := func(dir geom.Vec) {
		way := 0.0
		for way < longEnough && free(dir, way+probeStep) {
			way += probeStep
		}
		if way > longest {
			best, longest = dir, way
		}
	}
	toward := a.Pos.To(target)
	for i := 0; i < directions && longest < longEnough; i++ {
		steps := (i + 1) / 2 * (i%2*2 - 1) // 0, 1, -1, 2, -2 and so on
		try(toward.Rotate(float64(steps * 360 / directions)))
	}
	for i := 0; i < 4 && longest < longEnough; i++ {
		try(geom.Dir(float64(i * 90))) // only these lie along a corridor
	}
	return best, 2*longest < a.profile.Radius
}
