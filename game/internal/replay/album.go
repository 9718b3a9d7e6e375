package replay

import (
	"slices"
	"sort"

	"github.com/rimefall/rimefall/game/world"
)

// albumBudget bounds the snapshots' weight, in enemies of somewhat over a kilobyte each.
const albumBudget = 100_000

// album holds snapshots spread evenly over a run. When they outgrow the budget
// every other one goes, so a longer run seeks more slowly and takes no more memory.
type album struct {
	kept           []snapshot // by tick, from 0
	stride         int        // ticks
	weight, budget int
}

type snapshot struct {
	*world.Snapshot
	weight int
}

func (a *album) wants(tick int) bool { return tick%a.stride == 0 }

func snapshotOf(w *world.World) snapshot {
	const rest, smallPerEnemy = 4, 4
	small := len(w.Projectiles()) + len(w.Barrels()) + len(w.Doors()) + len(w.Pickups()) + len(w.Marks()) + len(w.Level().Spawners)
	return snapshot{w.Snapshot(), rest + len(w.Enemies()) + small/smallPerEnemy}
}

func (a *album) add(s snapshot) {
	a.kept, a.weight = append(a.kept, s), a.weight+s.weight
	for len(a.kept) > 1 && a.weight > a.budget {
		a.stride *= 2
		a.kept = slices.DeleteFunc(a.kept, func(s snapshot) bool { return !a.wants(s.Tick()) })
		a.weight = 0
		for _, s := range a.kept {
			a.weight += s.weight
		}
	}
}

// before returns the last snapshot at or before a tick.
func (a *album) before(tick int) *world.Snapshot {
	return a.kept[sort.Search(len(a.kept), func(i int) bool { return a.kept[i].Tick() > tick })-1].Snapshot
}
