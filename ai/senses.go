package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// Times in seconds.
const (
	noticeNear, noticeFar = 0.12, 0.4 // that a calm agent needs, beside the target and at the edge of its sight
	suspicionFades        = 1.0
	trackingLasts         = 0.3 // after losing sight
	patience              = 2.0 // for which it stays alert when no behavior does anything about it
	epsilon               = 1e-9
)

// senses are what the agent perceives just now.
type senses struct {
	cone      float64 // the cosine of half the field of view
	alerted   bool    // not calm: it sees all round
	sees      bool
	tracking  bool // it sees the target, did a moment ago, or hunts
	ringing   bool // it has heard a noise that it has yet to heed
	noise     geom.Vec
	suspicion float64
	unseen    float64 // seconds since it saw the target
	neglect   float64 // seconds that it has been alert with no behavior minding
	squadNews int     // the number of its squad's latest sighting
	toldSquad float64 // its clock when it last reported one
}

func newSenses(p *Profile) senses {
	return senses{cone: geom.Dir(min(p.FOV, 360) / 2).X, toldSquad: -reportEvery}
}

func (a *Agent) perceive(dt float64) {
	s, target := &a.senses, &a.around.Target
	hunts := a.profile.Hunt && target.Present
	a.listenToSquad()
	a.listen()
	a.see(a.look(hunts, dt))

	was := s.tracking
	if s.unseen += dt; s.sees {
		s.unseen = 0
	}
	s.tracking = hunts || s.sees || was && (s.unseen <= trackingLasts+epsilon || !a.settled())
	switch {
	case hunts && was:
		lastKnownKey.Set(a.board(), target.Pos)
	case hunts || s.sees:
		a.alert(a.Pos, target.Pos)
	}
	// A tree with no search or return_to_aggro must not leave it alert for ever.
	if s.alerted && !hunts && (!s.tracking || a.is(homewardKey)) {
		if s.neglect += dt; s.neglect > patience {
			a.calm()
		}
	}
	if s.sees {
		a.tellSquad(target.Pos)
	}
	if s.tracking && !was && !hunts && !a.is(homewardKey) {
		a.body.Show(Noticed)
	}
}

// Hear tells the agent of a noise, which it will go and look for.
func (a *Agent) Hear(noise geom.Vec) { a.senses.ringing, a.senses.noise = true, noise }

func (a *Agent) listen() {
	s := &a.senses
	if !s.ringing || !s.tracking && !a.settled() {
		return
	}
	if s.ringing = false; !s.tracking && !a.ignores(a.Pos, s.noise, 0) {
		a.alert(a.Pos, s.noise)
	}
}

// look reports whether the agent sees the target on this tick.
func (a *Agent) look(hunts bool, dt float64) bool {
	s := &a.senses
	visible := a.whyUnseen().IsZero()
	if hunts {
		return visible
	}
	if s.alerted {
		return visible && (s.tracking || a.settled())
	}
	if !visible {
		s.suspicion = max(s.suspicion-float64(dt/suspicionFades), 0)
		return false
	}
	far := a.distance() / max(a.profile.Sight, epsilon)
	s.suspicion = min(s.suspicion+dt/geom.Lerp(noticeNear, noticeFar, far), 1)
	return s.suspicion == 1 && a.settled()
}

func (a *Agent) see(sees bool) {
	if sees != a.senses.sees {
		a.senses.sees = sees
		visibleKey.Set(a.board(), sees)
	}
}

var (
	nobodyThere = bt.NewReason("nobody to see")
	outOfSight  = bt.NewReason("%.1f tiles, sight %g")
	outOfCone   = bt.NewReason("outside its cone")
	wallInWay   = bt.NewReason("wall in the way")
	beyondLeash = bt.NewReason("beyond its leash")
	notYet      = bt.NewReason("hasn't noticed yet")
)

// whyUnseen returns what keeps the target from the agent's eyes, if anything.
// The tests are in the order of their cost.
func (a *Agent) whyUnseen() bt.Reason {
	target := &a.around.Target
	switch {
	case !target.Present:
		return nobodyThere
	case !a.Pos.Near(target.Pos, a.profile.Sight):
		return outOfSight
	case !a.senses.alerted && !a.profile.Hunt && a.legs.facing.Dot(a.Pos.To(target.Pos)) < a.senses.cone-epsilon:
		return outOfCone
	case !a.around.Walls.Sees(a.Pos, target.Pos):
		return wallInWay
	case a.ignores(a.Pos, target.Pos, a.weapon.reach):
		return beyondLeash
	}
	return bt.Reason{}
}

// whyNoTarget explains an agent that doesn't see the target.
func (a *Agent) whyNoTarget() bt.Reason {
	switch why := a.whyUnseen(); {
	case why.IsZero():
		return notYet
	case why.Is(outOfSight):
		return why.With(a.distance(), a.profile.Sight)
	default:
		return why
	}
}

// distance returns how far away the target really is.
func (a *Agent) distance() float64 { return a.Pos.Dist(a.around.Target.Pos) }

// Mood is an agent's state of mind, as the player is shown it.
type Mood uint8

// The moods.
const (
	Calm      Mood = iota
	Puzzled        // it has a lead, and doesn't see the target
	Returning      // it has given up
	Hostile
)

// Mood returns the agent's state of mind.
func (a *Agent) Mood() Mood {
	switch {
	case !a.senses.alerted:
		return Calm
	case a.senses.tracking && !a.is(homewardKey):
		return Hostile
	case a.is(leadKey):
		return Puzzled
	}
	return Returning
}

// Sees reports whether the agent has the target in sight.
func (a *Agent) Sees() bool { return a.senses.sees }

// Suspicion returns how near a calm agent is to noticing the target, from 0 to 1.
func (a *Agent) Suspicion() float64 { return a.senses.suspicion }
