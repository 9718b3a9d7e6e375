package bot

import (
	"slices"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// aim points at what matters most. It returns the button that goes with it, if it is time to press it.
func (b *Bot) aim(m *situation, target *seenEnemy, heading geom.Vec) world.Buttons {
	if spot, ok := bellSpot(m); ok && b.Without&world.Bell == 0 {
		b.pointer.point(m, spot)
		if b.pointer.onTarget(m.me) {
			return world.Bell
		}
		return 0
	}
	if spot, ok := boltSpot(m, target); ok {
		b.pointer.point(m, spot)
		if b.pointer.onTarget(m.me) && !closeBarrelInLine(m, spot) {
			return world.Bolt
		}
		return 0
	}
	if obstacle, ok := b.route.obstacleToShoot(m); ok {
		b.pointer.point(m, obstacle)
		return world.Bolt
	}
	const lookAhead = 4 // tiles
	ahead := heading.Add(m.me.Aim.Scale(0.5)).Unit()
	b.pointer.point(m, m.me.Pos.Add(ahead.Scale(lookAhead)))
	return 0
}

// boltSpot returns where to shoot: at a barrel among enemies, or else ahead of the target.
func boltSpot(m *situation, target *seenEnemy) (geom.Vec, bool) {
	if barrel, ok := barrelSpot(m); ok {
		return barrel, true
	}
	if target == nil {
		return geom.Vec{}, false
	}
	const lead = 0.7 // people lead their shots too little
	return target.pos.Add(target.vel.Scale(lead * target.pos.Dist(m.me.Pos) / m.me.Stats.BoltSpeed)), true
}

// closeBarrelInLine reports whether a shot at spot might set off a barrel that would hurt the player.
func closeBarrelInLine(m *situation, spot geom.Vec) bool {
	return slices.ContainsFunc(m.barrels, func(barrel geom.Vec) bool {
		_, inLine := geom.Sweep(m.me.Pos, spot, barrel, 1)
		return inLine && barrelTooClose(m, barrel)
	})
}

// barrelTooClose reports whether a barrel's blast could reach the player.
func barrelTooClose(m *situation, b geom.Vec) bool {
	return b.Near(m.me.Pos, m.world.Rules().Hazards.BarrelRadius+2*safeMargin)
}

// bellSpot returns where a bell would stun the most, if that is worth a throw.
func bellSpot(m *situation) (spot geom.Vec, ok bool) {
	if !m.me.Bell.Ready() {
		return spot, false
	}
	const (
		flight = 0.3 // seconds, about
		sturdy = 12  // the health from which one enemy alone is worth a bell
	)
	s := &m.me.Stats
	most := 1 // a throw must be worth more than this
	if s.StunnedBonus+s.BellStacks > 0 {
		most = 0
	}
	for i := range m.enemies {
		centre := &m.enemies[i]
		if !centre.inSight || !centre.pos.Near(m.me.Pos, s.BellRange) {
			continue
		}
		worth := 0
		for j := range m.enemies {
			if enemy := &m.enemies[j]; enemy.effects.Resist == 0 && !enemy.harmless && enemy.pos.Near(centre.pos, s.BellRadius) {
				worth++
				if enemy.health >= sturdy {
					worth++
				}
			}
		}
		if worth > most {
			spot, ok = centre.pos.Add(centre.vel.Scale(flight)), true
			most = worth
		}
	}
	return spot, ok
}

// barrelSpot returns a barrel that has enemies round it, and is safe to shoot.
func barrelSpot(m *situation) (geom.Vec, bool) {
	radius := m.world.Rules().Hazards.BarrelRadius
	for _, b := range m.barrels {
		if barrelTooClose(m, b) || !b.Near(m.me.Pos, m.me.Stats.BoltRange) || !m.walls().Sees(m.me.Pos, b) {
			continue
		}
		if slices.ContainsFunc(m.enemies, func(f seenEnemy) bool { return f.pos.Near(b, radius-safeMargin) && m.walls().Sees(b, f.pos) }) {
			return b, true
		}
	}
	return geom.Vec{}, false
}
