package ai

import (
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/levels/geom"
)

// An agent that is hit by someone whom it can't walk straight at makes a plan: to fight
// from a firing position, or to hide. take_cover tunes that choice and shows the hiding as
// a behavior of its own. chase, move_to_target and search follow the plan too, so
// that no tree leaves its enemy standing to be shot.

// firePlan is what an agent does about being shot.
type firePlan uint8

const (
	noPlan   firePlan = iota // its behaviors go on as usual
	fighting                 // it goes to a firing position, and keeps the target in range from there
	hiding                   // it goes to cover, and stays while the shooter does
	atBay                    // it can do neither, so it fires from as far as its shots carry
)

// underFire is what an agent knows of being hit. The places are on its blackboard, so that
// only those who are hit pay for them.
type underFire struct {
	left        float32 // seconds for which it still counts as under fire
	replanIn    float32 // seconds before it may plan again
	longestShot float32 // tiles, with knockRoom: it sees that far, and feels safe only further off
	struck      bool    // it was hit since it last planned
	plan        firePlan
}

var (
	shotFromKey = bt.NewPointKey[geom.Vec]("shot_from")
	placeKey    = bt.NewPointKey[geom.Vec]("planned_place") // the firing position or the cover of its plan
)

const (
	underFireLasts = 4.0 // seconds after a hit
	knockRoom      = 1.0 // tiles by which a hit may push it away
)

// UnderFire reports whether the agent was hit in the last four seconds, or still hides
// from whoever did that. Meanwhile its leash doesn't hold it.
func (a *Agent) UnderFire() bool { return a.fire.left > 0 }

// Hiding reports whether the agent is in cover from a shooter, or on its way there.
func (a *Agent) Hiding() bool { return a.fire.plan == hiding }

// IsUnderFire is the node under_fire.
func IsUnderFire() Node { return isUnderFire.New() }

var isUnderFire = bt.DefineCondition("under_fire",
	"Succeeds for 4 s after the enemy is hit, and while it hides from the shooter.",
	bt.None{}, func(a *Agent, c *bt.Context, _ *bt.None) bool { return c.Check(a.UnderFire(), notShotAt) })

// noteHit puts an agent that stands at pos under fire.
func (a *Agent) noteHit(pos, from geom.Vec) {
	f := &a.fire
	f.left = underFireLasts
	f.longestShot = max(f.longestShot, float32(pos.Dist(from)+knockRoom))
	f.struck = true
	shotFromKey.Set(a.board(), from)
}

// lashesOut reports whether the agent has only just been hit, and hasn't lately tried to attack.
// Then it needn't wait until it has settled.
func (a *Agent) lashesOut(dt float64) bool {
	const lately = 1.0 // seconds
	justHit := float64(a.fire.left) > underFireLasts-float64(1.5*dt)
	return justHit && a.weapon.now > a.weapon.releases+lately
}

// ageFire runs the timers of an agent that is under fire.
func (a *Agent) ageFire(dt float64) {
	f := &a.fire
	f.left -= float32(dt)
	f.replanIn -= float32(dt)
	switch {
	case f.left > 0:
	case a.settled():
		a.forgetFire()
	default:
		f.left = float32(dt)
	}
}

func (a *Agent) forgetFire() {
	a.fire = underFire{}
	shotFromKey.Delete(a.board())
	placeKey.Delete(a.board())
}

// threat returns where the agent believes its target to be, or its own place while it is calm.
func (a *Agent) threat() geom.Vec {
	if a.UnderFire() && !a.senses.tracking {
		from, _ := shotFromKey.Get(a.board())
		return from
	}
	if at, ok := a.LastKnown(); ok {
		return at
	}
	return a.Pos
}
