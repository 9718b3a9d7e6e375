package tileart

import "image/color"

func (a *area) piston(c canvas, frame int) {
	lift := []int{0, 3, 7, 3}[frame]
	c.box(1, 24, 30, 13, 9, a.metal)
	c.fill(3, 40, 26, 4, func(x, y int) color.NRGBA { return []color.NRGBA{brass[3], ink}[(x+y)/3%2] })
	c.cylinder(16, 23, 11, 6, a.trim)
	c.pipeDown(12, 8, 8, 17, a.metal)
	c.cylinder(16, 7+lift, 12, 5, a.metal)
	c.disc(16, 7+lift, 4, 2, a.trim[3])
}

func (a *area) tank(c canvas, frame int) {
	c.cylinder(16, 33, 14, 6, a.metal)
	c.cylinder(16, 11, 12, 21, a.glow)
	for i := range 6 {
		c.rect(8+i*3, 18+wrap(hash(i)-frame*4, 16), 1+i%2, 1+i%2, a.glow[5])
	}
	c.hoop(16, 30, 13, 3, a.trim)
	c.pipeDown(3, 12, 2, 22, a.metal)
	c.pipeDown(27, 12, 2, 22, a.metal)
	c.cylinder(16, 9, 13, 3, a.trim)
	c.ball(16, 7, 6, 4, a.metal)
}

func (a *area) engine(c canvas, frame int) {
	c.box(1, 32, 62, 22, 8, a.stone)
	c.cylinder(12, 5, 5, 20, a.metal)
	c.disc(12, 5, 3, 1, ink)
	c.ball(28, 20, 6, 6, brass)
	c.box(6, 36, 34, 4, 12, a.metal)
	c.ball(9, 32, 6, 11, a.cloth)
	c.pipeAcross(9, 21, 36, 22, a.cloth)
	for _, x := range []int{10, 22, 34} {
		c.pipeAcross(x, 20, 3, 24, brass)
	}
	c.dial(17, 32, 4, -120+frame*25)
	c.gear(46, 36, 16, 12, frame, brass)
	x, y := polar(5, frame*90)
	c.pipeAcross(22+x, 46+y/3, 22, 3, a.metal)
	c.ball(22+x, 47+y/3, 3, 3, copper)
	for x := 5; x < 60; x += 9 {
		c.rivet(x, 57, a.stone, 3)
	}
}

func (a *area) crucible(c canvas, frame int) {
	c.box(1, 36, 46, 19, 7, a.stone)
	c.ball(24, 38, 18, 15, a.metal)
	c.cylinder(24, 19, 19, 12, a.metal)
	c.hoop(24, 29, 19, 3, a.trim)
	c.disc(24, 19, 16, 7, ink)
	c.oval(24, 20, 15, 6, func(u, v int) color.NRGBA {
		return a.glow.at(5 - (length(u, v)+noise(u/6+frame*4, v/12, 4, 0)-30)/36)
	})
	c.rect(20, 26, 4, 5, a.glow[4])
	c.rect(21, 31, 2, 8+frame, a.glow[3])
	c.box(1, 22, 5, 5, 26, a.trim)
	c.box(42, 22, 5, 5, 26, a.trim)
}

func (a *area) boiler(c canvas, frame int) {
	c.cylinder(24, 60, 22, 7, a.stone)
	c.cylinder(24, 28, 20, 32, copper)
	c.hoop(24, 30, 20, 3, brass)
	c.hoop(24, 57, 20, 3, a.metal)
	c.ball(24, 24, 17, 11, copper)
	c.cylinder(24, 5, 5, 12, a.metal)
	c.disc(24, 5, 3, 1, ink)
	for x := 8; x < 42; x += 5 {
		c.rivet(x, 45-(x-24)*(x-24)/60, copper, 3)
	}
	c.pipeDown(42, 26, 4, 38, a.metal)
	c.ball(43, 26, 3, 3, brass)
	c.firebox(24, 53, 8, 15, frame, fire)
	c.dial(13, 40, 5, -70+frame%2*20)
}

func (a *area) greatGear(c canvas, frame int) {
	c.box(1, 36, 78, 32, 10, a.stone)
	c.rect(5, 46, 70, 18, ink)
	c.gear(66, 50, 12, 8, 3-frame, copper)
	c.gear(35, 34, 32, 16, frame, brass)
	c.box(1, 61, 78, 7, 10, a.stone)
	c.box(28, 42, 14, 2, 25, a.metal)
	c.ball(35, 36, 8, 8, a.metal)
	c.disc(35, 36, 3, 3, a.glow[4])
	for x := 6; x < 76; x += 12 {
		c.panel(x, 70, 8, 5, a.trim, 2)
	}
	if a == &glacier {
		c.shard(9, 66, 5, 30, -3, ice)
		c.shard(18, 68, 4, 18, 2, ice)
		c.shard(58, 68, 4, 24, -4, ice)
	}
}

// sentinel is a giant automaton, sunk to its chest.
func (a *area) sentinel(c canvas, _ int) {
	c.ball(40, 62, 37, 15, a.drift)
	c.ball(40, 50, 24, 20, a.metal)
	c.gear(40, 56, 11, 8, 0, brass)
	c.disc(40, 56, 3, 3, a.glow[4])
	for _, x := range []int{13, 67} {
		c.cylinder(x, 46, 7, 18, a.metal)
		c.ball(x, 40, 11, 10, brass)
		c.hoop(x, 41, 11, 2, a.metal)
	}
	c.cylinder(24, 8, 3, 16, copper)
	c.cylinder(56, 12, 3, 12, copper)
	c.ball(40, 22, 15, 16, a.metal)
	c.pipeDown(38, 3, 4, 16, brass)
	c.rect(28, 21, 24, 6, ink)
	c.panel(31, 23, 6, 3, a.glow, 4)
	c.panel(43, 23, 6, 3, a.glow, 2)
	c.box(31, 30, 18, 1, 8, brass)
	for x := 33; x < 48; x += 3 {
		c.rect(x, 32, 1, 5, ink)
	}
	for i, x := range []int{7, 72, 17, 62, 27, 52} {
		c.shard(x, 70+i/2*3, 4, 28-i*3, (x-40)/8, a.glow)
	}
}
