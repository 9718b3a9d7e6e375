package debugger

import (
	"errors"
	"slices"
	"sync"

	"github.com/rimefall/rimefall/ai/btdebug"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/snapshots"
	"github.com/rimefall/rimefall/game/world"
)

const (
	snapshotInterval = 60     // ticks, until they are thinned out
	snapshotBudget   = 32_000 // enemies, in all the snapshots of one run or what-if
)

// maxDeaths is how many dead enemies stay on the list.
const maxDeaths = 64

// run is the past of one try at a level, from which any tick can be made again.
// The game adds to it while pages read it. It is a btdebug.Simulation.
type run struct {
	config    world.Config
	recorded  bool
	snapshots *snapshots.Store
	treeDir   string

	mu       sync.Mutex
	first    int           // the tick that inputs[0] follows
	inputs   []world.Input // at most limit
	limit    int
	note     string          // for the user
	deaths   []btdebug.Gone  // replaced and never changed
	commands []world.Command // that wait for the next tick
}

func newRun(c world.Config, w *world.World) *run {
	return &run{
		config:    c,
		snapshots: snapshots.New(w, snapshotInterval, snapshotBudget),
		first:     w.Tick(),
		limit:     replay.MaxTicks,
	}
}

// record notes the step that w has just taken.
func (r *run) record(w *world.World, in world.Input) {
	r.snapshots.Offer(w)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.inputs = append(r.inputs, in)
	if len(r.inputs) > r.limit {
		first := r.snapshots.ForgetBefore(r.first + r.limit/4)
		r.inputs = slices.Clone(r.inputs[first-r.first:])
		r.first = first
	}
	for _, e := range w.Events() {
		if e.Kind == entities.Died && e.Enemy != nil {
			kept := r.deaths[max(len(r.deaths)-maxDeaths+1, 0):]
			r.deaths = append(slices.Clip(kept), btdebug.Gone{ID: e.ID, Name: e.Enemy.Name, Tick: w.Tick()})
		}
	}
}

func (r *run) Span() btdebug.Span {
	r.mu.Lock()
	defer r.mu.Unlock()
	return btdebug.Span{First: r.first, Last: r.first + len(r.inputs), Live: !r.recorded, Note: r.note, Gone: r.deaths}
}

func (r *run) NewWorld() (btdebug.World, error) { return newCursor(r, r) }

func (r *run) setNote(note string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.note = note
}

var errTickOutsideRun = errors.New("that tick is not in the run")

func (r *run) input(tick int) (world.Input, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if tick <= r.first || tick > r.first+len(r.inputs) {
		return world.Input{}, errTickOutsideRun
	}
	return r.inputs[tick-r.first-1], nil
}

func (r *run) snapshotsFor(int) *snapshots.Store { return r.snapshots }
