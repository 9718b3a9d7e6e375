package audio

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/world"
)

// The music's intensities.
const (
	calm = iota
	searchedFor
	combat
)

// Ticks for which the music stays up after its cause has gone, so that it
// doesn't flicker as an enemy passes behind a pillar, or between two waves.
const (
	combatHold = 3 * 60
	searchHold = 6 * 60
)

// dangerMeter turns the enemies' moods into the music's intensity.
type dangerMeter struct {
	combatLeft, searchLeft int // ticks
	bossAwake              bool
}

// update looks at the enemies once a tick. While a boss fights, the intensity is its phase.
func (m *dangerMeter) update(w *world.World) (intensity int, boss bool) {
	m.combatLeft = max(m.combatLeft-1, 0)
	m.searchLeft = max(m.searchLeft-1, 0)
	if w.Outcome() != world.Running {
		*m = dangerMeter{}
		return calm, false
	}
	for _, e := range w.Enemies() {
		state := e.Mind.Mood()
		if e.Kind.Boss() && (m.bossAwake || state == ai.Hostile) {
			m.bossAwake = true
			return e.Phase(), true
		}
		if state == ai.Hostile {
			m.combatLeft = combatHold
		}
		if state == ai.Hostile || state == ai.Puzzled {
			m.searchLeft = searchHold
		}
	}
	m.bossAwake = false
	switch {
	case m.combatLeft > 0:
		return combat, false
	case m.searchLeft > 0:
		return searchedFor, false
	default:
		return calm, false
	}
}
