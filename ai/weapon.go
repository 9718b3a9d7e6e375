package ai

import (
	"slices"

	"github.com/rimefall/rimefall/ai/internal/compact"
	"github.com/rimefall/rimefall/ai/internal/quick"
)

// aimLock is the seconds before a release in which the aim stays put, so that a dodge works.
const aimLock = 10.0 / 60

// weapon is the agent's attacks and their clock. The clock runs on every tick,
// whatever the tree does, so leaving a branch can't reset a cooldown. Services
// and leaves only poll it.
type weapon struct {
	now           float64 // the clock, in seconds; the times below are on it
	restUntil     float64 // no wind-up begins before this
	wait          wait
	polledAt      float32
	longestRange  float32
	dependable    uint8 // how many of the abilities, from the first, it can count on
	waitsForMelee bool  // and not for a ranged turn

	// onSchedule is true if nothing but the cooldown has kept it from firing since the last
	// attack. The next then goes off exactly when it is due, even if its wind-up began late.
	onSchedule bool

	// The attack under way, if busy.
	busy     bool
	aimless  bool // it is not at the target, so only the node that began it moves it along
	byLeaf   bool // the node attack began it
	asked    bool // for its turn, on this tick; see TurnsByTarget
	attack   compactAttack
	spot     compact.Vec // that it aims at
	windup   float32     // seconds that the wind-up takes
	releases float64     // the end of the wind-up
	next     float64     // when the next volley goes, or a rush ends
	lapsesIn float64     // seconds until the attack is dropped, unless the tree polls it again

	due [MaxAbilities]float64 // when each may next go off; last, as most ticks don't read it
}

// compactAttack is an Attack in under half the memory.
type compactAttack struct {
	aim              compact.Vec
	progress         float32
	volley           int32
	ability          uint8
	locked, released bool
}

func (c *compactAttack) full() Attack {
	return Attack{
		Ability: int(c.ability), Aim: c.aim.Full(), Progress: float64(c.progress),
		Locked: c.locked, Released: c.released, Volley: int(c.volley),
	}
}

func newWeapon(p *Profile) (w weapon) {
	w.takeStock(p)
	return w
}

// takeStock finds the abilities that the agent can count on: its own, or with none, its cogs'.
// A cog's weapon may wait for something else than the target, such as a bell or a barrel.
func (w *weapon) takeStock(p *Profile) {
	own := slices.IndexFunc(p.Abilities, func(a Ability) bool { return cogTag.Matches(a.Tag) })
	if own <= 0 {
		own = len(p.Abilities)
	}
	w.dependable = uint8(own)
	w.longestRange = 0
	for _, a := range p.Abilities[:own] {
		w.longestRange = max(w.longestRange, float32(a.Range))
	}
}

// reach returns the longest range of the abilities that it can count on.
func (w *weapon) reach() float64 { return float64(w.longestRange) }

// Attack returns the attack that is winding up or going off.
func (a *Agent) Attack() (Attack, bool) { return a.weapon.attack.full(), a.weapon.busy }

// Attacking reports whether an attack is winding up or going off.
func (a *Agent) Attacking() bool { return a.weapon.busy }

// EndAttack cuts short an attack that has been released, as when a rush meets a wall.
func (a *Agent) EndAttack() {
	w := &a.weapon
	if w.busy && w.attack.released {
		w.busy = false
		w.restUntil = w.now + a.ability().Recover
	}
}

// Readiness returns how far the weapon has come toward its next attack, from 0 to 1.
func (a *Agent) Readiness() (best float64) {
	for i := range a.profile.Abilities {
		best = max(best, a.readiness(i))
	}
	return best
}

func (a *Agent) readiness(i int) float64 {
	return quick.Max(1-a.cooldownLeft(i)/quick.Max(a.profile.Abilities[i].Cooldown, epsilon), 0)
}

// cooldownLeft returns the seconds until ability i can go off.
func (a *Agent) cooldownLeft(i int) float64 {
	w := &a.weapon
	left := w.due[i] - w.now
	if w.restUntil > w.now {
		left = quick.Max(left, w.restUntil-w.now+a.windup(i))
	}
	return quick.Max(left, 0)
}

// windup returns the seconds that ability i winds up. It never takes the whole of a short cooldown.
func (a *Agent) windup(i int) float64 {
	const maxShare = 0.6
	ability := &a.profile.Abilities[i]
	return quick.Min(ability.Windup, maxShare*ability.Cooldown)
}

// ability returns the ability of the latest attack.
func (a *Agent) ability() *Ability { return &a.profile.Abilities[a.weapon.attack.ability] }

// weaponRate is the speed of the weapon's clock: this is where chill slows the rate of fire.
func (a *Agent) weaponRate() float64 { return float64(a.Chill * a.surroundings.Pace) }

// cancel drops the attack under way.
func (w *weapon) cancel() {
	w.busy = false
	w.onSchedule = false
}

// runWeaponClock runs the weapon's clock for one tick.
func (a *Agent) runWeaponClock(dt float64) { a.weapon.now += float64(dt * a.weaponRate()) }

// continueAttack carries on the attack under way for one tick.
func (a *Agent) continueAttack(dt float64) {
	w := &a.weapon
	w.lapsesIn -= dt
	ability := a.ability()
	switch {
	case !w.attack.released && w.lapsesIn < 0:
		w.cancel() // the branch that began it is no longer active
	case !w.attack.released:
		w.attack.progress = float32(min(1-(w.releases-w.now)/max(float64(w.windup), epsilon), 1))
		w.attack.locked = w.releases-w.now <= aimLock+epsilon
		a.aim(!w.attack.locked)
	case ability.Duration > 0:
		// A rush keeps time with the legs, not the weapon, so it always covers the same ground.
		w.next += float64(dt * (a.weaponRate() - a.legRate()))
		if w.lapsesIn < 0 || w.now >= w.next {
			a.EndAttack()
		}
	case !a.senses.sees:
		a.EndAttack()
	case w.now >= w.next-epsilon:
		if ability.Lead > 0 {
			a.aim(true)
		}
		a.fireVolley()
	}
}

// aim points the attack at its spot, which may first follow the target.
func (a *Agent) aim(follow bool) {
	w := &a.weapon
	ability := a.ability()
	target := &a.target
	if follow && a.senses.sees {
		w.spot = compact.Of(target.Pos)
		if ability.Lead > 0 && ability.Speed > 0 {
			w.spot = compact.Of(target.Pos.Add(target.Vel.Scale(ability.Lead * a.targetDistance() / ability.Speed)))
		}
	}
	if dir := a.Pos.To(w.spot.Full()); !dir.IsZero() {
		w.attack.aim = compact.Of(dir)
	}
}

// beginWindup winds up ability i.
func (a *Agent) beginWindup(i int) {
	w := &a.weapon
	w.releases = max(w.due[i], w.now+a.windup(i))
	if w.onSchedule && int(w.attack.ability) == i && a.profile.Abilities[i].Recover == 0 {
		w.releases = w.due[i]
	}
	w.windup = float32(w.releases - w.now)
	w.busy = true
	w.aimless = false
	w.byLeaf = false
	w.attack = compactAttack{ability: uint8(i), aim: compact.Of(a.legs.facing)}
	a.aim(true)
	a.askForTurn()
	a.body.Show(WindingUp)
}

// release ends the wind-up. The poll that releases it may be up to maxLate seconds late.
// That is taken off the next cooldown, so the rate of fire doesn't depend on the polling.
func (a *Agent) release(maxLate float64) {
	w := &a.weapon
	ability := a.ability()
	w.due[w.attack.ability] = max(w.releases, w.now-maxLate) + ability.Cooldown
	w.onSchedule = true
	w.next = w.now
	w.attack.progress = 1
	w.attack.locked = true
	w.attack.released = true
	a.fireVolley()
}

func (a *Agent) fireVolley() {
	w := &a.weapon
	ability := a.ability()
	a.body.Strike(w.attack.full())
	w.attack.volley++
	w.next += ability.Gap + ability.Duration
	if ability.Duration == 0 && int(w.attack.volley) >= ability.Volleys {
		a.EndAttack()
	}
}
