package debugger

import (
	"slices"
	"sync"

	"github.com/rimefall/rimefall/game/world"
)

const (
	closestSnapshots = 60 // ticks
	// albumBudget bounds an album's weight, in enemies of about a kilobyte each.
	albumBudget = 32_000
)

// album holds snapshots spread evenly over a run. When they outgrow their
// budget every other one goes, so a longer run seeks more slowly and takes no
// more memory.
type album struct {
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
	small := len(w.Projectiles()) + len(w.Barrels()) + len(w.Doors()) + len(w.Pickups())
	return snapshot{w.Snapshot(), rest + len(w.Enemies()) + small/smallPerEnemy}
}

func newAlbum(start *world.World) *album {
	return &album{kept: []snapshot{snapshotOf(start)}, stride: closestSnapshots, budget: albumBudget}
}

// offer takes a snapshot of w if one is due. Only one goroutine offers to an album.
func (a *album) offer(w *world.World) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if w.Tick()%a.stride != 0 || w.Tick() <= a.kept[len(a.kept)-1].Tick() {
		return
	}
	a.kept = append(a.kept, snapshotOf(w))
	for len(a.kept) > 2 && a.weight() > a.budget {
		a.stride *= 2
		rest := slices.DeleteFunc(a.kept[1:], func(s snapshot) bool { return s.Tick()%a.stride != 0 })
		a.kept = a.kept[:1+len(rest)]
	}
}

func (a *album) weight() (sum int) {
	for _, s := range a.kept {
		sum += s.weight
	}
	return sum
}

// before returns the latest snapshot at or before a tick, or else the first.
func (a *album) before(tick int) *world.Snapshot {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.kept[a.index(tick)].Snapshot
}

func (a *album) index(tick int) int {
	i, _ := slices.BinarySearchFunc(a.kept, tick+1, func(s snapshot, tick int) int { return s.Tick() - tick })
	return max(i-1, 0)
}

// forgetBefore drops the snapshots before a tick, but never the last, and
// returns the tick of the first that is left.
func (a *album) forgetBefore(tick int) int {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.kept = slices.Delete(a.kept, 0, min(a.index(tick-1)+1, len(a.kept)-1))
	return a.kept[0].Tick()
}
