package worldtest

import (
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// Run is a world with a record of what happened in it. Its own methods add to the
// record, and fail the test when a command is rejected; World.Step does neither.
type Run struct {
	*world.World
	Tracks  map[int]Track    // by the enemy's id
	Trail   []geom.Vec       // the player's position after each tick
	History []entities.Event // of all ticks

	t testing.TB
}

// Walk returns the input that moves and aims the player along (x, y).
func Walk(x, y float64) world.Input { return world.NewInput(geom.V(x, y), geom.V(x, y), 0) }

// Hold runs for some ticks with the same input.
func (r *Run) Hold(ticks int, in world.Input) *Run {
	r.t.Helper()
	for range ticks {
		r.Step(in)
		if err := r.Rejected(); err != nil {
			r.t.Fatal(err)
		}
		r.record()
	}
	return r
}

func (r *Run) record() {
	r.Trail = append(r.Trail, r.Player().Pos)
	r.History = append(r.History, r.Events()...)
	for _, e := range r.Enemies() {
		m := Moment{
			Tick:     r.Tick(),
			Pos:      e.Pos,
			Speed:    e.Pos.Dist(e.Prev) * entities.TicksPerSecond,
			Behavior: e.Mind.Behavior(),
			Fired:    e.Fired,
		}
		brain := e.Mind.Brain()
		if len(brain.Tree().Services()) > 0 {
			m.Status = brain.Service(0).Status.String()
		}
		r.Tracks[e.ID] = append(r.Tracks[e.ID], m)
	}
}

// Wait runs for some ticks with no input.
func (r *Run) Wait(ticks int) *Run {
	r.t.Helper()
	return r.Hold(ticks, world.Input{})
}

// Until runs until done reports true, and fails the test if that takes 30 seconds of the world's time.
func (r *Run) Until(what string, done func() bool) {
	r.t.Helper()
	deadline := r.Tick() + entities.Ticks(30)
	for !done() {
		if r.Tick() >= deadline {
			r.t.Fatalf("still waiting after 30 seconds until %s", what)
		}
		r.Wait(1)
	}
}

// Do runs one tick with some commands.
func (r *Run) Do(commands ...world.Command) {
	r.t.Helper()
	r.Hold(1, world.Input{Commands: commands})
}

// Afflict runs one tick that puts an effect on every enemy. The effect is named as for ai.ParseEffect.
func (r *Run) Afflict(effect string, seconds, multiplier float64) {
	r.t.Helper()
	r.Do(world.Command{Do: world.Afflict, Name: effect, Seconds: seconds, Amount: multiplier})
}

// Use presses buttons for one tick, aiming at a point.
func (r *Run) Use(buttons world.Buttons, at geom.Vec) {
	r.t.Helper()
	r.Hold(1, world.NewInput(geom.Vec{}, at.Sub(r.Player().Pos), buttons))
}

// Count returns how many events of a kind the History holds.
func (r *Run) Count(kind entities.EventKind) (n int) {
	for _, e := range r.History {
		if e.Kind == kind {
			n++
		}
	}
	return n
}
