package tileart

import "image/color"

// addFixtures adds what hangs on a wall face two tiles high, and what lies buried behind the walls.
func (a *area) addFixtures(s *tilesetBuilder) {
	s.newRow()
	for _, f := range []prop{
		{"lamp", 1, 2, 0, true, light{fire[4], 5}, a.sconce},
		{"banner", 1, 2, 0, false, light{}, a.banner},
		{"pilaster", 1, 2, 0, false, light{}, a.pilaster},
		{"downpipe", 1, 2, 0, false, light{}, a.downpipe},
		{"chains", 1, 2, 0, false, light{}, a.chains},
		{"gauges", 2, 2, 0, false, light{}, a.gauges},
		{"window", 2, 2, 0, false, light{a.glow[4], 5}, a.window},
		{"clockwork", 2, 2, 0, a != &glacier, light{}, a.clockwork},
		{"hearth", 3, 2, 0, true, light{fire[3], 6}, a.hearth},
		{"spout", 2, 3, 0, a != &glacier, light{a.glow[4], 4}, a.spout},
		{"idol", 6, 4, 0, true, light{fire[3], 9}, a.idol},
	} {
		s.add(piece{name: f.name, light: f.light, millis: propMillis, frames: f.frames()})
	}
	for _, b := range []prop{
		{w: 7, h: 7, draw: func(c canvas, _ int) { c.gear(56, 52, 50, 20, 0, a.trim) }},
		{w: 5, h: 4, draw: func(c canvas, _ int) {
			c.gear(28, 30, 26, 14, 0, a.metal)
			c.gear(63, 40, 15, 8, 1, a.trim)
		}},
		{w: 3, h: 3, draw: func(c canvas, _ int) { c.gear(24, 22, 20, 12, 0, a.trim) }},
	} {
		s.add(piece{name: "buried", frames: still(a.dimmed(b.frames()[0]))})
	}
	s.addBothWays("mains", a.dimmed(prop{w: 1, h: 1, draw: a.buriedPipes}.frames()[0]))
}

func (a *area) sconce(c canvas, frame int) {
	c.disc(8, 12, 8, 10, fade(fire[3], 36))
	c.disc(8, 12, 6, 7, fade(fire[4], 36))
	c.box(6, 16, 4, 1, 7, a.metal)
	c.box(4, 15, 8, 1, 2, brass)
	c.flame(8, 14, 3, 9, frame, fire)
}

func (a *area) banner(c canvas, _ int) {
	for x := range 12 {
		drop := 24 - abs(2*x-11)/3 - hash(x)%2
		c.rect(3+x, 5, 1, drop+1, fade(ink, 130))
		c.rect(2+x, 4, 1, drop, a.cloth[[]int{3, 4, 3, 3, 2, 3}[x%6]])
		c.blendPixel(2+x, 1+drop, brass[4])
	}
	c.grid(3, 10, brass, none,
		"    44    ",
		" 44 44 33 ",
		" 44444433 ",
		"  44  33  ",
		"444    333",
		"444    333",
		"  43  33  ",
		" 33333333 ",
		" 33 33 33 ",
		"    33    ",
	)
	c.pipeAcross(1, 3, 14, 2, brass)
}

func (a *area) pilaster(c canvas, _ int) {
	c.rect(12, 0, 4, 32, fade(ink, 90))
	c.pipeDown(4, 0, 8, 30, a.stone)
	c.box(2, 1, 12, 1, 4, a.stone)
	c.box(2, 24, 12, 2, 5, a.stone)
	c.pipeDown(4, 9, 8, 2, a.trim)
}

func (a *area) downpipe(c canvas, _ int) {
	c.rect(11, 3, 3, 29, fade(ink, 90))
	c.pipeDown(5, 4, 6, 27, copper)
	c.ball(8, 5, 4, 4, copper)
	c.box(4, 27, 8, 1, 3, brass)
	c.gear(8, 17, 6, 6, 0, a.cloth)
}

func (a *area) chains(c canvas, _ int) {
	for i, x := range []int{3, 9} {
		for y := 2; y < 24-i*8; y += 4 {
			c.grid(x, y, a.metal, none, "#53#", "4##2", "#32#", " #4#")
		}
	}
	c.grid(2, 25, brass, none, "  #4# ", "# #4# ", "4##3# ", "#432# ", " ###  ")
}

func (a *area) gauges(c canvas, _ int) {
	c.pipeDown(8, 20, 3, 11, copper)
	c.pipeDown(20, 20, 3, 11, copper)
	c.box(3, 6, 26, 2, 16, a.metal)
	c.dial(10, 14, 5, -130)
	c.dial(22, 13, 4, -30)
	for i, tone := range []color.NRGBA{a.glow[4], fire[4], a.glow[4]} {
		c.rect(17+i*4, 20, 2, 2, tone)
	}
}

func (a *area) window(c canvas, _ int) {
	c.firebox(16, 7, 8, 18, 0, a.glow)
	c.rect(8, 16, 16, 1, coal[1])
	c.box(4, 26, 24, 2, 2, a.stone)
}

func (a *area) clockwork(c canvas, frame int) {
	c.rect(1, 4, 30, 25, a.stone[1])
	c.rect(2, 5, 28, 23, ink)
	c.gear(23, 20, 7, 6, 3-frame, copper)
	c.gear(12, 15, 10, 8, frame, brass)
	c.rect(1, 28, 30, 1, a.stone[5])
}

func (a *area) hearth(c canvas, frame int) {
	c.box(3, 2, 42, 3, 26, a.metal)
	for y := 8; y < 30; y += 5 {
		c.rivet(6, y, a.metal, 3)
		c.rivet(41, y, a.metal, 3)
	}
	c.firebox(24, 9, 12, 20, frame, fire)
}

// spout pours into a pit at the foot of the wall.
func (a *area) spout(c canvas, frame int) {
	c.ball(16, 13, 10, 9, a.trim)
	c.disc(16, 13, 7, 6, ink)
	c.fill(10, 14, 12, 30, func(x, y int) color.NRGBA {
		if x == 0 || x == 11 {
			return a.glow[2]
		}
		return a.glow[3+wrap(y-frame*4+hash(x/2), 16)/7]
	})
	for i := range 5 {
		c.disc(8+i*4, 44-(i+frame)%2, 3, 2+(i+frame)%2, a.glow[4+i%2])
	}
}

// idol is the face of the foundry, for the wall above a great door or a throne.
func (a *area) idol(c canvas, frame int) {
	c.gear(16, 40, 15, 10, frame, a.trim)
	c.gear(80, 40, 15, 10, 3-frame, a.trim)
	for i, x := range []int{24, 72, 36, 60} {
		c.cylinder(x, 10-i/2*6, 4, 20, a.trim)
		c.disc(x, 10-i/2*6, 2, 1, fire[4])
	}
	c.ball(48, 34, 29, 25, a.metal)
	c.box(24, 42, 48, 2, 19, a.metal)
	for x := range 16 {
		for _, at := range []int{27 + x, 68 - x} {
			c.rect(at, 21+x/2, 1, 11-x/3, ink)
			c.rect(at, 20+x/2, 1, 2, brass[4])
			c.rect(at, 25+x/3, 1, 5-x/5, fire[4+(x/4+frame)%4/3])
		}
	}
	c.pipeDown(46, 12, 4, 24, brass)
	c.firebox(48, 42, 15, 19, frame, fire)
}

func (a *area) buriedPipes(c canvas, _ int) {
	c.pipeAcross(0, 2, tile, 8, a.metal)
	c.pipeAcross(0, 12, tile, 3, copper)
	c.pipeAcross(6, 1, 3, 10, brass)
}
