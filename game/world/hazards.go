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
	state, at, length := w.ventCycle(v).state()
	return state, float64(at) / float64(length)
}

// ventCycle is how long each of a vent's states lasts, and how far it is through them all, in ticks.
type ventCycle struct{ quiet, warning, burst, at int }

func (w *World) ventCycle(v levels.Vent) (c ventCycle) {
	c.warning = max(entities.Ticks(w.rules.Hazards.VentWarning), 1)
	c.burst = max(entities.Ticks(w.rules.Hazards.VentBurst), 1)
	c.quiet = max(entities.Ticks(v.Period)-c.warning-c.burst, 0)
	c.at = (w.tick - entities.Ticks(v.Phase)) % c.period()
	if c.at < 0 {
		c.at += c.period()
	}
	return c
}

func (c ventCycle) period() int { return c.quiet + c.warning + c.burst }

// state returns the vent's state, the ticks that it has been in it, and the ticks that it lasts.
func (c ventCycle) state() (state VentState, at, length int) {
	switch {
	case c.at < c.quiet:
		return VentQuiet, c.at, c.quiet
	case c.at < c.quiet+c.warning:
		return VentWarning, c.at - c.quiet, c.warning
	}
	return VentErupting, c.at - c.quiet - c.warning, c.burst
}

// schedule tells the enemies when the vent next erupts.
func (c ventCycle) schedule(h *ai.Hazard) {
	h.Starts = float64(c.quiet+c.warning-c.at) / entities.TicksPerSecond
	h.Lasts = float64(c.burst) / entities.TicksPerSecond
	h.Period = float64(c.period()) / entities.TicksPerSecond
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

func (w *World) stepHazards() {
	for _, b := range w.barrels {
		b.Act()
	}
	for i, v := range w.level.Vents {
		cycle := w.ventCycle(v)
		cycle.schedule(&w.surroundings.Hazards.All[i])
		state, at, length := cycle.state()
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
