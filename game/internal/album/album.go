// Package album keeps snapshots of a run to seek from, in bounded memory. It
// knows nothing of the inputs that lead from one to the next.
package album

import (
	"slices"
	"sync"

	"github.com/rimefall/rimefall/game/world"
)

// Album holds snapshots spread evenly over a run. When they outgrow their
// budget every other one goes, so a longer run seeks more slowly and takes no
// more memory. One goroutine may offer to it while others read.
type Album struct {
	mu     sync.Mutex
	kept   []snapshot // by tick; never empty
	stride int
	budget int
}

type snapshot struct {
	*world.Snapshot
	weight int
}

func snapshotOf(w *world.World) snapshot {
	const rest, smallPerEnemy = 4, 4
	small := len(w.Projectiles()) + len(w.Barrels()) + len(w.Doors()) + len(w.Pickups()) + len(w.Marks()) + len(w.Level().Spawners)
	return snapshot{w.Snapshot(), rest + len(w.Enemies()) + small/smallPerEnemy}
}

// New returns an album that holds start, and wants a snapshot every stride
// ticks. Its budget is in enemies, of about a kilobyte each.
func New(start *world.World, stride, budget int) *Album {
	return &Album{kept: []snapshot{snapshotOf(start)}, stride: stride, budget: budget}
}

// Offer takes a snapshot of w if one is due.
func (a *Album) Offer(w *world.World) {
	if !a.due(w.Tick()) {
		return
	}
	s := snapshotOf(w) // outside the lock, so that no seek waits for the copy
	a.mu.Lock()
	defer a.mu.Unlock()
	a.kept = append(a.kept, s)
	for len(a.kept) > 2 && a.weight() > a.budget {
		a.stride *= 2
		rest := slices.DeleteFunc(a.kept[1:], func(s snapshot) bool { return s.Tick()%a.stride != 0 })
		a.kept = a.kept[:1+len(rest)]
	}
}

func (a *Album) due(tick int) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return tick%a.stride == 0 && tick > a.kept[len(a.kept)-1].Tick()
}

// Size is how much an album holds.
type Size struct {
	Snapshots int
	Stride    int // ticks between them
	Weight    int // in the budget's unit
}

// Size returns how much a holds now.
func (a *Album) Size() Size {
	a.mu.Lock()
	defer a.mu.Unlock()
	return Size{len(a.kept), a.stride, a.weight()}
}

func (a *Album) weight() (sum int) {
	for _, s := range a.kept {
		sum += s.weight
	}
	return sum
}

// Before returns the latest snapshot at or before a tick, or else the first.
func (a *Album) Before(tick int) *world.Snapshot {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.kept[a.index(tick)].Snapshot
}

func (a *Album) index(tick int) int {
	i, _ := slices.BinarySearchFunc(a.kept, tick+1, func(s snapshot, tick int) int { return s.Tick() - tick })
	return max(i-1, 0)
}

// ForgetBefore drops the snapshots before a tick, but never the last, and
// returns the tick of the first that is left.
func (a *Album) ForgetBefore(tick int) int {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.kept = slices.Delete(a.kept, 0, min(a.index(tick-1)+1, len(a.kept)-1))
	return a.kept[0].Tick()
}
