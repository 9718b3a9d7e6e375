package foresight

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// Shot is a straight flight of a projectile. One that rebounds has a Shot for each stretch.
type Shot struct {
	Source     int // who fires it
	From, To   geom.Vec
	Start, End int // the ticks after which it is at From, and last seen at To

	velocity geom.Vec
}

// At returns where it is at a time, given in ticks, or the nearer end of its flight.
func (s *Shot) At(tick float64) geom.Vec {
	share := (tick - float64(s.Start)) / float64(max(s.End-s.Start, 1))
	return s.From.Lerp(s.To, min(max(share, 0), 1))
}

// Passes reports whether its flight comes within a distance of a point.
func (s *Shot) Passes(point geom.Vec, distance float64) bool {
	_, hit := geom.Sweep(s.From, s.To, point, distance)
	return hit
}

// shotTracker follows projectiles from tick to tick. They have no ids, so each is known by
// its velocity and by where it was a tick ago.
type shotTracker struct {
	flying, landed []Shot
	spare          []Shot
}

func (t *shotTracker) reset() {
	t.flying = t.flying[:0]
	t.landed = t.landed[:0]
}

func (t *shotTracker) observe(w *world.World) {
	tick := w.Tick()
	before := t.flying
	t.flying = t.spare[:0]
	t.spare = before
	projectiles := w.Projectiles()
	for i := range projectiles {
		p := &projectiles[i]
		if p.Hit.Source == entities.PlayerID {
			continue
		}
		shot := Shot{Source: p.Hit.Source, From: p.Pos, Start: tick, velocity: p.Vel}
		if known := findFlight(before, len(t.flying), p, tick); known != nil {
			known.End = tick
			shot = *known
		}
		shot.To = p.Pos
		shot.End = tick
		t.flying = append(t.flying, shot)
	}
	for _, shot := range before {
		if shot.End < tick {
			t.landed = append(t.landed, shot)
		}
	}
}

// findFlight returns the flight that a projectile continues, or nil. The world's list changes
// little in a tick, so the search begins at a likely index.
func findFlight(flights []Shot, likely int, p *entities.Projectile, tick int) *Shot {
	if p.Age == 0 {
		return nil
	}
	for i := range flights {
		s := &flights[(likely+i)%len(flights)]
		if s.End == tick-1 && s.To == p.Prev && s.velocity == p.Vel {
			return s
		}
	}
	return nil
}

func (t *shotTracker) forget(tick int) {
	t.landed = slices.DeleteFunc(t.landed, func(s Shot) bool { return s.End < tick })
}
