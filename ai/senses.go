package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/internal/compact"
	"github.com/rimefall/rimefall/levels/geom"
)

// Times in seconds.
const (
	noticeNear        = 0.12 // that a calm agent needs to notice a target beside it
	noticeFar         = 0.4  // and one at the edge of its sight
	suspicionFades    = 1.0  // from full suspicion to none
	trackingLasts     = 0.3  // after losing sight
	trackingUnderFire = 0.9
	unattendedLimit   = 2.0 // for which it stays alert when no behavior calls StayAlert
)

// epsilon absorbs rounding in comparisons.
const epsilon = 1e-9

// senses are what the agent perceives just now.
type senses struct {
	cone         float32 // the cosine of half the field of view
	alerted      bool    // not calm: it sees all round
	sees         bool
	tracking     bool  // it sees the target, did a moment ago, or hunts
	heardNoise   bool  // and has yet to react to it
	lastSighting int32 // the number of the squad's latest sighting that it knows of
	noise        compact.Vec
	suspicion    float32 // from 0 to 1, at which a calm agent notices the target
	unattended   float32 // seconds that it has been alert with no target and no call of StayAlert
	reportedAt   float32 // its clock when it last reported one
	unseen       float64 // seconds since it saw the target
}

func newSenses(p *Profile) senses {
	return senses{cone: float32(geom.Dir(min(p.FOV, 360) / 2).X), reportedAt: -reportEvery}
}

// perceive runs the senses for one tick, and writes what they find to the agent's memory.
func (a *Agent) perceive(dt float64) {
	s := &a.senses
	target := &a.target
	hunts := a.profile.Hunt && target.Present
	if a.UnderFire() {
		a.ageFire(dt)
	}
	if squad := a.squad(); squad != nil {
		a.listenTo(squad)
	}
	if s.heardNoise {
		a.heedNoise()
	}
	sees := a.inSightRange() && a.whyUnseen() == nil
	if !hunts {
		sees = a.notices(sees, dt)
	}
	if sees != s.sees {
		a.setSees(sees)
	}

	s.unseen += dt
	if s.sees {
		s.unseen = 0
	}
	wasTracking := s.tracking
	lasts := trackingLasts
	if !s.sees && a.UnderFire() {
		lasts = trackingUnderFire // since it then sees again at once, settled or not
	}
	onlyJustLost := wasTracking && (s.unseen <= lasts+epsilon || !a.settled())
	s.tracking = hunts || s.sees || onlyJustLost
	switch {
	case hunts && wasTracking:
		lastKnownKey.Set(a.board(), target.Pos)
	case hunts || s.sees:
		a.alert(a.Pos, target.Pos)
	}
	// A tree with no search or return_to_aggro must not leave it alert for ever.
	if s.alerted && !hunts && (!s.tracking || a.remembers(homewardKey)) {
		s.unattended += float32(dt)
		if s.unattended > unattendedLimit {
			a.calmDown()
		}
	}
	if s.sees {
		a.tellSquad(target.Pos)
	}
	if s.tracking && !wasTracking && !hunts && !a.remembers(homewardKey) {
		a.body.Show(Noticed)
	}
}

// Hear tells the agent of a noise, which it will go and look for.
func (a *Agent) Hear(noise geom.Vec) {
	a.senses.heardNoise = true
	a.senses.noise = compact.Of(noise)
}

// heedNoise makes the last noise a place to search, unless the agent is tracking its target.
func (a *Agent) heedNoise() {
	s := &a.senses
	if !s.tracking && !a.settled() {
		return // the noise keeps until it has settled
	}
	s.heardNoise = false
	if !s.tracking && !a.ignores(a.Pos, s.noise.Full(), 0) {
		a.alert(a.Pos, s.noise.Full())
	}
}

// notices builds up or fades a calm agent's suspicion, and reports whether it takes in the target on this tick.
func (a *Agent) notices(visible bool, dt float64) bool {
	s := &a.senses
	if s.alerted {
		return visible && (s.tracking || a.settled() || a.UnderFire() && !a.restless())
	}
	if !visible {
		s.suspicion = max(s.suspicion-float32(dt/suspicionFades), 0)
		return false
	}
	far := a.targetDistance() / max(a.profile.Sight, epsilon)
	s.suspicion = min(s.suspicion+float32(dt/geom.Lerp(noticeNear, noticeFar, far)), 1)
	return s.suspicion == 1 && a.settled()
}

func (a *Agent) setSees(sees bool) {
	a.senses.sees = sees
	visibleKey.Set(a.board(), sees)
}

// whyUnseen returns what keeps the target from the agent's eyes, or nil.
// The tests are in the order of their cost.
func (a *Agent) whyUnseen() *bt.Reason {
	target := &a.target
	switch {
	case !target.Present:
		return &nobodyThere
	case !a.inSightRange():
		return &outOfSight
	case a.outsideCone(target.Pos):
		return &outOfCone
	case !a.LineOfSight(a.Pos, target.Pos):
		return &wallInWay
	case a.ignores(a.Pos, target.Pos, a.weapon.reach()):
		return &beyondLeash
	}
	return nil
}

// Sight returns how far the agent sees. Whoever can hit it is never too far off to be seen.
func (a *Agent) Sight() float64 {
	if shot := float64(a.fire.longestShot); shot > a.profile.Sight {
		return shot
	}
	return a.profile.Sight
}

func (a *Agent) inSightRange() bool { return a.Pos.Near(a.target.Pos, a.Sight()) }

// outsideCone reports whether a calm agent faces away from a point. Any other sees all round.
func (a *Agent) outsideCone(p geom.Vec) bool {
	if a.senses.alerted || a.profile.Hunt {
		return false
	}
	const rounding = 1e-6
	return a.legs.facing.Dot(a.Pos.To(p)) < float64(a.senses.cone)-rounding
}

// whyNoTarget explains an agent that doesn't see the target.
func (a *Agent) whyNoTarget() bt.Reason {
	switch why := a.whyUnseen(); why {
	case nil:
		return notYet
	case &outOfSight:
		return outOfSight.With(a.targetDistance(), a.Sight())
	default:
		return *why
	}
}

// targetDistance returns how far away the target really is.
func (a *Agent) targetDistance() float64 { return a.Pos.Dist(a.target.Pos) }

// Sees reports whether the agent has the target in sight.
func (a *Agent) Sees() bool { return a.senses.sees }

// Suspicion returns how near a calm agent is to noticing the target, from 0 to 1.
func (a *Agent) Suspicion() float64 { return float64(a.senses.suspicion) }
