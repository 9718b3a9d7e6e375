package tileart

import "image/color"

// The small cover that stands along walls.

func (a *area) cargo(c canvas, x, y, w, tall int, r ramp) {
	c.box(x, y, w, 6, tall, r)
	for i := 3; i < w-2; i += 3 {
		c.rect(x+i, y+7, 1, tall-2, r[1])
	}
	for i := range w - 2 {
		c.rect(x+1+i, y+7+i*(tall-3)/w, 1, 2, r[3])
	}
	c.rect(x, y+6, 2, tall, a.metal[3])
	c.rect(x+w-2, y+6, 2, tall, a.metal[2])
}

func (a *area) crate(c canvas, _ int) {
	a.cargo(c, 1, 13, 14, 11, timber)
	a.cargo(c, 4, 4, 10, 7, timber)
}

func (a *area) crates(c canvas, _ int) {
	a.cargo(c, 1, 12, 15, 12, timber)
	a.cargo(c, 17, 14, 14, 10, a.cloth)
	a.cargo(c, 8, 2, 14, 9, timber)
}

func (a *area) bales(c canvas, _ int) {
	a.cargo(c, 1, 6, 21, 18, timber)
	c.gear(23, 21, 8, 8, 1, brass)
}

// cogs is a stack of blanks, threaded on a post.
func (a *area) cogs(c canvas, _ int) {
	for i, r := range []ramp{a.metal, copper, a.metal, a.stone} {
		y := 24 - i*5
		radius := 7 - i/2
		c.cylinder(8, y, radius, 3, r)
		for x := 9 - radius; x < 7+radius; x += 3 {
			c.rect(x, y+radius/2+1-abs(x-8)/3, 1, 2, r[0])
		}
	}
	c.cylinder(8, 3, 2, 5, a.metal)
}

func (a *area) rack(c canvas, _ int) {
	c.box(1, 2, 30, 4, 24, timber)
	for shelf := range 2 {
		y := 8 + shelf*11
		c.rect(3, y, 26, 9, timber[0])
		for i := range 4 {
			x := 6 + i*6 + shelf
			if (i+shelf)%2 == 0 {
				c.ball(x, y+6, 2, 3, []ramp{a.glow, copper}[i/2])
			} else {
				c.box(x-2, y+3+i%3, 4, 1, 5-i%3, []ramp{brass, a.metal}[i/2])
			}
		}
		c.rect(2, y+9, 28, 1, timber[4])
	}
}

func (a *area) bench(c canvas, _ int) {
	c.box(1, 12, 46, 9, 9, timber)
	for x := 4; x < 44; x += 14 {
		c.panel(x, 23, 12, 5, timber, 2)
		c.rect(x+5, 25, 2, 1, brass[4])
	}
	c.box(4, 5, 9, 4, 8, a.metal)
	c.pipeAcross(13, 10, 8, 2, a.metal)
	c.gear(28, 12, 6, 6, 0, brass)
	c.cylinder(41, 7, 3, 8, a.glow)
}

func (a *area) cart(c canvas, _ int) {
	c.box(2, 8, 28, 8, 10, a.metal)
	c.rect(4, 9, 24, 5, ink)
	for i := range 7 {
		r := coal
		if i%3 == 1 {
			r = a.glow
		}
		c.ball(7+i*3, 8+hash(i)%4, 3, 3, r)
	}
	c.rect(2, 15, 28, 1, a.metal[5])
	c.rect(2, 19, 28, 2, copper[2])
	for _, x := range []int{8, 24} {
		c.ball(x, 26, 4, 4, a.metal)
		c.rect(x-1, 25, 2, 2, brass[4])
	}
}

// boulder is a block of broken strata, each a slab with chipped corners.
func (a *area) boulder(c canvas, _ int) {
	r := a.stone
	if a == &furnace {
		r = coal
	}
	slab := func(left, top, w, deep, tall int) {
		for _, outline := range []bool{true, false} {
			for x := range w {
				chip := max(0, 4-x, x-w+6) + noise(x/2+left, top, 8, w)/30
				from := top + chip
				edge := top + deep - chip/2
				if outline {
					c.rect(left+x-1, from-1, 3, edge+tall-from+2, ink)
					continue
				}
				c.fill(left+x, edge, 1, tall, func(_, y int) color.NRGBA {
					return mix(r[3-hash((x+y/5)/5, top)%2-x*4/3/w], r[1], y*60/tall)
				})
				c.rect(left+x, from, 1, edge-from, r[4])
				c.blendPixel(left+x, edge, r[5])
			}
		}
	}
	slab(1, 17, 30, 16, 13)
	slab(2, 9, 23, 13, 7)
	slab(18, 33, 13, 7, 6)
	c.crack(12, 19, 9, 3, r[0], r[3])
}
