package play

import "github.com/rimefall/rimefall/entities"

const ticksPerSecond = 60

// Hit-stop, in ticks.
const (
	hitStop     = 1
	killStop    = 3
	hurtStop    = 4 // when it is the player who is hit
	shatterStop = 6
	pullStop    = 8
	fitStop     = 4

	// Hit-stop is paid from a budget that each tick refills a little. A lone
	// shatter gets all of its pause, and a crowd can't bog the game down.
	stopBudget = 9
	stopRefill = 0.125
)

// A boss's turning points play in slow motion, which wears off over some seconds.
const (
	slowest     = 0.25 // of the usual speed
	phaseSlow   = 0.8
	victorySlow = 1.6
)

// pace decides when the world's next tick is due. Hit-stop, Insight and the
// game's speed all act here, so none of them can change what a tick does.
type pace struct {
	backlog float64 // ticks that are due and have not run
	stopped float64 // ticks of hit-stop left
	spent   float64 // of stopBudget
	slowed  float64 // seconds of slow motion left
}

// pass lets some seconds go by, with the world running at rate times its usual speed.
func (p *pace) pass(seconds, rate float64) {
	ticks := seconds * ticksPerSecond
	rate *= max(1-2*p.slowed, slowest)
	p.slowed = max(p.slowed-seconds, 0)
	still := min(ticks, p.stopped)
	p.stopped -= still
	p.backlog += (ticks - still) * rate
}

// rounding is less than any time that matters, and more than the error in a sum of frames.
const rounding = 1e-6

// due reports whether to run a tick now, and counts it as run.
func (p *pace) due() bool {
	if p.backlog < 1-rounding || p.stopped > rounding {
		return false
	}
	p.backlog = p.backlog - 1
	p.spent = max(p.spent-stopRefill, 0)
	return true
}

// observe starts the hit-stop or slow motion that a tick's events call for.
func (p *pace) observe(events []entities.Event) {
	want := 0
	for _, e := range events {
		switch {
		case e.Kind == entities.Phased:
			p.slowed = phaseSlow
		case e.Kind == entities.Died && e.Enemy != nil && e.Enemy.Boss():
			p.slowed = victorySlow
		case e.Kind == entities.CogPulled:
			want = max(want, pullStop)
			p.spent = 0 // the bolts that froze it must not have used up its pause
		case e.Kind == entities.CogFitted:
			want = max(want, fitStop)
		case e.Kind == entities.Shattered:
			want = max(want, shatterStop)
		case e.Kind == entities.Damaged && e.Faction == entities.Mage:
			want = max(want, hurtStop)
		case e.Kind == entities.Died && e.Faction == entities.Foundry:
			want = max(want, killStop)
		case e.Kind == entities.Damaged && e.Source == entities.PlayerID: // a brawl out of sight would be a stutter
			want = max(want, hitStop)
		}
	}
	// Only whole pauses are made: a string of clipped ones would observe like a low frame rate.
	if stop := float64(want); stop > 0 && p.spent+stop <= stopBudget {
		// On a slow display, ticks that are already due count towards the pause.
		skipped := min(stop, float64(int(p.backlog)))
		p.backlog = p.backlog - skipped
		p.stopped = stop - skipped
		p.spent = p.spent + stop
	}
}

// alpha returns how far the picture is from the last tick but one to the last.
func (p *pace) alpha() float64 { return min(max(p.backlog, 0), 1) }
