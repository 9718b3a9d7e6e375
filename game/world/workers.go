package world

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
	"github.com/rimefall/rimefall/levels/geom"
)

// batch is a run of enemies that one worker takes at a time, and what they leave for the
// steps that aren't parallel. Those go through the batches in order, so neither a
// batch's size nor who worked on it changes the result.
type batch struct {
	index        int
	first, end   int         // indexes of enemies
	taken        atomic.Bool // by a worker, in this step
	intents      entities.Intents
	changedCells [][]*space.Collider // by space.Band, with one for each worker
	unsettled    []int
}

// worker is one goroutine's way to read the world, with scratch memory of its own.
type worker struct {
	index        int
	surroundings ai.Surroundings
	scene        scene
	paths        *nav.Map
	query        *space.Query
	within       func(centre geom.Vec, radius float64) []entities.Entity
	run          func() // made once, so that starting it allocates nothing
}

// workers share out one step of the enemies' tick.
type workers struct {
	max    int  // goroutines
	always bool // it uses them however few the enemies
	all    []*worker
	inUse  int

	step     func(*World, *worker, *batch)
	done     sync.WaitGroup
	panicked atomic.Pointer[error]
}

const (
	minEnemiesPerWorker = 1000 // with fewer, waking a goroutine costs more than it saves
	batchesPerWorker    = 12   // enough that none waits long for the last
)

// divideEnemies splits the enemies into batches, and readies the workers for this tick.
func (w *World) divideEnemies() {
	ws := &w.workers
	enemies := len(w.enemies)
	ws.inUse = ws.max
	if !ws.always {
		ws.inUse = min(max(enemies/minEnemiesPerWorker, 1), ws.max)
	}
	for len(ws.all) < ws.inUse {
		ws.all = append(ws.all, w.newWorker())
	}
	for _, k := range ws.all[:ws.inUse] {
		k.surroundings = w.surroundings
		k.surroundings.Paths = k.paths
		k.surroundings.Scene = &k.scene
	}

	count := 1
	if ws.inUse > 1 {
		count = ws.inUse * batchesPerWorker
	}
	for cap(w.batches) < count {
		w.batches = append(w.batches[:cap(w.batches)], nil)
	}
	w.batches = w.batches[:count]
	for i := range w.batches {
		if w.batches[i] == nil {
			w.batches[i] = &batch{index: i, changedCells: make([][]*space.Collider, ws.max+1)}
		}
		w.batches[i].first, w.batches[i].end = enemies*i/count, enemies*(i+1)/count
	}
}

func (w *World) newWorker() *worker {
	k := &worker{index: len(w.workers.all), paths: w.surroundings.Paths, query: w.space.NewQuery()}
	if k.index > 0 {
		k.paths = w.surroundings.Paths.Reader()
	}
	k.scene = scene{world: w, query: k.query}
	k.within = k.scene.within
	k.run = func() {
		defer w.workers.done.Done()
		defer w.workers.keepPanic()
		w.work(k)
	}
	return k
}

// inParallel runs a step on every batch, and beside that a job, which may be nil.
func (w *World) inParallel(step func(*World, *worker, *batch), job func(*World)) {
	ws := &w.workers
	ws.step = step
	for _, b := range w.batches {
		b.taken.Store(false)
	}
	for _, k := range ws.all[1:ws.inUse] {
		ws.done.Add(1)
		go k.run()
	}
	defer ws.wait()
	if job != nil {
		job(w)
	}
	w.work(ws.all[0])
}

// work takes batches until none is left. A worker begins with the same share in every step,
// so that those enemies stay in its core's cache. Then it helps the others, from the far end of theirs.
func (w *World) work(k *worker) {
	share := len(w.batches) / w.workers.inUse
	for _, b := range w.batches[k.index*share:][:share] {
		w.workOn(b, k)
	}
	for _, b := range slices.Backward(w.batches) {
		w.workOn(b, k)
	}
}

func (w *World) workOn(b *batch, k *worker) {
	isMine := !b.taken.Load() && b.taken.CompareAndSwap(false, true)
	if isMine {
		w.workers.step(w, k, b)
	}
}

// keepPanic catches a panic on another goroutine, so that whoever called Step gets it.
func (ws *workers) keepPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	err, ok := cause.(error)
	if !ok {
		err = fmt.Errorf("%v", cause)
	}
	ws.panicked.CompareAndSwap(nil, new(fmt.Errorf("%w\n\n%s", err, debug.Stack())))
}

func (ws *workers) wait() {
	ws.done.Wait()
	if err := ws.panicked.Swap(nil); err != nil {
		panic(*err)
	}
}
