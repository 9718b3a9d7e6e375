package ai

import (
	"math"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/internal/compact"
	"github.com/rimefall/rimefall/ai/internal/quick"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/levels/geom"
)

// The gaits of return_to_aggro and search.
const (
	returnGait Gait = 0.8
	searchGait Gait = 0.9
)

const turnRate = 7.3 // radians a second

// legs are the moving part of an agent.
type legs struct {
	// The movement intent, which lasts one tick.
	velocity geom.Vec
	gaze     compact.Vec // where to face; zero for the way it is going

	facing geom.Vec
	walker nav.Walker
	jam    jam

	heading       compact.Vec // the velocity that it wanted on the last tick
	paceRest      float32     // seconds that it still stands at a turn of its pacing
	post          int32       // the patrol point that it is heading for, or -1 before it has set out
	pacing        bool        // it has no room to circle
	backward      bool        // it is walking its patrol backward
	side          int8        // 1 or -1: the way it circles
	leavingHazard bool        // on this tick
	walking       bool        // it follows a path on this tick
}

func newLegs(p *Profile, r *bt.Rand) legs {
	return legs{facing: p.Facing, side: int8(2*r.IntN(2) - 1), post: -1}
}

// stop clears the movement intent.
func (l *legs) stop() {
	l.heading = compact.Of(l.velocity)
	l.velocity = geom.Vec{}
	l.gaze = compact.Vec{}
	l.walking = false
	l.leavingHazard = false
}

// legRate is the multiplier by which chill slows the legs: half as much as the weapon.
func (a *Agent) legRate() float64 { return float64((1 + a.Chill) / 2) }

// speed returns the agent's tiles a second at a gait.
func (a *Agent) speed(gait Gait) float64 {
	return float64(a.profile.Speed * float64(gait) * a.legRate())
}

// walkThroughJams walks toward goal like Walk, but keeps trying when other enemies
// block the way. It reports whether the agent is still on its way.
func (a *Agent) walkThroughJams(c *bt.Context, goal geom.Vec, gait Gait) bool {
	const closeEnough = 2 // tiles, beyond its radius
	progress := a.Walk(c, goal, gait)
	if progress != nav.Arrived {
		return progress == nav.Walking
	}
	jammed := a.legs.jam.stuck() && a.profile.Speed > 0
	return jammed && !a.Pos.Near(goal, a.profile.Radius+closeEnough)
}

// updateFacing turns the agent, for one tick, toward where it aims, looks or goes.
func (a *Agent) updateFacing(dt float64) {
	l := &a.legs
	var toward geom.Vec
	switch {
	case a.weapon.busy:
		toward = a.weapon.attack.aim.Full()
	case !l.gaze.IsZero():
		toward = l.gaze.Full()
	case a.senses.sees:
		toward = a.Pos.To(a.target.Pos)
	case !nearlyParallel(l.velocity, l.facing): // which spares most walkers a square root
		toward = l.velocity.Unit()
	}
	if !toward.IsZero() {
		// The cosine and sine of a small angle, by the first terms of their series.
		angle := quick.Min(float64(turnRate*dt), 1)
		l.facing = l.facing.TurnToward(toward, geom.V(1-float64(angle*angle/2), angle))
	}
}

// nearlyParallel reports whether v is zero, or points within about a degree of a direction of length 1.
func nearlyParallel(v, dir geom.Vec) bool { return math.Abs(dir.Cross(v)) <= dir.Dot(v)/64 }
