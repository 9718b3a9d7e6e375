package replay

import (
	"sync"
	"sync/atomic"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/album"
	"github.com/rimefall/rimefall/game/world"
)

// albumBudget is how many enemies a player's snapshots may hold in all.
const albumBudget = 100_000

// Player moves a world to any tick of a recording. A scout runs ahead on a
// goroutine of its own: it leaves snapshots to seek from, and finds out early
// whether this build comes to the recorded run at all.
type Player struct {
	// World is nil if this build can't start the run, and of no use once Survey has an error.
	World *world.World

	recording *Recording
	album     *album.Album
	closed    atomic.Bool
	done      chan struct{}

	mu     sync.Mutex
	survey Survey
}

// Survey is what the scout has found so far.
type Survey struct {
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
func (r *Recording) Play() *Player { return r.play(albumBudget) }

func (r *Recording) play(budget int) *Player {
	p := &Player{recording: r, done: make(chan struct{})}
	w, err := r.Start()
	if p.survey.Err = err; err != nil {
		close(p.done)
		return p
	}
	p.World, p.album = w, album.New(w, secondTicks, budget)
	go p.scout()
	return p
}

func (p *Player) scout() {
	defer close(p.done)
	w, err := p.recording.Start()
	for err == nil && w.Tick() < p.recording.Length() && !p.closed.Load() {
		if err = p.recording.Step(w); err == nil {
			p.note(w)
		}
	}
	p.fail(err)
}

func (p *Player) note(w *world.World) {
	p.album.Offer(w)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.survey.Reached = w.Tick()
	for _, e := range w.Events() {
		if e.Kind == entities.Damaged && e.Faction == entities.Mage {
			p.survey.Hurts = append(p.survey.Hurts, w.Tick())
			break
		}
	}
}

func (p *Player) fail(err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.survey.Err == nil {
		p.survey.Err = err
	}
}

// Survey returns what the scout has found so far.
func (p *Player) Survey() Survey {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.survey
}

// Move is what Toward did.
type Move int

// The moves.
const (
	Stayed Move = iota // the world is there, or Survey has an error
	Stepped
	Jumped // to a snapshot
)

// Toward brings the world one move nearer to a tick. A move is short, so the
// caller can spread a long seek over several frames.
func (p *Player) Toward(tick int) Move {
	tick = min(max(tick, 0), p.recording.Length())
	if p.Survey().Err != nil || p.World.Tick() == tick {
		return Stayed
	}
	nearest := p.album.Before(tick)
	// A short way forward is walked, or fast play would skip what happens on it.
	if now := p.World.Tick(); tick < now || nearest.Tick() > now+2*secondTicks {
		p.fail(p.World.Restore(nearest))
		return Jumped
	}
	if err := p.recording.Step(p.World); err != nil {
		p.fail(err)
		return Stayed
	}
	return Stepped
}

// Close stops the scout after its present tick, and doesn't wait for it.
func (p *Player) Close() { p.closed.Store(true) }
