package ai

import (
	"math"
	"slices"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// Sidestep hops out of a stream of shots, after a tell.
func Sidestep(edits ...func(*SidestepParams)) Node {
	return sidestep.New(append(slices.Clip(edits), func(p *SidestepParams) { p.Place = p.Place.startingFrom("sidestep") })...)
}

// SidestepParams are the parameters of the node sidestep.
type SidestepParams struct {
	Tell     float64    `min:"0" max:"5" doc:"Seconds for which it stands first, showing where it will go."`
	Speed    float64    `min:"0" max:"30" doc:"Of the hop, in tiles a second. Chill slows it."`
	Cooldown float64    `min:"0" max:"600" doc:"Seconds from one tell to the next."`
	Place    PlaceQuery `doc:"Changes to the place query sidestep, such as {radius: 3}."`
}

type sidestepState struct {
	ReadyAt float64 `keep:"true"` // on the agent's clock
	To      geom.Vec
	Age     float64 // seconds
}

const (
	maxHopTime    = 0.4  // seconds, after which it gives up on a hop that a crowd holds back
	tooHurtToTell = 0.45 // the share of its health below which standing for the tell would be the end of it
	shotWarning   = 7    // tiles within which it notices a shot
)

var sidestep = bt.DefineTask("sidestep",
	"Once it has been hit and sees another shot coming, it shows where it will land and then hops out of the line of fire. Fails otherwise, during its cooldown, on ice, when badly hurt, and while it attacks or hides.",
	SidestepParams{Tell: 0.2, Speed: 11, Cooldown: 3, Place: PlaceQuery{Query: "sidestep"}},
	bt.Task[*Agent, SidestepParams, sidestepState]{Tick: tickSidestep})

func tickSidestep(a *Agent, c *bt.Context, p *SidestepParams, s *sidestepState) bt.Status {
	if s.Age == 0 {
		why := a.beginSidestep(c, p, s)
		if !why.IsZero() {
			return c.Fail(why)
		}
	}
	s.Age += c.Dt()
	a.StayAlert()
	if s.Age <= p.Tell {
		return bt.Running
	}
	if s.Age > p.Tell+maxHopTime || a.Pos.Near(s.To, atPlace) {
		return bt.Success
	}
	a.legs.velocity = a.Pos.To(s.To).Scale(p.Speed * a.legRate())
	return bt.Running
}

// beginSidestep chooses where to hop and shows the tell, or returns why not.
func (a *Agent) beginSidestep(c *bt.Context, p *SidestepParams, s *sidestepState) bt.Reason {
	switch {
	case !a.UnderFire():
		return notShotAt
	case c.Now() < s.ReadyAt:
		return resting.With(s.ReadyAt - c.Now())
	case a.Hiding():
		return makingForCover
	case a.weapon.busy:
		return attacking
	case a.Health < tooHurtToTell:
		return tooHurt
	case a.slippery(a.Pos):
		return slippery
	case !a.senses.sees || a.profile.Speed == 0 || !a.shotComing():
		return noShotComing
	}
	place, ok := a.FindPlace(c, p.Place)
	if !ok {
		s.ReadyAt = c.Now() + replanEvery
		return noPlace
	}
	s.ReadyAt = c.Now() + p.Cooldown
	s.To = place.At
	if body, ok := a.body.(SidestepTeller); ok {
		body.TellSidestep(place.At, p.Tell)
	}
	return bt.Reason{}
}

// shotComing reports whether a shot from the target's direction flies at the agent.
func (a *Agent) shotComing() bool {
	if a.surroundings.Scene == nil {
		return false
	}
	fromTarget := a.target.Pos.To(a.Pos)
	for _, shot := range a.surroundings.Scene.Shots(a.Pos, shotWarning) {
		course, offset := shot.Vel.Unit(), a.Pos.Sub(shot.Pos)
		onCourse := course.Dot(offset) > 0 && math.Abs(course.Cross(offset)) < a.profile.Radius+shot.Radius+shotWidth
		if onCourse && course.Dot(fromTarget) > 0 {
			return true
		}
	}
	return false
}
