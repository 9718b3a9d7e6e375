package world

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels/geom"
)

// horde is the progress of the Horde mode.
type horde struct {
	size        float64 // of the current wave
	toSend      int
	sent, clock int // in this wave
}

const (
	breather   = 90  // ticks before the first wave, and after one that was beaten
	wavePour   = 360 // ticks over which a wave arrives
	hordeBerth = 7   // tiles from the player within which it tries not to spawn
)

func (w *World) stepHorde() {
	h, rules := &w.horde, &w.rules.Horde
	if len(w.level.Spawners) == 0 || w.outcome != Running {
		return
	}
	h.clock++
	every := entities.Ticks(rules.Every)
	if h.sent == h.toSend && len(w.enemies)+len(w.marks) == 0 {
		h.clock = max(h.clock, every-breather)
	}
	if h.clock >= every {
		w.startWave()
	}
	due := min(h.toSend*(h.clock+1)/wavePour+1, h.toSend)
	for ; h.sent < due; h.sent++ {
		if kind := w.hordeKind(); kind != nil && len(w.enemies)+len(w.marks) < rules.Most {
			w.mark(Mark{Pos: w.hordeGate(), Kind: kind})
		}
	}
}

// startWave also rewards the last one, with health and the next upgrade.
func (w *World) startWave() {
	rules, beaten := &w.rules.Horde, w.score.Wave
	size := min(max(w.horde.size*rules.Growth, rules.First), float64(rules.Most))
	w.horde = horde{size: size, toSend: int(size)}
	w.score.Wave++
	w.events = append(w.events, entities.Event{Kind: entities.WaveStarted, Pos: w.player.Pos, Amount: float64(w.score.Wave)})
	w.player.Heal(heartHealth)
	if beaten > 0 && beaten <= len(rules.Upgrades) {
		w.learn(w.rules.Upgrade(rules.Upgrades[beaten-1]))
	}
}

func (w *World) hordeKind() *entities.Kind {
	name, total := "", 0
	for _, k := range w.rules.Horde.Kinds {
		if k.Wave > w.score.Wave {
			continue
		}
		if total += k.Share; w.chance()*float64(total) < float64(k.Share) {
			name = k.Kind
		}
	}
	return w.rules.Kind(name)
}

// hordeGate picks where an enemy comes in. A small wave takes the nearest of a
// few tries, so that the fight doesn't wait for it to cross the arena.
func (w *World) hordeGate() (best geom.Vec) {
	const smallWave = 60
	tries := 2
	if w.horde.toSend < smallWave {
		tries = 6
	}
	for i := range tries {
		gate := w.level.Spawners[int(w.chance()*float64(len(w.level.Spawners)))]
		at := w.somewhereIn(gate.Area)
		tooClose, nearer := w.player.Pos.Near(best, hordeBerth), at.Dist(w.player.Pos) < best.Dist(w.player.Pos)
		if i == 0 || tooClose || tries > 2 && nearer && !w.player.Pos.Near(at, hordeBerth) {
			best = at
		}
	}
	return best
}
