package bot

import (
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

// Tiles, from an enemy's edge.
const (
	duelRange = 5   // at which it likes to fight
	elbowRoom = 3.5 // within which it backs away from anyone
	fetch     = 4   // how far it goes out of its way to shatter
)

// patience is the ticks for which it circles with nobody dying before it tries something else.
const patience = 900

// fight is whom the bot attacks, and how it moves meanwhile.
type fight struct {
	target    int     // an enemy's id
	clockwise bool    // the way it circles
	kills     int     // when it last looked
	least     float64 // the lowest health that its target has had
	fruitless int     // ticks of fighting since either changed
}

// choose returns the foe to shoot at, or nil.
func (f *fight) choose(m *moment, canNova bool) (best *foe) {
	least := math.Inf(1)
	for i := range m.foes {
		foe := &m.foes[i]
		cost := foe.pos.Dist(m.me.Pos) - foe.kind.Radius
		if !foe.inSight || cost > min(m.me.Stats.BoltRange, screen.Y)-1 {
			continue
		}
		if foe.id == f.target {
			cost -= 2.5
		}
		if foe.frozen() && canNova && m.me.Nova.Ready() {
			cost += 4 // the nova will see to it
		}
		if foe.kind.Boss() {
			cost += 3 // its helpers come first
		}
		if cost < least {
			best, least = foe, cost
		}
	}
	if best == nil {
		return nil
	}
	f.fruitless += glanceEvery
	if m.kills != f.kills || best.id == f.target && best.health < f.least {
		f.fruitless = 0
	}
	if best.id != f.target || best.health < f.least {
		f.least = best.health
	}
	f.target, f.kills = best.id, m.kills
	return best
}

// stale reports whether the fight leads nowhere, so that the bot should walk on. It tries each in turn.
func (f *fight) stale() bool { return f.fruitless/patience%2 == 1 }

// footwork returns where the bot would like to go: round its target, away from
// the rest, and in to the frozen when the nova is ready.
func (f *fight) footwork(m *moment, target *foe, canNova bool) geom.Vec {
	me := m.me.Pos
	var away geom.Vec
	shun := func(pos geom.Vec, room, weight float64) {
		if d := pos.Dist(me); d < room {
			away = away.Add(pos.To(me).Scale(weight * (1 - float64(d/room))))
		}
	}
	for i := range m.foes {
		if foe := &m.foes[i]; foe.inSight && !foe.frozen() {
			shun(foe.pos, elbowRoom+foe.kind.Radius, 2)
		}
	}
	for _, b := range m.barrels {
		shun(b, m.world.Rules().Hazards.BarrelRadius+1, 1.5)
	}
	for _, at := range m.marks {
		shun(at, elbowRoom, 1)
	}
	if ice := toShatter(m); ice != nil && canNova {
		return me.To(ice.pos).Add(away.Limit(0.8)).Unit()
	}

	toward := me.To(target.pos)
	gap := target.pos.Dist(me) - target.kind.Radius - duelRange
	closing := toward.Scale(min(max(gap/2, -1), 1))
	const whim = 50 // decisions between changes of direction, on average
	if m.dice.oneIn(whim) || !f.clear(m, target, f.side(toward)) && f.clear(m, target, f.side(toward).Scale(-1)) {
		f.clockwise = !f.clockwise
	}
	return closing.Add(f.side(toward)).Add(away).Unit()
}

func (f *fight) side(toward geom.Vec) geom.Vec {
	if f.clockwise {
		return toward.Perp().Scale(-1)
	}
	return toward.Perp()
}

// clear reports whether the bot can sidestep that way and still see its target.
func (f *fight) clear(m *moment, target *foe, side geom.Vec) bool {
	to := m.me.Pos.Add(side.Scale(1.5))
	return m.floor().Walkable(m.me.Pos, to, m.me.Radius/2) && m.walls().Sees(to, target.pos)
}

// toShatter returns the nearest frozen foe that the nova can reach before it thaws, or nil.
func toShatter(m *moment) *foe {
	for i := range m.foes {
		foe := &m.foes[i]
		walk := foe.pos.Dist(m.me.Pos) - m.me.Stats.NovaRadius - foe.kind.Radius
		left := foe.effects.Frozen - Reaction
		if foe.inSight && m.me.Nova.Left < left && walk < min(fetch, seconds(left)*m.me.Stats.Speed) &&
			m.floor().Walkable(m.me.Pos, m.me.Pos.Toward(foe.pos, max(walk, 0)), m.me.Radius/2) {
			return foe
		}
	}
	return nil
}
