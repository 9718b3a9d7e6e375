package tileart

import "image/color"

// masonry is the area's built wall.
func (a *area) masonry(variant int) canvas {
	switch a {
	case &glacier:
		return bricks(a.stone, 16, 8, variant)
	case &furnace:
		return bricks(a.stone, 8, 4, variant)
	}
	c := newCanvas(1, 1)
	c.rect(0, 0, tile, tile, a.stone[0])
	c.panel(0, 0, 15, tile, a.stone, 3)
	for _, y := range []int{2, 7, 12} {
		c.rivet(2, y, a.stone, 3)
		c.rivet(12, y, a.stone, 3)
	}
	switch variant % 4 {
	case 1:
		for y := 3; y < 10; y += 2 {
			c.rect(5, y, 5, 1, a.stone[0])
		}
	case 2:
		for x := 4; x < 11; x++ {
			c.rect(x, 1, 1, hash(x, variant)%12, fade(copper[2], 110))
		}
	}
	return c
}

// bricks lays courses of w by h bricks. Those cut by the tile's edge are alike in all variants.
func bricks(r ramp, w, h, variant int) canvas {
	c := newCanvas(1, 1)
	c.rect(0, 0, tile, tile, r[1])
	for y := 0; y < tile; y += h {
		for x := -(y / h % 2) * w / 2; x < tile; x += w {
			tone := 3
			if x >= 0 && x+w <= tile {
				tone = []int{2, 3, 3, 4, 3, 2}[hash(x, y, variant)%6]
			}
			c.rect(x, y, w-1, h-1, r[tone])
			c.rect(x, y, w-2, 1, mix(r[tone], r[tone+1], 70))
			c.rect(x+1, y+h-2, w-2, 1, mix(r[tone], r[tone-1], 50))
		}
	}
	for i := range 3 {
		c.rect(1+hash(variant, i)%13, hash(i, variant, 1)%tile, 2, 1, fade(r[1], 110))
	}
	if variant%5 == 3 {
		c.crack(4, 2, 10, 2*variant+1, r[0], fade(r[4], 120))
	}
	return c
}

// roughWall is the area's other wall: an ice cliff, a bank of pipes, or basalt with fire in its seams.
func (a *area) roughWall(variant int) canvas {
	if a == &works {
		return a.pipeBank(variant)
	}
	r := ice
	seam := ice[0]
	if a == &furnace {
		r = coal
		seam = fire[1]
	}
	return shaded(func(x, y int) color.NRGBA {
		starts := []int{0, 0, 0, 0, 0, 0, 6, 6, 6, 6, 10, 10, 10, 10, 10, 10}
		start := starts[x]
		split := 3 + hash(start, variant)%14 + (x-start)*(hash(variant, start, 1)%2*2-1)/2
		tone := 2
		if y > split && y < split+5 {
			tone = 3
		}
		switch {
		case x == 15 || starts[x+1] != start:
			return mix(r[1], seam, noise(x, y, 4, variant))
		case y == split:
			return r[1]
		case y == split+1:
			return r[4]
		case x == start:
			return mix(r[tone], r[tone+1], 70)
		}
		return mix(r[tone], r[tone-1], (x-start)*12)
	})
}

// pipeBank has its pipes in the same places in every variant, so that they run on from tile to tile.
func (a *area) pipeBank(variant int) canvas {
	c := newCanvas(1, 1)
	c.rect(0, 0, tile, tile, a.stone[1])
	if variant%2 == 0 {
		c.pipeAcross(0, 7, tile, 3, a.stone)
	}
	c.pipeDown(2, 0, 8, tile, copper)
	c.pipeDown(12, 0, 3, tile, a.metal)
	switch variant % 3 {
	case 0:
		c.pipeDown(1, 6, 10, 3, brass)
		c.rect(2, 9, 8, 1, fade(ink, 150))
	case 1:
		for x := 2; x < 10; x++ {
			c.rect(x, 3, 1, hash(x, variant)%9, fade(patina[3], 140))
		}
	}
	return c
}
