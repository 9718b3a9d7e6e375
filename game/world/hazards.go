package world

import (
	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// VentState is where a vent is in its cycle.
type VentState uint8

// A vent's cycle.
const (
	VentQuiet VentState = iota
	VentWarning
	VentErupting
)

const (
	ventBurnEvery = 12  // ticks between burns while a vent erupts
	ventOverhang  = 0.3 // the share of its radius by which a body may overhang a vent unhurt
)

// Vent returns the state of one of the level's vents, and how far through it is, from 0 to 1.
func (w *World) Vent(v levels.Vent) (VentState, float64) {
	state, at, length := w.ventCycle(v)
	return state, float64(at) / float64(length)
}

// ventCycle returns a vent's state, the ticks that it has been in it, and the ticks that it lasts.
func (w *World) ventCycle(v levels.Vent) (state VentState, at, length int) {
	quiet, warning, burst := w.ventTicks(v)
	at = w.ventTick(v, quiet+warning+burst)
	switch {
	case at < quiet:
		return VentQuiet, at, quiet
	case at < quiet+warning:
		return VentWarning, at - quiet, warning
	}
	return VentErupting, at - quiet - warning, burst
}

// ventTicks returns how long each of a vent's states lasts.
func (w *World) ventTicks(v levels.Vent) (quiet, warning, burst int) {
	warning = max(entities.Ticks(w.rules.Hazards.VentWarning), 1)
	burst = max(entities.Ticks(w.rules.Hazards.VentBurst), 1)
	return max(entities.Ticks(v.Period)-warning-burst, 0), warning, burst
}

// ventTick returns how far a vent is through its cycle. It is never negative.
func (w *World) ventTick(v levels.Vent, period int) int {
	return ((w.tick-entities.Ticks(v.Phase))%period + period) % period
}

// markHazards tells the enemies and their paths where the vents are.
func (w *World) markHazards() {
	width, height := w.level.Grid.Size()
	whole := geom.Rect{Max: geom.V(float64(width), float64(height))}
	var areas []geom.Rect
	for _, v := range w.level.Vents {
		areas = append(areas, v.Area)
		const margin = 0.49 // tiles, so that every tile that the vent overlaps has its centre in the area
		grow := geom.V(margin, margin)
		overlapped := geom.Rect{Min: whole.Clamp(v.Area.Min.Sub(grow)), Max: whole.Clamp(v.Area.Max.Add(grow))}
		for x, y := range overlapped.Tiles {
			w.surroundings.Paths.Avoid(x, y)
		}
	}
	w.surroundings.Hazards = ai.NewHazards(width, height, areas)
}

// scheduleHazard tells the enemies when a vent next erupts.
func (w *World) scheduleHazard(h *ai.Hazard, v levels.Vent) {
	quiet, warning, burst := w.ventTicks(v)
	period := quiet + warning + burst
	h.Starts = float64(quiet+warning-w.ventTick(v, period)) / entities.TicksPerSecond
	h.Lasts = float64(burst) / entities.TicksPerSecond
	h.Period = float64(period) / entities.TicksPerSecond
}

func (w *World) stepHazards() {
	for _, b := range w.barrels {
		b.Act()
	}
	for i, v := range w.level.Vents {
		w.scheduleHazard(&w.surroundings.Hazards.All[i], v)
		state, at, length := w.ventCycle(v)
		if at == 0 && state != VentQuiet {
			kind := entities.VentWarned
			if state == VentErupting {
				kind = entities.VentErupted
			}
			w.emit(entities.Event{Kind: kind, Pos: v.Area.Centre()})
		}
		if state == VentErupting && at%ventBurnEvery == 0 {
			burns := (length + ventBurnEvery - 1) / ventBurnEvery
			w.burn(v.Area, w.rules.Hazards.VentDamage/float64(burns))
		}
	}
}

func (w *World) burn(area geom.Rect, damage float64) {
	for _, c := range w.space.Touching(area.Centre(), area.Centre().Dist(area.Min)) {
		if area.Touches(c.Body.Pos, c.Body.Radius*ventOverhang) {
			c.Entity.Take(entities.Hit{From: c.Body.Pos, Damage: damage, Burn: 1, Thaws: true})
		}
	}
}
