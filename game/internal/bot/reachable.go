package bot

import "github.com/rimefall/rimefall/levels/geom"

// reachable is the floor that the bot can walk to. One breadth-first search answers for every
// goal that it weighs, where the world's paths would need a field for each.
type reachable struct {
	floor *geom.Grid
	width int
	steps []int32 // for each tile, one more than the steps to it; 0 if it is out of reach
	order []int32 // the tiles in reach, nearest first
}

func (s *reachable) search(floor *geom.Grid, from geom.Vec) {
	w, h := floor.Size()
	if len(s.steps) != w*h {
		s.steps = make([]int32, w*h)
	}
	clear(s.steps)
	s.floor = floor
	s.width = w
	x, y := from.Tile()
	s.order = append(s.order[:0], int32(y*w+x))
	s.steps[y*w+x] = 1
	for i := 0; i < len(s.order); i++ {
		at := int(s.order[i])
		for _, d := range [...][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			x, y := at%w+d[0], at/w+d[1]
			if next := y*w + x; floor.Free(x, y) && s.steps[next] == 0 {
				s.order = append(s.order, int32(next))
				s.steps[next] = s.steps[at] + 1
			}
		}
	}
}

func (s *reachable) centre(tile int32) geom.Vec {
	return geom.TileCentre(int(tile)%s.width, int(tile)/s.width)
}

// place is somewhere to walk to. The zero value is nowhere.
type place struct {
	pos   geom.Vec
	steps int32
}

func (p place) found() bool { return p.steps > 0 }

// or returns the nearer of two places.
func (p place) or(q place) place {
	if !p.found() || q.found() && q.steps < p.steps {
		return q
	}
	return p
}

func (s *reachable) at(pos geom.Vec) place {
	if x, y := pos.Tile(); s.floor.Has(x, y) {
		return place{pos, s.steps[y*s.width+x]}
	}
	return place{}
}

// in returns the nearest place in an area, which may be smaller than a tile.
func (s *reachable) in(area geom.Rect) place {
	return s.where(area, func(geom.Vec) bool { return true }).or(s.at(area.Centre()))
}

// where returns the nearest tile of an area that suits.
func (s *reachable) where(area geom.Rect, suits func(geom.Vec) bool) (best place) {
	w, h := s.floor.Size()
	whole := geom.Rect{Max: geom.V(float64(w), float64(h))}
	for x, y := range (geom.Rect{Min: whole.Clamp(area.Min), Max: whole.Clamp(area.Max)}).Tiles {
		if p := s.at(geom.TileCentre(x, y)); p.found() && best.or(p) == p && suits(p.pos) {
			best = p
		}
	}
	return best
}
