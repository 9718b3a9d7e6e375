package ai

import "github.com/rimefall/rimefall/levels/geom"

// aimLock is the seconds before a release in which the aim stays put, so that a dodge works.
const aimLock = 10.0 / 60

// weapon is the agent's attacks and their clock. The clock runs on every tick,
// whatever the tree does, so leaving a branch can't reset a cooldown. Services
// and leaves only poll it.
type weapon struct {
	reach float64 // the longest range
	now   float64
	due   [MaxAbilities]float64 // when each may next go off
	rest  float64               // no wind-up begins before this
	wait  wait

	// The next attack keeps the beat of the last if it has been able to fire ever since.
	steady   bool
	polledAt float64

	busy            bool
	attack          Attack
	spot            geom.Vec // that it aims at
	began, releases float64
	next            float64 // when the next volley goes, or a rush ends
	lease           float64 // seconds for which the attack goes on if nobody tends it
}

func newWeapon(p *Profile) (w weapon) {
	for _, a := range p.Abilities {
		w.reach = max(w.reach, a.Range)
	}
	return w
}

// Attack returns the attack that is winding up or going off.
func (a *Agent) Attack() (Attack, bool) { return a.weapon.attack, a.weapon.busy }

// EndAttack cuts short an attack that has been released, as when a rush meets a wall.
func (a *Agent) EndAttack() {
	if w := &a.weapon; w.busy && w.attack.Released {
		w.busy, w.rest = false, w.now+a.ability().Recover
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
	return max(1-a.cooldownLeft(i)/max(a.profile.Abilities[i].Cooldown, epsilon), 0)
}

// cooldownLeft returns the seconds until ability i can go off.
func (a *Agent) cooldownLeft(i int) float64 {
	w := &a.weapon
	left := w.due[i] - w.now
	if w.rest > w.now {
		left = max(left, w.rest-w.now+a.windup(i))
	}
	return max(left, 0)
}

// windup never takes up the whole of a short cooldown.
func (a *Agent) windup(i int) float64 {
	const most = 0.6
	ability := &a.profile.Abilities[i]
	return min(ability.Windup, most*ability.Cooldown)
}

func (a *Agent) ability() *Ability { return &a.profile.Abilities[a.weapon.attack.Ability] }

// weaponRate is the speed of the weapon's clock: this is where chill slows the rate of fire.
func (a *Agent) weaponRate() float64 { return float64(a.Chill * a.around.Pace) }

func (w *weapon) drop() { w.busy, w.steady = false, false }

// windWeapon runs the clock for one tick, and carries on the attack under way.
func (a *Agent) windWeapon(dt float64) {
	w := &a.weapon
	w.now += float64(dt * a.weaponRate())
	if !w.busy {
		return
	}
	w.lease -= dt
	switch ability := a.ability(); {
	case !w.attack.Released && w.lease < 0:
		w.drop() // the branch that began it is no longer active
	case !w.attack.Released:
		w.attack.Progress = min((w.now-w.began)/max(w.releases-w.began, epsilon), 1)
		w.attack.Locked = w.releases-w.now <= aimLock+epsilon
		a.aim(!w.attack.Locked)
	case ability.Duration > 0:
		// A rush keeps time with the legs, not the weapon, so it always covers the same ground.
		if w.next += float64(dt * (a.weaponRate() - a.legRate())); w.lease < 0 || w.now >= w.next {
			a.EndAttack()
		}
	case !a.senses.sees:
		a.EndAttack()
	case w.now >= w.next-epsilon:
		if ability.Lead > 0 {
			a.aim(true)
		}
		a.volley()
	}
}

// aim points the attack at its spot, which may first follow the target.
func (a *Agent) aim(follow bool) {
	w, ability, target := &a.weapon, a.ability(), &a.around.Target
	if follow && a.senses.sees {
		w.spot = target.Pos
		if ability.Lead > 0 && ability.Speed > 0 {
			w.spot = target.Pos.Add(target.Vel.Scale(ability.Lead * a.distance() / ability.Speed))
		}
	}
	if dir := a.Pos.To(w.spot); !dir.IsZero() {
		w.attack.Aim = dir
	}
}

// begin winds up ability i.
func (a *Agent) begin(i int) {
	w := &a.weapon
	w.began, w.releases = w.now, max(w.due[i], w.now+a.windup(i))
	if w.steady && w.attack.Ability == i && a.profile.Abilities[i].Recover == 0 {
		w.releases = w.due[i]
	}
	w.busy, w.attack = true, Attack{Ability: i, Aim: a.legs.facing}
	a.aim(true)
	a.around.Turns.take(a.ability().Turn)
	w.wait = wait{}
	a.body.Show(WindingUp)
}

// release ends the wind-up. A poll comes up to late after its time, and that is
// taken off the next cooldown, so the rate of fire doesn't depend on the polling.
func (a *Agent) release(late float64) {
	w, ability := &a.weapon, a.ability()
	w.due[w.attack.Ability] = max(w.releases, w.now-late) + ability.Cooldown
	w.steady, w.next = true, w.now
	w.attack.Progress, w.attack.Locked, w.attack.Released = 1, true, true
	a.volley()
}

func (a *Agent) volley() {
	w, ability := &a.weapon, a.ability()
	a.body.Strike(w.attack)
	w.attack.Volley++
	w.next += ability.Gap + ability.Duration
	if ability.Duration == 0 && w.attack.Volley >= ability.Volleys {
		a.EndAttack()
	}
}
