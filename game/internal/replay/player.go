package replay

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/snapshots"
	"github.com/rimefall/rimefall/game/world"
)

// snapshotBudget is how many enemies a player's snapshots may hold in all.
const snapshotBudget = 100_000

// Player moves a world to any tick of a recording. A second world runs ahead on a
// goroutine of its own: it leaves snapshots to seek from, and finds out early
// whether this build comes to the recorded run at all.
type Player struct {
	// World is nil if this build can't start the run, as under other rules.
	// It is of no use once Progress has an error.
	World *world.World

	recording *Recording
	snapshots *snapshots.Store
	closed    atomic.Bool
	done      chan struct{}

	mu       sync.Mutex
	progress Progress
}

// Progress is what the world that runs ahead has found so far.
type Progress struct {
	Reached int   // the last tick that it has simulated
	Hurts   []int // the ticks at which the player lost health
	Err     error // why the run can only be shown from its views
}

// Length returns the last tick that can be shown.
func (r *Recording) Length() int {
	if r.Ending == Crashed {
		return r.Ticks() - 1
	}
	return r.Ticks()
}

// Play returns a player at tick 0. Close it.
func (r *Recording) Play() *Player { return r.play(snapshotBudget) }

func (r *Recording) play(budget int) *Player {
	p := &Player{recording: r, done: make(chan struct{})}
	w, err := r.Start()
	if err != nil {
		p.progress.Err = err
		close(p.done)
		return p
	}
	p.World = w
	p.snapshots = snapshots.New(w, ticksPerSecond, budget)
	go p.runAhead()
	return p
}

// browserShift is how long the world that runs ahead may work at a stretch in a
// browser. That has one thread, and draws no frame until every goroutine waits.
const browserShift = 4 * time.Millisecond

func (p *Player) runAhead() {
	defer close(p.done)
	w, err := p.recording.Start()
	rested := time.Now()
	for err == nil && w.Tick() < p.recording.Length() && !p.closed.Load() {
		if runtime.GOOS == "js" && time.Since(rested) > browserShift {
			time.Sleep(2 * browserShift)
			rested = time.Now()
		}
		err = p.recording.Step(w)
		if err == nil {
			p.addProgress(w)
		}
	}
	p.fail(err)
}

func (p *Player) addProgress(w *world.World) {
	p.snapshots.Offer(w)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.progress.Reached = w.Tick()
	for _, e := range w.Events() {
		if e.Kind == entities.Damaged && e.Faction == entities.Mage {
			p.progress.Hurts = append(p.progress.Hurts, w.Tick())
			break
		}
	}
}

func (p *Player) fail(err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.progress.Err == nil {
		p.progress.Err = err
	}
}

// Progress returns what the world that runs ahead has found so far.
func (p *Player) Progress() Progress {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.progress
}

// Move is what Toward did.
type Move int

// The moves.
const (
	Stayed Move = iota // the world is there, or Progress has an error
	Stepped
	Jumped // to a snapshot
)

// Toward brings the world one move nearer to a tick. A move is short, so the
// caller can spread a long seek over several frames.
func (p *Player) Toward(tick int) Move {
	tick = min(max(tick, 0), p.recording.Length())
	if p.Progress().Err != nil || p.World.Tick() == tick {
		return Stayed
	}
	nearest := p.snapshots.Before(tick)
	// A short way forward is simulated, or fast play would skip what happens on it.
	now := p.World.Tick()
	if tick < now || nearest.Tick() > now+2*ticksPerSecond {
		p.fail(p.World.Restore(nearest))
		return Jumped
	}
	if err := p.recording.Step(p.World); err != nil {
		p.fail(err)
		return Stayed
	}
	return Stepped
}

// Close stops the world that runs ahead after its present tick, and doesn't wait for it.
func (p *Player) Close() { p.closed.Store(true) }
