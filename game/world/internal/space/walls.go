package space

import (
	"sync"

	"github.com/solarlune/resolv"

	"github.com/rimefall/rimefall/levels/geom"
)

// wall is a rectangle that stops bodies. It is the Data of its shape.
type wall struct {
	area  geom.Rect
	shape *resolv.ConvexPolygon
	lock  sync.Mutex // resolv writes to a polygon even when it only tests it
}

// pushOut returns the shortest move, in pixels, that takes a circle out of the wall.
func (w *wall) pushOut(circle *resolv.Circle) resolv.Vector {
	w.lock.Lock()
	defer w.lock.Unlock()
	return circle.Intersection(w.shape).MTV
}

// mergeWalls covers the tiles that stop bodies, and a ring round the map, with
// few rectangles: fewer shapes to test, and fewer seams to snag on.
func mergeWalls(grid *geom.Grid) []geom.Rect {
	w, h := grid.Size()
	covered := make([]bool, (w+2)*(h+2))
	index := func(x, y int) int { return (y+1)*(w+2) + x + 1 }
	wanted := func(x0, x1, y int) bool {
		for x := x0; x <= x1; x++ {
			if x > w || y > h || grid.Free(x, y) || covered[index(x, y)] {
				return false
			}
		}
		return true
	}
	var walls []geom.Rect
	for y := -1; y <= h; y++ {
		for x := -1; x <= w; x++ {
			if !wanted(x, x, y) {
				continue
			}
			right, bottom := x, y
			for wanted(right+1, right+1, y) {
				right++
			}
			for wanted(x, right, bottom+1) {
				bottom++
			}
			area := geom.Rect{Min: geom.TileRect(x, y).Min, Max: geom.TileRect(right, bottom).Max}
			for x, y := range area.Tiles {
				covered[index(x, y)] = true
			}
			walls = append(walls, area)
		}
	}
	return walls
}
