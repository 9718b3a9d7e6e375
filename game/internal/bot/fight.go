package bot

import (
	"math"
	"slices"

	"github.com/rimefall/rimefall/levels/geom"
)

// Tiles, from an enemy's edge.
const (
	preferredRange = 5   // at which it likes to fight
	retreatRange   = 3.5 // within which it backs away from anyone
	maxShatterWalk = 4   // how far it goes out of its way to shatter
)

// stalemateTicks is the ticks for which it circles with nobody dying before it tries something else.
const stalemateTicks = 900

// fight is whom the bot attacks, and how it moves meanwhile.
type fight struct {
	reads        bool    // it is the reader's, which lets enemies fight each other
	target       int     // an enemy's id
	clockwise    bool    // the way it circles
	kills        int     // when it last looked
	lowestHealth float64 // the lowest health that its target has had
	noProgress   int     // ticks of fighting since either changed

	blocker int // the id of a harmless enemy that has stood in its way
	blocked int // ticks for which one has, less those for which none has
}

// noteBlocker makes a target of a harmless enemy that keeps standing in the way.
func (f *fight) noteBlocker(m *situation, heading geom.Vec) {
	const patience = 45 // ticks
	i := slices.IndexFunc(m.enemies, func(e seenEnemy) bool {
		return e.harmless && e.pos.Near(m.me.Pos, e.kind.Radius+m.me.Radius+safeMargin) && m.me.Pos.To(e.pos).Dot(heading) > 0.5
	})
	if i < 0 {
		f.blocked = max(f.blocked-1, 0)
		return
	}
	f.blocked += decideEvery
	if f.blocked >= patience {
		f.blocker = m.enemies[i].id
		f.blocked = 0
	}
}

// chooseTarget returns the enemy to shoot at, or nil.
func (f *fight) chooseTarget(m *situation, canNova bool) (best *seenEnemy) {
	least := math.Inf(1)
	for i := range m.enemies {
		enemy := &m.enemies[i]
		cost := enemy.pos.Dist(m.me.Pos) - enemy.kind.Radius
		if !enemy.inSight || cost > min(m.me.Stats.BoltRange, viewRange.Y)-1 {
			continue
		}
		wanted := f.reads && (enemy.restores || enemy.prize) // for its cog
		if enemy.harmless && m.hasExit() && !wanted && enemy.id != f.blocker {
			continue
		}
		if enemy.boltproof || enemy.harmless {
			cost += 10 // anyone else first
		}
		if f.reads && enemy.brawling {
			cost += 6
		}
		if wanted {
			cost -= 3
		}
		if enemy.id == f.target {
			cost -= 2.5 // it keeps to its target
		}
		if enemy.frozen() && canNova && m.me.Nova.Ready() {
			cost += 4 // the nova will shatter it
		}
		if enemy.kind.Boss() {
			cost += 3 // its helpers come first
		}
		if cost < least {
			best = enemy
			least = cost
		}
	}
	if best == nil {
		return nil
	}
	f.noProgress += decideEvery
	if m.kills != f.kills || best.id == f.target && best.health < f.lowestHealth {
		f.noProgress = 0
	}
	if best.id != f.target || best.health < f.lowestHealth {
		f.lowestHealth = best.health
	}
	f.target = best.id
	f.kills = m.kills
	return best
}

// stalemate reports whether the fight leads nowhere, so that the bot should walk on. It then
// alternates between walking on and fighting.
func (f *fight) stalemate() bool { return f.noProgress/stalemateTicks%2 == 1 }

// desiredMove returns where the bot would like to go: round its target, away from
// the rest, and in to the frozen when the nova is ready.
func (f *fight) desiredMove(m *situation, target *seenEnemy, canNova bool) geom.Vec {
	me := m.me.Pos
	var away geom.Vec
	avoid := func(pos geom.Vec, room, weight float64) {
		if d := pos.Dist(me); d < room {
			away = away.Add(pos.To(me).Scale(weight * (1 - float64(d/room))))
		}
	}
	for i := range m.enemies {
		if enemy := &m.enemies[i]; enemy.inSight && !enemy.frozen() && !enemy.harmless {
			avoid(enemy.pos, retreatRange+enemy.kind.Radius, 2)
		}
	}
	for _, b := range m.barrels {
		avoid(b, m.world.Rules().Hazards.BarrelRadius+1, 1.5)
	}
	for _, at := range m.marks {
		avoid(at, retreatRange, 1)
	}
	if frozen := toShatter(m); frozen != nil && canNova {
		return me.To(frozen.pos).Add(away.Limit(0.8)).Unit()
	}

	toward := me.To(target.pos)
	gap := target.pos.Dist(me) - target.kind.Radius - preferredRange
	closing := toward.Scale(min(max(gap/2, -1), 1))
	const meanCircling = 50 // decisions between changes of direction, on average
	side := f.side(toward)
	if m.random.oneIn(meanCircling) || !canSidestep(m, target, side) && canSidestep(m, target, side.Scale(-1)) {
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

// canSidestep reports whether the bot can sidestep that way and still see its target.
func canSidestep(m *situation, target *seenEnemy, side geom.Vec) bool {
	to := m.me.Pos.Add(side.Scale(1.5))
	return m.floor().Walkable(m.me.Pos, to, m.me.Radius/2) && m.walls().Sees(to, target.pos)
}

// toShatter returns the nearest frozen enemy that the nova can reach before it thaws, or nil.
func toShatter(m *situation) *seenEnemy {
	for i := range m.enemies {
		enemy := &m.enemies[i]
		walk := enemy.pos.Dist(m.me.Pos) - m.me.Stats.NovaRadius - enemy.kind.Radius
		left := enemy.effects.Frozen - Reaction
		if enemy.inSight && m.me.Nova.Left < left && walk < min(maxShatterWalk, seconds(left)*m.me.Stats.Speed) &&
			m.floor().Walkable(m.me.Pos, m.me.Pos.Toward(enemy.pos, max(walk, 0)), m.me.Radius/2) {
			return enemy
		}
	}
	return nil
}
