package bot

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/levels/geom"
)

// The reader judges a cog by its row and by the forecast, and never by its name, so it
// also uses those of a mod. Worth is counted in points of damage that it needn't deal itself.
const (
	worthOfHealth   = 8   // a point of the player's own
	worthOfHit      = 1.5 // a point that the forecast shows it lose; it will probably dodge
	worthOfFreeze   = 2   // the rest of a freeze, which opening the enemy ends
	worthOfGrudge   = 4   // an enemy that turns from the player to another enemy
	worthOfMechanic = 10  // taking away the cog that mends and refits
	worthOfRare     = 25  // a rare cog in the hand
	brawlGoesOn     = 2   // times the damage that the forecast shows enemies do to each other
	wornHits        = 0.3 // the share of a worn cog's shots that count
	brawlRange      = 7   // tiles within which a rewired enemy finds someone to hurt
)

// effort returns the damage that it would still take to be rid of a frozen enemy.
func effort(m *situation, e *entities.Enemy) float64 {
	if e.Cracked() || harmless(e) {
		return 0
	}
	left := e.Health + armourEffort(m, e)
	if e.Tempered {
		return 2 * left
	}
	stats := &m.me.Stats
	if m.me.Nova.Ready() && e.Pos.Near(m.me.Pos, stats.NovaRadius+e.Radius) {
		left -= stats.ShatterDamage
	}
	return max(left, 0)
}

// armourEffort returns the damage of the player's that it would take to break an enemy's armour.
func armourEffort(m *situation, e *entities.Enemy) float64 {
	const leastShare = 0.05 // for tables in which it feels none
	return float64(e.Armour) / max(m.world.Rules().Rewiring.ArmourShare, leastShare)
}

// harmless reports whether an enemy needn't be killed.
func harmless(e *entities.Enemy) bool { return e.Disarmed() || e.Side == entities.Mage }

// worthPulled returns what an enemy's being without a cog is worth.
func worthPulled(m *situation, e *entities.Enemy, cog *entities.Cog) float64 {
	rules := m.world.Rules()
	weapons := 0
	for _, name := range e.Cogs() {
		if hurts(rules.Cog(name)) {
			weapons++
		}
	}
	staysUnarmed := hurts(cog) && !mechanicInView(m, e)
	if staysUnarmed && weapons == 1 && !e.Kind.Boss() {
		return effort(m, e) - worthOfFreeze
	}
	healed := min(float64(rules.Rewiring.PullLeaves*e.MaxHealth), rules.Rewiring.FitHeals) - e.Health
	worth := -costOfThawing(m, e, healed)
	if staysUnarmed {
		worth += effort(m, e) / float64(2*weapons)
	}
	if e.Kind.Boss() && slices.Contains(e.Kind.Cogs, cog.Name) {
		worth += float64(rules.Rewiring.BossPull * e.MaxHealth)
	}
	if cog.Armour > 0 && rules.Rewiring.ArmourShare > 0 {
		worth += min(cog.Armour, float64(e.Armour)) / rules.Rewiring.ArmourShare
	}
	if restores(cog) {
		worth += worthOfMechanic
	}
	return worth
}

// hurts reports whether a cog is a weapon in the enemy that has it.
func hurts(cog *entities.Cog) bool {
	return cog.Arms() || cog.Weapon != nil && cog.Weapon.Damage > 0 && !cog.Dormant
}

// restores reports whether a cog undoes the player's work: it refits the disarmed, or rebuilds the fallen.
func restores(cog *entities.Cog) bool { return cog.Refits || rebuilds(cog) }

func rebuilds(cog *entities.Cog) bool {
	return cog.Weapon != nil && cog.Weapon.Form == entities.Rebuild
}

// holds reports whether an enemy has a cog of some sort that the player didn't fit.
func holds(rules *entities.Rules, e *entities.Enemy, sort func(*entities.Cog) bool) bool {
	return slices.ContainsFunc(e.Cogs(), func(name string) bool { return sort(rules.Cog(name)) && !e.IsFitted(name) })
}

func rare(cog *entities.Cog) bool { return cog.Rare }

// worthFitted returns what fitting a cog is worth, besides what a forecast is long enough to show.
func worthFitted(m *situation, e *entities.Enemy, cog *entities.Cog) float64 {
	spent := worthInHand(m, cog) / 3 // cogs don't outlast the level, and others will come
	company := float64(min(neighbours(m, e), 4))
	if cog.Turns && !e.Kind.Boss() {
		return float64(cog.Seconds/2*company) - spent
	}
	if rebuilds(cog) {
		wrecks := len(m.world.Surroundings().Scene.Wrecks(e.Pos, brawlRange))
		spent -= float64(min(float64(wrecks), company) * 2 * worthOfGrudge)
	}
	if cog.Weapon != nil && cog.Weapon.Recoil >= e.MaxHealth { // it destroys itself
		return effort(m, e) + float64(cog.Weapon.Wreck/2*company) - spent - worthOfFreeze
	}
	healed := min(e.MaxHealth-e.Health, m.world.Rules().Rewiring.FitHeals)
	if e.Disarmed() && cog.Weapon != nil {
		healed = e.MaxHealth / 2 // it has to be dealt with again, unless the brawl does that
	}
	return -costOfThawing(m, e, healed) - spent
}

// hopeFitted returns the most that a preview of a fitted cog is likely to show.
func hopeFitted(m *situation, e *entities.Enemy, cog *entities.Cog) float64 {
	if cog.Weapon == nil && !cog.Turns {
		return hopeKeptAway(m, e, cog)
	}
	company := neighbours(m, e)
	if slices.ContainsFunc(m.barrels, func(b geom.Vec) bool { return b.Near(e.Pos, brawlRange) }) {
		company++
	}
	return float64(float64(company*3*worthOfGrudge) * lasting(cog))
}

// lasting scales what a preview shows of a cog. One that burns out is strong, and acts for all of its time.
func lasting(cog *entities.Cog) float64 {
	const perSecond = 0.125
	return 1 + float64(perSecond*cog.Seconds)
}

// hopeKeptAway returns what it is worth if a change to where an enemy walks takes it out of the fight.
func hopeKeptAway(m *situation, e *entities.Enemy, cog *entities.Cog) float64 {
	shoots := slices.ContainsFunc(e.Abilities(), func(a *entities.Ability) bool { return a.Form == entities.Shot })
	if shoots || cog.Weapon != nil || cog.Branch == nil {
		return 0
	}
	return effort(m, e)
}

// worthKeptAway returns what it is worth if a preview shows an enemy out of its attacks' range, and not coming back.
func worthKeptAway(m *situation, f *foresight.Forecast, e *entities.Enemy) float64 {
	then := f.Future().Enemy(e.ID)
	if then == nil || brawling(then) || then.Effects.Frozen > 0 {
		return 0
	}
	me := f.Future().Player().Pos
	inRange := slices.ContainsFunc(then.Abilities(), func(a *entities.Ability) bool { return then.Pos.Near(me, a.Range) })
	if inRange || then.Pos.Dist(me) < e.Pos.Dist(me)-safeMargin {
		return 0
	}
	const forGood = 0.75 // the chance that it needn't be killed after all
	return float64(forGood * (effort(m, e) + max(then.Health-e.Health, 0)))
}

// costOfThawing returns what it costs to open an enemy that will fight on, and that gains some health by it.
func costOfThawing(m *situation, e *entities.Enemy, healed float64) float64 {
	if e.Tempered {
		return max(healed, 0) // nothing could have been done to it while frozen
	}
	forgone := max(e.Health-effort(m, e), 0) // by not shattering it
	if harmless(e) {
		forgone = 0
	}
	return worthOfFreeze + max(healed, 0) + forgone
}

// worthInHand returns what a cog may be worth later.
func worthInHand(m *situation, cog *entities.Cog) float64 {
	switch {
	case cog.Rare:
		return worthOfRare
	case cog.Wearable() && cog.Wear.Heal > 0:
		return float64(cog.Wear.Uses) * cog.Wear.Heal * worthOfHealth / 2
	case rebuilds(cog):
		return worthOfMechanic
	case cog.Weapon == nil:
		return 1
	}
	return max(cog.Weapon.Wreck, cog.Weapon.Damage*m.world.Rules().Rewiring.FriendlyFire, worthOfGrudge)
}

// worthCarried returns what taking a cog adds to the hand, which may have to drop its oldest.
func worthCarried(m *situation, cog *entities.Cog) float64 {
	worth := worthInHand(m, cog)
	hand := m.me.Hand()
	if slices.Contains(hand, cog.Name) {
		worth /= 2
	}
	if len(hand) >= m.me.HandSize() {
		worth -= worthInHand(m, m.world.Rules().Cog(hand[0]))
	}
	return worth
}

// worthWorn returns what wearing a cog adds to wearing the present one. It is 0 for one that can't be worn.
func worthWorn(m *situation, cog *entities.Cog) float64 {
	if !cog.Wearable() {
		return 0
	}
	worth := worthOfUses(m, cog, cog.Wear.Uses)
	if worn := m.me.Worn; worn.Cog != "" {
		worth -= float64(2 * worthOfUses(m, m.world.Rules().Cog(worn.Cog), worn.Uses)) // waiting wastes neither
	}
	return worth
}

func worthOfUses(m *situation, cog *entities.Cog, uses int) float64 {
	if cog.Wear.Heal > 0 {
		return float64(min(float64(uses)*cog.Wear.Heal, m.me.MaxHealth-m.me.Health) * worthOfHealth)
	}
	perUse := cog.Wear.Damage + float64(2*cog.Weapon.Chill)
	if cog.Weapon.Count > 1 {
		perUse *= 2 // of a fan, few hit
	}
	return float64(float64(uses) * perUse * wornHits)
}

// worthOfFuture returns how good a forecast is for the player, who has an enemy open.
func worthOfFuture(m *situation, f *foresight.Forecast, opened int) float64 {
	worth := -float64(worthOfHit * f.Tally().PlayerDamage)
	for _, e := range f.Events {
		switch {
		case e.Kind == entities.Infighting:
			worth += float64(brawlGoesOn * e.Amount)
		case e.Kind == entities.Froze && e.ID != opened:
			worth += worthOfGrudge
		}
	}
	for i := range m.enemies {
		e := f.Future().Enemy(m.enemies[i].id)
		if e == nil {
			continue
		}
		worth -= armourEffort(m, e)
		if brawling(e) {
			worth += worthOfGrudge
		}
	}
	return worth
}

// brawling reports whether an enemy has turned on another.
func brawling(e *entities.Enemy) bool {
	foe, ok := e.Mind.Grudge()
	return ok && foe != entities.PlayerID && !e.Disarmed()
}

// neighbours counts the enemies on the screen that an enemy could be set against.
func neighbours(m *situation, e *entities.Enemy) (count int) {
	for i := range m.enemies {
		other := &m.enemies[i]
		if other.id != e.ID && !other.harmless && other.pos.Near(e.Pos, brawlRange) && m.walls().Sees(e.Pos, other.pos) {
			count++
		}
	}
	return count
}

// mechanicInView reports whether someone on the screen would give an enemy its weapons back.
func mechanicInView(m *situation, e *entities.Enemy) bool {
	return slices.ContainsFunc(m.enemies, func(other seenEnemy) bool { return other.refits && other.id != e.ID })
}
