package tileart

import "image/color"

// addFloorDetails adds what lies flat on the floor. All of it is faint, and only the sunken conveyors stop anyone.
func (a *area) addFloorDetails(s *tilesetBuilder) {
	s.newRow()
	for _, m := range []prop{
		{name: "throne seal", w: 12, h: 12, draw: a.seal},
		{name: "great seal", w: 9, h: 9, draw: a.seal},
		{name: "clock", w: 11, h: 11, draw: a.clock},
		{name: "seal", w: 5, h: 5, draw: a.seal},
		{name: "drain", w: 2, h: 2, draw: a.drain},
		{name: "beam", w: 3, h: 3, draw: a.beam},
	} {
		s.add(piece{name: m.name, frames: m.frames()})
	}
	s.newRow()
	s.addBothWays("rails", prop{w: 1, h: 2, draw: a.rails}.frames()[0])
	s.addBothWays("conduit", prop{w: 1, h: 1, draw: a.conduit}.frames()[0])
	s.addBothWays("steps", prop{w: 1, h: 1, draw: a.steps}.frames()[0])
	belt := prop{w: 1, h: 2, moves: true, draw: a.conveyor}.frames()
	s.add(piece{name: "conveyor", pit: true, millis: propMillis, frames: belt})
	s.newRow()
	for v := range 16 {
		s.add(piece{name: "litter", frames: still(a.litter(v))})
	}
	for v := range 3 {
		s.add(piece{name: "stain", frames: still(a.stain(v))})
	}
	s.addTerrain("cobbles", byCorner, 4, decorative(a.cobbles))
}

// addBothWays adds a picture that repeats across the map, and its twin that repeats down it.
func (s *tilesetBuilder) addBothWays(name string, across canvas) {
	down := newCanvas(across.h/tile, across.w/tile)
	down.fill(0, 0, down.w, down.h, func(x, y int) color.NRGBA { return across.NRGBAAt(y, x) })
	s.add(piece{name: name + " across", frames: still(across)})
	s.add(piece{name: name + " down", frames: still(down)})
}

func (a *area) drain(c canvas, _ int) {
	c.disc(16, 16, 13, 12, a.deck[0])
	c.disc(16, 16, 12, 11, a.deck[5])
	c.disc(16, 17, 12, 10, a.deck[3])
	c.oval(16, 16, 9, 8, func(u, _ int) color.NRGBA { return a.deck[(u+100)/22%2*4] })
}

func (a *area) rails(c canvas, _ int) {
	for _, x := range []int{1, 9} {
		c.rect(x, 4, 6, 26, fade(ink, 70))
		c.panel(x, 3, 5, 26, timber, 1)
	}
	for _, y := range []int{7, 22} {
		c.rect(0, y, tile, 1, a.metal[3])
		c.rect(0, y+1, tile, 1, a.metal[2])
		c.rect(0, y+2, tile, 1, a.metal[0])
	}
}

// conveyor runs in a trench, with hot ingots on it.
func (a *area) conveyor(c canvas, frame int) {
	c.rect(0, 0, tile, 32, ink)
	c.fill(0, 8, tile, 19, func(x, y int) color.NRGBA {
		return mix(coal[[]int{0, 3, 2, 2, 2, 2, 2, 1}[wrap(x-frame*4, 8)]], ink, 60-y*15)
	})
	for _, x := range []int{frame*4 - tile, frame * 4} {
		c.box(x+3, 14, 8, 4, 3, a.trim)
	}
	for _, y := range []int{0, 29} {
		c.fill(0, y, tile, 3, func(x, y int) color.NRGBA { return []color.NRGBA{brass[3], a.deck[0]}[(x+y)/4%2] })
	}
	c.rect(0, 3, tile, 3, a.deck[1])
}

func (a *area) litter(variant int) canvas {
	c := newCanvas(1, 1)
	x, y := 2+hash(variant)%4, 3+hash(variant, 1)%5
	dull := ramp{a.floor[0], a.floor[1], a.floor[5], mix(a.floor[5], a.metal[3], 60), a.metal[3], a.metal[4]}
	switch variant % 8 {
	case 0:
		c.grid(x, y, dull, none, "  4 4  ", " 44333 ", "4430332", " 33322 ", " 02020 ", "  0 0  ")
	case 1:
		c.grid(x, y, dull, none, "44     ", "4343432", "3302020", "00     ")
	case 2:
		c.grid(x, y, timber, none, "      32", "   33221", "3322110 ", "21100   ", "00      ")
	case 3:
		c.shard(x+2, y+6, 1, 6, -1, a.stone)
		c.shard(x+6, y+7, 1, 4, 1, a.stone)
	default:
		for i := range 2 + variant%3 {
			px, py := 1+hash(variant, i)%10, 1+hash(i, variant, 2)%11
			if i == 0 {
				c.grid(px, py, dull, none, " 443 ", "43332", "32221", " 000 ")
			} else {
				c.grid(px, py, dull, none, "32", "00")
			}
		}
	}
	return c
}

// stain is a patch of black ice, a puddle, or a seam of embers.
func (a *area) stain(variant int) canvas {
	c := newCanvas(2, 2)
	if a == &furnace {
		for i := range 3 {
			c.disc(16, 16, 14-i*4, 11-i*3, fade(ink, 40))
		}
		for i := range 9 {
			x, y := 7+hash(variant, i)%17, 9+hash(i, variant, 3)%13
			c.rect(x, y, 2+i%2, 2, coal[1+i%3])
			c.blendPixel(x+1, y+1, fade(fire[1+i%3], 255-i%2*160))
		}
		return c
	}
	wet := func(x, y int) bool { return length(x-16, (y-16)*3/2)*6+noise(x, y, 8, variant+x/16+y/16*2) < 112 }
	c.fill(0, 0, 32, 32, func(x, y int) color.NRGBA {
		switch {
		case !wet(x, y):
			return none
		case !wet(x, y-1):
			return a.floor[0]
		case !wet(x, y+1), (x+y+variant*5)%17 < 2:
			return fade(a.glow[2], 130)
		}
		return fade(a.glow[1], 150)
	})
	return c
}

// cobbles is raw ground, for caves and for floors that have broken up.
func (a *area) cobbles(j neighbours, variant int) canvas {
	r := a.floor
	// The stones on the tile's border are the same in every variant.
	centres := [][2]int{{0, 0}, {16, 0}, {0, 16}, {16, 16}, {8, 1}, {8, 17}, {-1, 8}, {15, 8},
		{6 + variant*2, 7 + variant%2*3}}
	if variant%3 == 0 {
		centres = centres[:8] // leaves its neighbours larger
	}
	nearest := func(x, y int) (cx, cy int) {
		best := 1 << 20
		for _, p := range centres {
			if d := (p[0]-x)*(p[0]-x) + (p[1]-y)*(p[1]-y); d < best {
				best, cx, cy = d, p[0], p[1]
			}
		}
		return cx, cy
	}
	return shaded(func(x, y int) color.NRGBA {
		cx, cy := nearest(x, y)
		differs := func(dx, dy int) bool { u, v := nearest(x+dx, y+dy); return u != cx || v != cy }
		switch {
		case j.height(min(max(cx, 0), 15), min(cy, 15)) < 40:
			return none
		case differs(0, 1) || differs(1, 0):
			return mix(r[1], r[3], noise(x, y, 4, variant)/50*60+15)
		case differs(0, -1):
			return r[4]
		}
		return mix(r[2], r[4], hash(wrap(cx, tile), wrap(cy, tile))%3*25)
	})
}

// steps lead down the screen.
func (a *area) steps(c canvas, _ int) {
	c.fill(0, 0, tile, tile, func(x, y int) color.NRGBA {
		if x == y/8*8+3 && y%8 < 5 {
			return a.floor[2]
		}
		return mix(a.floor[[]int{2, 4, 4, 5, 5, 1, 1, 0}[y%8]], a.stone[5], []int{0, 0, 0, 0, 40, 0, 0, 0}[y%8])
	})
}

// beam is the light of a window, for the floor below it.
func (a *area) beam(c canvas, _ int) {
	c.fill(0, 3, c.w, c.h-3, func(x, y int) color.NRGBA {
		u := x - 8 - y/3
		if u < 0 || u >= 18 || u%6 == 5 || y/2 == 8 {
			return none
		}
		return fade(a.glow[4], 44-y/9*9)
	})
}

// conduit is a pipe let into the floor.
func (a *area) conduit(c canvas, _ int) {
	c.rect(0, 4, tile, 8, a.floor[0])
	c.rect(0, 12, tile, 1, a.floor[5])
	c.fill(0, 6, tile, 5, func(_, y int) color.NRGBA { return mix(cylinderTone(a.trim, y, 5), a.floor[1], 62) })
	c.panel(6, 4, 3, 8, a.deck, 4)
}
