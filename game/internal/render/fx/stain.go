package fx

import (
	"image"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const fadingStains = 100 // the oldest of a full list fade before they are replaced

// stains are the marks on the floor, in a ring: a new one replaces the oldest.
type stains struct {
	ring []stain
	next int
}

type stain struct {
	frame      *assets.Frame
	at         geom.Vec
	floor      image.Rectangle // that it is cut to, so that it doesn't climb a wall
	fade, born float64
}

// stain leaves one of a decal's variants on the floor.
func (f *Effects) stain(name string, at geom.Vec, fade float64) {
	f.stains.add(f.world, paint.Along(paint.Animation(name), f.dice.Float64()), at, fade, f.now)
}

func (r *stains) add(w *world.World, frame *assets.Frame, at geom.Vec, fade, now float64) {
	x, y := at.Scale(1.0 / camera.Tile).Tile()
	grid := w.Level().Grid
	if !grid.Free(x, y) {
		return
	}
	floor := image.Rect(x, y, x+1, y+1)
	for _, side := range [...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		if wider := floor.Union(floor.Add(side)); allFree(grid, wider) {
			floor = wider
		}
	}
	s := stain{frame, at, image.Rectangle{floor.Min.Mul(camera.Tile), floor.Max.Mul(camera.Tile)}, fade, now}
	if len(r.ring) < mostStains {
		r.ring = append(r.ring, s)
		return
	}
	r.ring[r.next], r.next = s, (r.next+1)%mostStains
}

func allFree(grid *geom.Grid, tiles image.Rectangle) bool {
	for x, y := range (geom.Rect{Min: paint.Vec(tiles.Min), Max: paint.Vec(tiles.Max)}).Tiles {
		if !grid.Free(x, y) {
			return false
		}
	}
	return true
}

func (r *stains) draw(s *scene.Scene) {
	for i := range r.ring {
		m := &r.ring[(r.next+i)%len(r.ring)]
		if !s.Shows(m.at.Scale(1.0/camera.Tile), 1) {
			continue
		}
		toLive := float64(mostStains-len(r.ring)+i+1) / fadingStains
		opacity := (1 - m.fade) * paint.Unit(toLive) * paint.Unit((s.Now-m.born)*8)
		s.Floor.Clipped(m.frame, m.at, m.floor, paint.Style{Fade: 1 - opacity})
	}
}
