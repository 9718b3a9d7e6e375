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

const fadingDecals = 100 // the oldest of a full list fade before they are replaced

// decals are the marks on the floor, in a ring: a new one replaces the oldest.
type decals struct {
	ring []decal
	next int
}

type decal struct {
	frame      *assets.Frame
	at         geom.Vec
	floor      image.Rectangle // that it is cut to, so that it doesn't climb a wall
	fade, born float64
}

// addDecal leaves one of a decal's variants on the floor.
func (f *Effects) addDecal(name string, at geom.Vec, fade float64) {
	f.decals.add(f.world, paint.FrameAt(paint.Animation(name), f.random.Float64()), at, fade, f.now)
}

func (r *decals) add(w *world.World, frame *assets.Frame, at geom.Vec, fade, now float64) {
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
	s := decal{frame, at, image.Rectangle{floor.Min.Mul(camera.Tile), floor.Max.Mul(camera.Tile)}, fade, now}
	if len(r.ring) < maxDecals {
		r.ring = append(r.ring, s)
		return
	}
	r.ring[r.next] = s
	r.next = (r.next + 1) % maxDecals
}

func allFree(grid *geom.Grid, tiles image.Rectangle) bool {
	for x, y := range (geom.Rect{Min: paint.Vec(tiles.Min), Max: paint.Vec(tiles.Max)}).Tiles {
		if !grid.Free(x, y) {
			return false
		}
	}
	return true
}

func (r *decals) draw(s *scene.Scene) {
	for i := range r.ring {
		m := &r.ring[(r.next+i)%len(r.ring)]
		if !s.Shows(m.at.Scale(1.0/camera.Tile), 1) {
			continue
		}
		toLive := float64(maxDecals-len(r.ring)+i+1) / fadingDecals
		opacity := (1 - m.fade) * paint.Clamp01(toLive) * paint.Clamp01((s.Now-m.born)*8)
		s.Floor.Clipped(m.frame, m.at, m.floor, paint.Style{Fade: 1 - opacity})
	}
}
