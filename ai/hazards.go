package ai

import (
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

// Hazard is a piece of floor that hurts at regular times, such as a vent.
type Hazard struct {
	Area   geom.Rect
	Starts float64 // seconds until it next hurts; zero or less while it does
	Lasts  float64 // seconds that it then hurts
	Period float64 // seconds from one start to the next
}

// hurtsAround reports whether the hazard hurts some seconds from now, or is about to then.
func (h *Hazard) hurtsAround(seconds float64) bool {
	const early, late = 0.25, 0.05 // seconds
	since := seconds - h.Starts + early
	if h.Period > 0 && since > h.Period {
		since = math.Mod(since, h.Period)
	}
	return since >= 0 && since <= early+h.Lasts+late
}

// Hazards are a level's hazards, indexed by place. The zero value has none.
type Hazards struct {
	// All has one for each area. Whoever runs the world keeps their times up to date.
	All []Hazard

	columns, rows int
	blocks        [][]*Hazard // those within hazardReach of each square of hazardBlock tiles
}

const (
	hazardBlock = 8 // tiles
	hazardReach = 4 // tiles: the most room that a body keeps from one
)

// NewHazards returns hazards with the given areas, on a level of some columns and rows.
func NewHazards(width, height int, areas []geom.Rect) Hazards {
	if len(areas) == 0 {
		return Hazards{}
	}
	h := Hazards{All: make([]Hazard, len(areas)), columns: width/hazardBlock + 1, rows: height/hazardBlock + 1}
	h.blocks = make([][]*Hazard, h.columns*h.rows)
	reach := geom.V(hazardReach, hazardReach)
	for i, area := range areas {
		h.All[i].Area = area
		x0, y0 := h.blockAt(area.Min.Sub(reach))
		x1, y1 := h.blockAt(area.Max.Add(reach))
		for y := y0; y <= y1; y++ {
			for x := x0; x <= x1; x++ {
				h.blocks[y*h.columns+x] = append(h.blocks[y*h.columns+x], &h.All[i])
			}
		}
	}
	return h
}

func (h *Hazards) blockAt(p geom.Vec) (column, row int) {
	last := geom.V(float64(h.columns-1), float64(h.rows-1))
	return geom.Rect{Max: last}.Clamp(p.Scale(1.0 / hazardBlock)).Tile()
}

// near returns some hazards, among which are all within hazardReach of a point.
func (h *Hazards) near(p geom.Vec) []*Hazard {
	if h.blocks == nil {
		return nil
	}
	x, y := h.blockAt(p)
	return h.blocks[y*h.columns+x]
}
