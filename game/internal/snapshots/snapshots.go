// Package snapshots keeps snapshots of a run to seek from, in bounded memory. It
// knows nothing of the inputs that lead from one to the next.
package snapshots

import (
	"slices"
	"sync"

	"github.com/rimefall/rimefall/game/world"
)

// Store holds snapshots spread evenly over a run. When they outgrow their
// budget every other one is dropped, so a longer run seeks more slowly and takes
// no more memory. One goroutine may offer to it while others read.
type Store struct {
	mu       sync.Mutex
	entries  []entry // by tick; never empty
	interval int     // ticks between them
	budget   int
}

type entry struct {
	*world.Snapshot
	cost int // its memory, counted in enemies
}

func newEntry(w *world.World) entry {
	const (
		fixedCost       = 4 // of the player and the rest of the world
		objectsPerEnemy = 4 // this many small objects take an enemy's memory
	)
	objects := len(w.Projectiles()) + len(w.Barrels()) + len(w.Doors()) +
		len(w.Pickups()) + len(w.Marks()) + len(w.Level().Spawners)
	return entry{w.Snapshot(), fixedCost + len(w.Enemies()) + objects/objectsPerEnemy}
}

// New returns a store that holds start, and takes a snapshot every interval
// ticks. Its budget is in enemies, of about a kilobyte each.
func New(start *world.World, interval, budget int) *Store {
	return &Store{entries: []entry{newEntry(start)}, interval: interval, budget: budget}
}

// Offer takes a snapshot of w if one is due.
func (s *Store) Offer(w *world.World) {
	if !s.due(w.Tick()) {
		return
	}
	latest := newEntry(w) // outside the lock, so that no seek waits for the copy
	s.mu.Lock()
	defer s.mu.Unlock()
	s.entries = append(s.entries, latest)
	for len(s.entries) > 2 && s.cost() > s.budget {
		s.doubleInterval()
	}
}

func (s *Store) due(tick int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return tick%s.interval == 0 && tick > s.entries[len(s.entries)-1].Tick()
}

// doubleInterval drops every other snapshot, but never the first.
func (s *Store) doubleInterval() {
	s.interval *= 2
	later := slices.DeleteFunc(s.entries[1:], func(e entry) bool { return e.Tick()%s.interval != 0 })
	s.entries = s.entries[:1+len(later)]
}

// Size is how much a store holds.
type Size struct {
	Snapshots int
	Interval  int // ticks between them
	Cost      int // in the budget's unit
}

// Size returns how much s holds now.
func (s *Store) Size() Size {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Size{len(s.entries), s.interval, s.cost()}
}

func (s *Store) cost() (sum int) {
	for _, e := range s.entries {
		sum += e.cost
	}
	return sum
}

// Before returns the latest snapshot at or before a tick, or else the first.
func (s *Store) Before(tick int) *world.Snapshot {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.entries[s.indexBefore(tick)].Snapshot
}

func (s *Store) indexBefore(tick int) int {
	after, _ := slices.BinarySearchFunc(s.entries, tick+1, func(e entry, tick int) int { return e.Tick() - tick })
	return max(after-1, 0)
}

// ForgetBefore drops the snapshots before a tick, but never the last, and
// returns the tick of the first that is left.
func (s *Store) ForgetBefore(tick int) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	dropped := min(s.indexBefore(tick-1)+1, len(s.entries)-1)
	s.entries = slices.Delete(s.entries, 0, dropped)
	return s.entries[0].Tick()
}
