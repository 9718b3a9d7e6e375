package levels

import (
	"image"

	"github.com/rimefall/rimefall/levels/geom"
	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// goal is an area that the player must be able to reach, or else a route that must be walkable from a point.
type goal struct {
	at    tiled.Place
	name  string
	area  geom.Rect
	from  geom.Vec
	route []geom.Vec
}

// checkReach warns of exits, keys, triggers and patrol points that there is no way to.
func (b *builder) checkReach() {
	if b.offFloor(b.level.Player.Pos) != "" {
		return // the map has no floor
	}
	parts := findRegions(b.level.Grid)
	reached := newFloorFinder(b.level.reachable())
	unlocked := newFloorFinder(parts.only(parts.at(b.level.Player.Pos)))

	type walk struct {
		route  *geom.Vec
		region int32
	}
	// The index of the first point that a walk can't reach, or -1. Many enemies may share a long route.
	firstUnreachable := map[walk]int{}
	for _, g := range b.goals {
		switch {
		case len(g.route) > 0:
			w := walk{&g.route[0], parts.at(g.from)}
			if _, ok := firstUnreachable[w]; !ok {
				firstUnreachable[w] = parts.firstOutside(w.region, g.route)
			}
			if i := firstUnreachable[w]; i >= 0 {
				b.Warnf(g.at, "patrol point %d at %s can't be reached from %s", i+1, formatPoint(g.route[i]), formatPoint(g.from))
			}
		case g.name == "" || reached.overlaps(g.area):
		case unlocked.overlaps(g.area):
			b.Warnf(g.at, "the %s at %s can't be reached: it is behind a locked door, and no key is left for that",
				g.name, formatPoint(g.area.Centre()))
		default:
			b.Warnf(g.at, "the %s at %s can't be reached from the player's start", g.name, formatPoint(g.area.Centre()))
		}
	}
}

var sides = [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

// floodFill spreads from a tile to each neighbour for which enter returns true.
// It makes no diagonal steps, since bodies can't squeeze between corners.
func floodFill(from image.Point, enter func(image.Point) bool) {
	if !enter(from) {
		return
	}
	for stack := []image.Point{from}; len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, side := range sides {
			if next := at.Add(side); enter(next) {
				stack = append(stack, next)
			}
		}
	}
}

// regions numbers the connected parts of a grid's floor. Walls and pits have the number 0.
type regions struct {
	width, height int
	numbers       []int32
}

func findRegions(g *geom.Grid) regions {
	w, h := g.Size()
	r := regions{w, h, make([]int32, w*h)}
	for i := range r.numbers {
		floodFill(image.Pt(i%w, i/w), func(p image.Point) bool {
			if !g.Free(p.X, p.Y) || r.numbers[p.Y*w+p.X] != 0 {
				return false
			}
			r.numbers[p.Y*w+p.X] = int32(i + 1)
			return true
		})
	}
	return r
}

func (r regions) at(p geom.Vec) int32 {
	return r.numbers[clampIndex(p.Y, r.height)*r.width+clampIndex(p.X, r.width)]
}

func (r regions) firstOutside(region int32, points []geom.Vec) int {
	for i, p := range points {
		if r.at(p) != region {
			return i
		}
	}
	return -1
}

// only returns a grid whose floor is one region.
func (r regions) only(region int32) *geom.Grid {
	return gridOf(r.width, r.height, func(i int) bool { return r.numbers[i] == region })
}

func gridOf(width, height int, free func(index int) bool) *geom.Grid {
	g := geom.NewGrid(width, height)
	for i := range width * height {
		if !free(i) {
			g.Set(i%width, i/width, geom.Wall)
		}
	}
	return g
}

// reachable returns a grid whose floor is where the player can get to. A locked door counts as open if more keys
// can be found than there are locked doors on the way to it. So it assumes that no key is wasted on a side room.
func (l *Level) reachable() *geom.Grid {
	w, h := l.Grid.Size()
	locks := make([]int32, w*h) // the number of the locked door on a tile, from 1
	for i, door := range l.Doors {
		if door.Opens == Key {
			for x, y := range door.Area.Tiles {
				if l.Grid.Has(x, y) {
					locks[y*w+x] = int32(i + 1)
				}
			}
		}
	}
	keysAt := map[image.Point]int{}
	for _, p := range l.Pickups {
		if p.Item == KeyItem {
			keysAt[image.Pt(p.Pos.Tile())]++
		}
	}

	seen := make([]bool, w*h)
	keys := 0
	frontier := []image.Point{image.Pt(l.Player.Pos.Tile())}
	for spent := 0; len(frontier) > 0 && spent <= keys; spent++ {
		var behindNextLock []image.Point
		for _, start := range frontier {
			opened := locks[start.Y*w+start.X]
			floodFill(start, func(p image.Point) bool {
				if !l.Grid.Free(p.X, p.Y) || seen[p.Y*w+p.X] {
					return false
				}
				if lock := locks[p.Y*w+p.X]; lock != 0 && lock != opened {
					behindNextLock = append(behindNextLock, p)
					return false
				}
				seen[p.Y*w+p.X] = true
				keys += keysAt[p]
				return true
			})
		}
		frontier = behindNextLock
	}
	return gridOf(w, h, func(i int) bool { return seen[i] })
}
