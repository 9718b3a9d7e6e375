package replay

import (
	"fmt"
	"image"
	"runtime/debug"

	"github.com/rimefall/rimefall/game/world"
)

// Mismatch is the error for a state whose hash is not the recorded one.
type Mismatch struct {
	Tick          int
	Recorded, Got uint64
}

func (m *Mismatch) Error() string {
	agreed := ""
	if m.Tick > 0 {
		agreed = fmt.Sprintf(" (it agreed at tick %d)", (secondOf(m.Tick)-1)*ticksPerSecond)
	}
	return fmt.Sprintf("the state first differs at tick %d%s: the recording has the hash %016x, and this build comes to %016x",
		m.Tick, agreed, m.Recorded, m.Got)
}

// Crash is the error for a panic in the simulation.
type Crash struct {
	Tick  int
	Value any
	Stack []byte
}

func (c *Crash) Error() string {
	return fmt.Sprintf("the simulation crashes at tick %d: %v", c.Tick, c.Value)
}

// recoverCrash is deferred, and turns a panic into a *Crash.
func recoverCrash(tick int, err *error) {
	if v := recover(); v != nil {
		*err = &Crash{tick, v, debug.Stack()}
	}
}

// Verify simulates the run again, up to the first hash that differs. It returns
// the world as it got to, if it could be made. With an error this build doesn't
// come to the recorded run, and only the views show that.
func (r *Recording) Verify() (*world.World, error) {
	w, err := r.Start()
	for err == nil && w.Tick() < r.Ticks() {
		err = r.Step(w)
	}
	return w, err
}

// Start returns the world at tick 0, and checks it. Under other rules it returns OtherRules.
func (r *Recording) Start() (w *world.World, err error) {
	if r.otherRules != nil {
		return nil, r.otherRules
	}
	defer recoverCrash(0, &err)
	w, err = world.New(r.Config)
	if err != nil {
		return nil, fmt.Errorf("this build can't start the run: %w", err)
	}
	return w, r.check(w)
}

// Step takes a world from Start one tick on, and checks it wherever there is a hash. The run must have a tick left.
func (r *Recording) Step(w *world.World) (err error) {
	defer recoverCrash(w.Tick()+1, &err)
	w.Step(r.Inputs[w.Tick()])
	return r.check(w)
}

func (r *Recording) check(w *world.World) error {
	enemies := len(w.Enemies()) + len(w.Marks())
	shots := len(w.Projectiles())
	if enemies > maxEnemies || shots > maxShots {
		return fmt.Errorf("tick %d has %d enemies and %d shots, and the limits of a replay are %d and %d",
			w.Tick(), enemies, shots, maxEnemies, maxShots)
	}
	if len(w.Enemies()) > maxEnemiesPerTile && tooDense(w) {
		return fmt.Errorf("tick %d has enemies piled past the limit of a replay, which is as dense as %d on one tile",
			w.Tick(), maxEnemiesPerTile)
	}
	if recorded, ok := r.hashAt(w.Tick()); ok {
		if got := w.Hash(); got != recorded {
			return &Mismatch{w.Tick(), recorded, got}
		}
	}
	return nil
}

// tooDense reports whether more pairs of enemies share a tile than the limit would make on a single one.
func tooDense(w *world.World) bool {
	onTile := map[image.Point]int{}
	pairs := 0
	for _, e := range w.Enemies() {
		tile := image.Pt(e.Pos.Tile())
		pairs += onTile[tile]
		onTile[tile]++
	}
	return pairs > maxEnemiesPerTile*maxEnemiesPerTile/2
}
