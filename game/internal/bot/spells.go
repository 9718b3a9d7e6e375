package bot

import (
	"slices"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// wantsNova reports whether a nova would shatter someone, clear a press of bodies, or stop a hit.
func wantsNova(m *moment, peril bool) bool {
	s, me := &m.me.Stats, m.me.Pos
	if !m.me.Nova.Ready() || slices.ContainsFunc(m.barrels, func(b geom.Vec) bool { return b.Near(me, s.NovaRadius+berth) && endangers(m, b) }) {
		return false
	}
	caught := 0
	for i := range m.foes {
		foe := &m.foes[i]
		if !foe.inSight || !foe.pos.Near(me, s.NovaRadius+foe.kind.Radius-berth/2) {
			continue
		}
		if caught++; foe.frozen() {
			return true
		}
	}
	return peril || caught >= 3 || caught >= 2 && s.NovaStacks > 0
}

func endangers(m *moment, b geom.Vec) bool {
	return b.Near(m.me.Pos, m.world.Rules().Hazards.BarrelRadius+2*berth)
}

// aim points the hand at what matters most, and returns the buttons that go with it.
func (b *Bot) aim(m *moment, target *foe, way geom.Vec) world.Buttons {
	me, press := m.me.Pos, world.Bolt
	var spot geom.Vec
	if at, ok := bellSpot(m); ok && b.Without&world.Bell == 0 {
		spot, press = at, world.Bell
	} else if at, ok := barrelSpot(m); ok {
		spot = at
	} else if target != nil {
		const lead = 0.7 // people lead their shots too little
		spot = target.pos.Add(target.vel.Scale(lead * target.pos.Dist(me) / m.me.Stats.BoltSpeed))
	} else if at, ok := b.route.obstacle(m); ok {
		b.hand.point(m, at)
		return world.Bolt
	} else {
		const gaze = 4 // tiles ahead
		b.hand.point(m, me.Add(way.Add(m.me.Aim.Scale(0.5)).Unit().Scale(gaze)))
		return 0
	}
	b.hand.point(m, spot)
	if !b.hand.onTarget(m.me) || press == world.Bolt && slices.ContainsFunc(m.barrels, func(c geom.Vec) bool {
		_, inLine := geom.Sweep(me, spot, c, 1)
		return inLine && endangers(m, c)
	}) {
		return 0
	}
	return press
}

// bellSpot returns where a bell would stun the most, if that is worth a throw.
func bellSpot(m *moment) (spot geom.Vec, ok bool) {
	if !m.me.Bell.Ready() {
		return spot, false
	}
	const (
		flight = 0.3 // seconds, about
		sturdy = 12  // the health from which one enemy alone is worth a bell
	)
	s, most := &m.me.Stats, 1
	if s.StunnedBonus+s.BellStacks > 0 {
		most = 0
	}
	for i := range m.foes {
		centre := &m.foes[i]
		if !centre.inSight || !centre.pos.Near(m.me.Pos, s.BellRange) {
			continue
		}
		worth := 0
		for j := range m.foes {
			if foe := &m.foes[j]; foe.effects.Resist == 0 && foe.pos.Near(centre.pos, s.BellRadius) {
				if worth++; foe.health >= sturdy {
					worth++
				}
			}
		}
		if worth > most {
			spot, ok, most = centre.pos.Add(centre.vel.Scale(flight)), true, worth
		}
	}
	return spot, ok
}

// barrelSpot returns a barrel that has enemies round it, and is safe to shoot.
func barrelSpot(m *moment) (geom.Vec, bool) {
	radius := m.world.Rules().Hazards.BarrelRadius
	for _, b := range m.barrels {
		if endangers(m, b) || !b.Near(m.me.Pos, m.me.Stats.BoltRange) || !m.walls().Sees(m.me.Pos, b) {
			continue
		}
		if slices.ContainsFunc(m.foes, func(f foe) bool { return f.pos.Near(b, radius-berth) && m.walls().Sees(b, f.pos) }) {
			return b, true
		}
	}
	return geom.Vec{}, false
}
