package world

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/nav"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/internal/space"
)

// stepEnemies is the enemies' tick. The first and the third step may run on several goroutines.
func (w *World) stepEnemies() {
	w.updateSurroundings()
	w.divideEnemies()
	w.moves = slices.Grow(w.moves[:0], len(w.enemies))[:len(w.enemies)]
	w.crowds = slices.Grow(w.crowds[:0], len(w.enemies))[:len(w.enemies)]

	// 1. Think, against a world that doesn't change meanwhile.
	w.inParallel((*World).think, (*World).gatherNeighbours)

	// 2. Commit what they intend, in the order of the ids.
	w.turns.Clear()
	for _, b := range w.batches {
		b.intents.CountTurns(&w.turns)
	}
	for _, b := range w.batches {
		b.intents.Commit(&w.turns)
	}
	w.workDone(Thinking)

	// 3. Move: each steers round its neighbours and slides along what blocks it.
	w.inParallel((*World).findNeighbours, nil)
	w.inParallel((*World).move, nil)
	w.inParallel((*World).updateBand, nil)
	w.updateCells(w.workers.inUse) // those that cross from one band to another
	for _, b := range w.batches {
		w.settle(b)
	}
	w.workDone(Colliding)
}

// updateSurroundings tells the enemies of the player, and whether any of them has changed sides.
func (w *World) updateSurroundings() {
	p := w.player
	w.surroundings.Target = ai.Target{Pos: p.Pos, Vel: p.Vel, Present: p.Alive() && !p.Invisible, ID: p.ID}
	w.surroundings.Divided = w.space.Any(space.Turned)
}

func (w *World) think(k *worker, b *batch) {
	b.intents.Within = k.within
	for i := b.first; i < b.end; i++ {
		e := w.enemies[i]
		if e.Alive() {
			b.intents.Think(e, &k.surroundings)
		}
		want := e.Mind.Velocity()
		w.moves[i] = move{float32(want.X), float32(want.Y), e.Mind.Squeezing(), e.Rushing() != nil}
	}
	for i := b.first; i < b.end; i++ { // in a loop of its own, the square roots overlap
		w.crowds[i] = nav.NewCrowd(w.moves[i].want())
	}
}

func (w *World) gatherNeighbours() { w.neighbours.Gather(w.colliders.enemies) }

func (w *World) findNeighbours(_ *worker, b *batch) { w.neighbours.Find(b.first, b.end, w.crowds) }

// move moves the enemies of a batch, and runs their effects' timers. Whatever would
// touch something that they share is left to settle.
func (w *World) move(k *worker, b *batch) {
	// The CPU overlaps the steering of several enemies if nothing comes between, and this many stay in its cache.
	const atOnce = 64
	var buffer [atOnce]int
	b.unsettled = b.unsettled[:0]
	for first := b.first; first < b.end; first += atOnce {
		walkers := buffer[:0]
		for offset, e := range w.enemies[first:min(first+atOnce, b.end)] {
			switch i := first + offset; {
			case !e.Alive():
			case w.moves[i].rushing || e.Effects.Frozen > 0: // it may hit others, or thaw
				b.unsettled = append(b.unsettled, i)
			default:
				w.steer(e, i)
				walkers = append(walkers, i)
			}
		}
		for _, i := range walkers {
			e := w.enemies[i]
			changedCells := w.walk(k.query, e, i)
			if changedCells {
				c := w.colliders.enemies[i]
				band := w.space.Band(c, w.workers.inUse)
				b.changedCells[band] = append(b.changedCells[band], c)
			}
			e.Age(&w.rules.Chill)
		}
	}
}

// updateBand has the first batch of each worker's share stand for one band of the Space.
func (w *World) updateBand(_ *worker, b *batch) {
	if b.index%batchesPerWorker == 0 {
		w.updateCells(b.index / batchesPerWorker)
	}
}

// updateCells tells the Space of the enemies in a band that have moved into other cells.
func (w *World) updateCells(band int) {
	for _, b := range w.batches {
		for _, c := range b.changedCells[band] {
			w.space.UpdateCells(c)
		}
		b.changedCells[band] = b.changedCells[band][:0]
	}
}

func (w *World) settle(b *batch) {
	for _, i := range b.unsettled {
		e, c := w.enemies[i], w.colliders.enemies[i]
		if !e.Alive() {
			continue
		}
		if rush := e.Rushing(); rush != nil {
			w.rush(e, c, rush)
		} else {
			w.steer(e, i)
			w.walk(&w.space.Query, e, i)
			w.space.UpdateCells(c)
		}
		e.Age(&w.rules.Chill)
	}
}

// setSide makes an enemy fight for the mage or for the foundry.
func (w *World) setSide(e *entities.Enemy, side entities.Faction) {
	e.Side = side
	i, _ := w.enemyIndex(e.ID)
	w.space.Rebind(w.colliders.enemies[i], e)
}
