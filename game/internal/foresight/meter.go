package foresight

import (
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

// In seconds of Insight.
const (
	lowLevel   = 1.5 // under which it warns
	readyLevel = 1.0 // that a meter which ran dry needs before Insight works again
)

// Meter is how much Insight the player has left, in seconds of real time. It lives outside the
// world, as slow time does. Its zero value is full.
type Meter struct {
	spent float64
	dry   bool
}

// MeterState is how a Meter stands.
type MeterState uint8

// The states of a Meter.
const (
	Full   MeterState = iota
	Usable            // neither full nor low
	Low
	Dry // it ran out, and hasn't refilled enough to be used
)

// capacity returns the seconds in a full meter. With 0, as in tables that give none, Insight is free.
func capacity(w *world.World) float64 { return max(w.Player().Stats.InsightMeter, 0) }

// Update lets dt seconds of real time pass, and reports whether Insight is on. It drains the
// meter while Insight is wanted, and otherwise refills it if nobody is fighting.
func (m *Meter) Update(w *world.World, wanted bool, dt float64) bool {
	if capacity(w) == 0 {
		return wanted
	}
	if wanted && !m.dry {
		m.spent = min(m.spent+dt, capacity(w))
		m.dry = m.spent == capacity(w)
		return !m.dry
	}
	if m.spent > 0 && !slices.ContainsFunc(w.Enemies(), isFighting) {
		m.refill(w, float64(w.Player().Stats.InsightCalm*dt))
	}
	return false
}

// isFighting reports whether an enemy is after the player, or anyone else.
func isFighting(e *entities.Enemy) bool { return e.Mind.Mood() == ai.Hostile }

// Observe refills the meter for the shatters and the infighting of the world's last tick,
// and returns the seconds that it gained.
func (m *Meter) Observe(w *world.World) float64 {
	stats := &w.Player().Stats
	before := m.spent
	for _, e := range w.Events() {
		switch e.Kind {
		case entities.Shattered:
			m.refill(w, stats.InsightShatter)
		case entities.Infighting:
			m.refill(w, stats.InsightInfight)
		}
	}
	return before - m.spent
}

func (m *Meter) refill(w *world.World, seconds float64) {
	m.spent = max(m.spent-max(seconds, 0), 0)
	if m.Left(w) >= min(readyLevel, capacity(w)) {
		m.dry = false
	}
}

// Left returns the seconds of Insight that it holds.
func (m *Meter) Left(w *world.World) float64 { return capacity(w) - m.spent }

// Share returns how full it is, from 0 to 1.
func (m *Meter) Share(w *world.World) float64 {
	if m.spent == 0 {
		return 1
	}
	return m.Left(w) / capacity(w)
}

// State returns how it stands.
func (m *Meter) State(w *world.World) MeterState {
	switch {
	case m.dry:
		return Dry
	case m.spent == 0:
		return Full
	case m.Left(w) < lowLevel:
		return Low
	}
	return Usable
}
