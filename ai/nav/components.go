package nav

import (
	"slices"
	"sync"
	"sync/atomic"
)

// components are the connected components of a graph, which tell at once whether there is a way.
//
// So that a door costs little on a large map, they are found in two stages. Each square block
// of nodes is flooded on its own into regions, again only after it has changed. A union-find
// then joins the regions that touch across the blocks' edges.
type components struct {
	columns int // of blocks
	blocks  []block
	region  []uint16 // by node: its region within its block, from 1; 0 where it isn't open
	root    []int32  // by region of the whole graph: one region that stands for its component
	stack   []int32

	current atomic.Bool
	lock    sync.Mutex // held to bring them up to date
}

const blockSize = 32 // nodes along a side

type block struct {
	changed     bool
	regions     int32
	first       int32       // the number of its first region in the whole graph
	east, south [][2]uint16 // pairs of regions that touch: its own, and one of the next block
}

func (c *components) init(width, height int) {
	c.columns = (width + blockSize - 1) / blockSize
	c.blocks = make([]block, c.columns*((height+blockSize-1)/blockSize))
	c.region = make([]uint16, width*height)
}

// invalidate notes that a rectangle of nodes has changed.
func (c *components) invalidate(x0, y0, x1, y1 int) {
	for row := y0 / blockSize; row <= y1/blockSize; row++ {
		for column := x0 / blockSize; column <= x1/blockSize; column++ {
			c.blocks[row*c.columns+column].changed = true
		}
	}
	c.current.Store(false)
}

// connects reports whether there is a way between two nodes. Either may be noNode.
func (g *graph) connects(a, b int32) bool {
	if a == noNode || b == noNode {
		return false
	}
	c := &g.components
	if !c.current.Load() {
		c.update(g)
	}
	return c.of(g, a) == c.of(g, b)
}

func (c *components) of(g *graph, node int32) int32 {
	x, y := g.offsetTo(0, node)
	b := &c.blocks[int(y/blockSize)*c.columns+int(x/blockSize)]
	return c.root[b.number(c.region[node])]
}

// number returns the number that one of the block's regions has in the whole graph.
func (b *block) number(region uint16) int32 { return b.first + int32(region) - 1 }

func (c *components) update(g *graph) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.current.Load() {
		return
	}
	total := int32(0)
	for i := range c.blocks {
		b := &c.blocks[i]
		if b.changed {
			b.regions = c.findRegions(g, i)
		}
		b.first = total
		total += b.regions
	}
	c.root = slices.Grow(c.root[:0], int(total))[:total]
	for i := range c.root {
		c.root[i] = int32(i)
	}
	for i := range c.blocks {
		b := &c.blocks[i]
		if b.changed || c.hasChanged(i+1) || c.hasChanged(i+c.columns) {
			c.findContacts(g, i)
		}
		b.changed = false
		for _, pair := range b.east {
			c.join(b.number(pair[0]), c.blocks[i+1].number(pair[1]))
		}
		for _, pair := range b.south {
			c.join(b.number(pair[0]), c.blocks[i+c.columns].number(pair[1]))
		}
	}
	for i := range c.root {
		c.root[i] = c.find(int32(i))
	}
	c.current.Store(true)
}

func (c *components) hasChanged(block int) bool {
	return block < len(c.blocks) && c.blocks[block].changed
}

// bounds returns the first and the last column and row of a block.
func (c *components) bounds(g *graph, block int) (x0, y0, x1, y1 int) {
	x0, y0 = block%c.columns*blockSize, block/c.columns*blockSize
	return x0, y0, min(x0+blockSize, g.width) - 1, min(y0+blockSize, g.height) - 1
}

// findRegions labels the nodes of a block, and returns how many regions it has.
func (c *components) findRegions(g *graph, block int) int32 {
	x0, y0, x1, y1 := c.bounds(g, block)
	for y := y0; y <= y1; y++ {
		clear(c.region[y*g.width+x0 : y*g.width+x1+1])
	}
	count := uint16(0)
	visit := func(x, y int) {
		node := y*g.width + x
		if x >= x0 && x <= x1 && y >= y0 && y <= y1 && g.open[node] && c.region[node] == 0 {
			c.region[node] = count + 1
			c.stack = append(c.stack, int32((y-y0)*blockSize+x-x0))
		}
	}
	for y := y0; y <= y1; y++ {
		for x := x0; x <= x1; x++ {
			visit(x, y)
			if len(c.stack) == 0 {
				continue
			}
			// Straight steps are enough, since a diagonal one cuts no corner.
			for len(c.stack) > 0 {
				at := int(c.stack[len(c.stack)-1])
				c.stack = c.stack[:len(c.stack)-1]
				atX, atY := x0+at%blockSize, y0+at/blockSize
				visit(atX+1, atY)
				visit(atX-1, atY)
				visit(atX, atY+1)
				visit(atX, atY-1)
			}
			count++
		}
	}
	return int32(count)
}

// findContacts lists the regions that touch across a block's east and south edges.
func (c *components) findContacts(g *graph, block int) {
	x0, y0, x1, y1 := c.bounds(g, block)
	b := &c.blocks[block]
	b.east, b.south = b.east[:0], b.south[:0]
	for y := y0; y <= y1; y++ {
		node := y*g.width + x1
		if g.links[node]&east != 0 {
			b.east = append(b.east, [2]uint16{c.region[node], c.region[node+1]})
		}
	}
	for x := x0; x <= x1; x++ {
		node := y1*g.width + x
		if g.links[node]&south != 0 {
			b.south = append(b.south, [2]uint16{c.region[node], c.region[node+g.width]})
		}
	}
	b.east, b.south = slices.Compact(b.east), slices.Compact(b.south)
}

func (c *components) join(a, b int32) {
	a, b = c.find(a), c.find(b)
	c.root[max(a, b)] = min(a, b)
}

func (c *components) find(region int32) int32 {
	for c.root[region] != region {
		c.root[region] = c.root[c.root[region]]
		region = c.root[region]
	}
	return region
}
