package world

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels/geom"
)

// horde is the progress of the Horde mode.
type horde struct {
	size    float64 // of the current wave
	toSend  int     // enemies in this wave
	sent    int     // of those
	arrived int     // since this wave began
	clock   int     // ticks since this wave began
	offer   offer
}

const (
	wavePause         = 90  // ticks before the first wave, and after one that was beaten
	waveArrival       = 360 // ticks over which a wave arrives
	hordeSafeDistance = 7   // tiles from the player within which it tries not to spawn
)

func (w *World) stepHorde() {
	h, rules := &w.horde, &w.rules.Horde
	if len(w.level.Spawners) == 0 || w.outcome != Running {
		return
	}
	h.clock++
	every := entities.Ticks(rules.Every)
	if h.sent == h.toSend && len(w.enemies)+len(w.marks) == 0 {
		h.clock = max(h.clock, every-wavePause)
	}
	if h.clock >= every {
		w.startWave()
	}
	due := min(h.toSend*(h.clock+1)/waveArrival+1, h.toSend)
	for ; h.sent < due; h.sent++ {
		kind := w.hordeKind()
		if kind != nil && len(w.enemies)+len(w.marks) < rules.Most {
			w.addMark(Mark{Pos: w.hordeSpawnPoint(), Kind: kind})
		}
	}
}

// startWave begins the next wave, and rewards the last with health and the offer of an upgrade.
func (w *World) startWave() {
	rules := &w.rules.Horde
	beaten := w.score.Wave
	size := min(max(w.horde.size*rules.Growth, rules.First), float64(rules.Most))
	w.horde = horde{size: size, toSend: int(size)}
	w.score.Wave++
	w.emit(entities.Event{Kind: entities.WaveStarted, Pos: w.player.Pos, Amount: float64(w.score.Wave)})
	w.player.Heal(heartHealth)
	if beaten > 0 && beaten <= len(rules.Upgrades) {
		w.makeOffer()
	}
}

// addHordeEnemy adds an enemy with the health of the present wave. Only an elite has cogs.
func (w *World) addHordeEnemy(plan enemyPlan, squad string, pos geom.Vec) *entities.Enemy {
	w.horde.arrived++
	elite := w.eliteIsDue() && !plan.kind.Boss()
	plan.noCogs = !elite
	if elite {
		rare := w.drawCog(func(cog *entities.Cog) bool { return cog.Rare && cog.Name != plan.rewiring.Quirk })
		plan.rewiring.Held = without([]string{rare}, "")
	}
	e := w.addEnemy(w.nextID, plan, squad, pos)
	e.Elite = elite
	e.MaxHealth *= w.rules.Horde.Health
	for range w.score.Wave - 1 {
		e.MaxHealth *= 1 + w.rules.Horde.Toughen
	}
	if elite {
		e.MaxHealth *= w.rules.Rewiring.EliteHealth
	}
	e.Health = e.MaxHealth
	return e
}

// eliteIsDue reports whether the latest arrival is one of the elites, who come evenly through a wave.
func (w *World) eliteIsDue() bool {
	h, elites := &w.horde, w.rules.Rewiring.Elites
	return h.arrived <= h.toSend && h.arrived*elites/h.toSend > (h.arrived-1)*elites/h.toSend
}

// hordeKind draws one of the kinds that this wave may have, by their shares (reservoir sampling).
func (w *World) hordeKind() *entities.Kind {
	name, total := "", 0
	for _, k := range w.rules.Horde.Kinds {
		if k.Wave > w.score.Wave {
			continue
		}
		total += k.Share
		if w.randomFloat()*float64(total) < float64(k.Share) {
			name = k.Kind
		}
	}
	return w.rules.Kind(name)
}

// hordeSpawnPoint picks where an enemy comes in. A small wave takes the nearest of a
// few tries, so that the fight doesn't wait for it to cross the arena.
func (w *World) hordeSpawnPoint() (best geom.Vec) {
	const smallWave = 60
	small := w.horde.toSend < smallWave
	tries := 2
	if small {
		tries = 6
	}
	player := w.player.Pos
	for i := range tries {
		gate := w.level.Spawners[int(w.randomFloat()*float64(len(w.level.Spawners)))]
		at := w.randomPointIn(gate.Area)
		bestIsUnsafe := player.Near(best, hordeSafeDistance)
		nearerAndSafe := at.Dist(player) < best.Dist(player) && !player.Near(at, hordeSafeDistance)
		if i == 0 || bestIsUnsafe || small && nearerAndSafe {
			best = at
		}
	}
	return best
}
