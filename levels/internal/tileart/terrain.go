package tileart

import "strings"

// neighbours says on which sides and corners of a tile its terrain goes on, in the order of Tiled's Wang ids.
type neighbours uint8

const (
	north neighbours = 1 << iota
	northEast
	east
	southEast
	south
	southWest
	west
	northWest

	sides   = north | east | south | west
	corners = ^sides
	inside  = sides | corners
)

// The kinds of Wang set.
const (
	bySide   = "edge"
	byCorner = "corner"
	byBoth   = "mixed"
)

func (j neighbours) has(all neighbours) bool { return j&all == all }

// cornerSides lists each corner with the two sides that meet in it.
var cornerSides = [...]struct{ corner, sides neighbours }{
	{northEast, north | east}, {southEast, south | east}, {southWest, south | west}, {northWest, north | west},
}

// occursIn reports whether a Wang set of the kind needs a tile for j.
func (j neighbours) occursIn(kind string) bool {
	switch kind {
	case bySide:
		return j&corners == 0
	case byCorner:
		return j&sides == 0 && j != 0
	}
	for _, c := range cornerSides {
		if j.has(c.corner) && !j.has(c.sides) {
			return false
		}
	}
	return true
}

// common reports whether j is an inside or a straight edge. Those come in long runs, and so need variants.
func (j neighbours) common(kind string) bool {
	switch kind {
	case bySide:
		return j.has(east | west)
	case byCorner:
		return true
	}
	const top = northWest | north | northEast
	const right = northEast | east | southEast
	const bottom = southEast | south | southWest
	const left = southWest | west | northWest
	return j == inside || ^j == top || ^j == right || ^j == bottom || ^j == left
}

func (j neighbours) wangID() string {
	digits := make([]string, 8)
	for i := range digits {
		digits[i] = string('0' + rune(j>>i&1))
	}
	return strings.Join(digits, ",")
}

// depth returns how many pixels lie between a pixel and the terrain's nearest
// border, and the side that border is on. Corners are rounded off by radius,
// which leaves the pixels beyond them a negative depth.
func (j neighbours) depth(x, y, radius int) (int, neighbours) {
	best := 2 * tile
	nearest := neighbours(0)
	offer := func(d int, side neighbours) {
		if d < best {
			best = d
			nearest = side
		}
	}
	for _, c := range cornerSides {
		dx := x
		dy := y
		across := c.sides & (east | west)
		upright := c.sides & (north | south)
		if across == east {
			dx = tile - 1 - x
		}
		if upright == south {
			dy = tile - 1 - y
		}
		if !j.has(upright) {
			offer(dy, upright)
		}
		if !j.has(across) {
			offer(dx, across)
		}
		side := upright
		if (dx > dy) == j.has(c.sides) {
			side = across
		}
		switch {
		case j&c.sides == 0 && dx < radius && dy < radius:
			offer(radius-length(radius-dx, radius-dy), side)
		case j.has(c.sides) && !j.has(c.corner) && radius > 0:
			offer(length(dx, dy), side)
		case j.has(c.sides) && !j.has(c.corner):
			offer(max(dx, dy), side)
		}
	}
	return best, nearest
}

// height slopes from 100 at the corners that j names to 0 at the others.
func (j neighbours) height(x, y int) int {
	const last = tile - 1
	sum := 0
	for i, weight := range []int{x * (last - y), x * y, (last - x) * y, (last - x) * (last - y)} {
		if j.has(cornerSides[i].corner) {
			sum += weight
		}
	}
	return sum * 100 / (last * last)
}

// thin reports whether the terrain ends on two opposite sides of the tile.
func (j neighbours) thin() bool { return j&(north|south) == 0 || j&(east|west) == 0 }

// along is a pixel's position along a border on the given side.
func along(side neighbours, x, y int) int {
	if side&(east|west) != 0 {
		return y
	}
	return x
}

// addTerrain adds every tile that Tiled's terrain brush needs, and the Wang set that goes with them.
func (s *tilesetBuilder) addTerrain(name, kind string, variants int, draw func(j neighbours, variant int) piece) {
	s.newRow()
	set := tsxWangSet{Name: name, Type: kind}
	for i := range 256 {
		j := neighbours(i)
		if !j.occursIn(kind) {
			continue
		}
		if j == 0 { // Tiled has no Wang id for a tile that joins nothing
			lone := draw(j, 0)
			lone.name = name
			set.Icon = s.add(lone)
			continue
		}
		for variant := range variants {
			if variant == 0 || j.common(kind) {
				set.Tiles = append(set.Tiles, tsxWangTile{s.add(draw(j, variant)), j.wangID()})
			}
		}
	}
	if kind == byCorner {
		set.Icon = set.Tiles[0].Tile
	}
	set.Color = tsxWangColor{Name: name, Color: "#7fe7ff", Icon: set.Icon, Probability: 1}
	s.terrains = append(s.terrains, set)
}

// decorative makes a terrain's pieces from pictures that do nothing in the game.
func decorative(draw func(j neighbours, variant int) canvas) func(neighbours, int) piece {
	return func(j neighbours, variant int) piece { return piece{frames: still(draw(j, variant))} }
}
