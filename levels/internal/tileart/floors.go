package tileart

import "image/color"

// addFloors adds flagstones of several sizes, and the terrains that are laid over them.
func (a *area) addFloors(s *tilesetBuilder) {
	s.newRow()
	for _, size := range []struct{ w, h, variants int }{{2, 2, 6}, {1, 2, 3}, {2, 1, 3}, {1, 1, 10}} {
		for v := range size.variants {
			s.add(piece{name: "floor", frames: still(a.flagstone(size.w, size.h, v))})
		}
	}
	s.addTerrain("inlay", byBoth, 3, decorative(a.inlaid))
	s.addTerrain("deck", byBoth, 3, decorative(a.decking))
	s.addTerrain("grate", byBoth, 1, decorative(a.grating))
	s.addTerrain("drift", byCorner, 4, decorative(a.drifted))
}

func (a *area) flagstone(w, h, variant int) canvas {
	c := newCanvas(w, h)
	r := a.floor
	c.rect(0, 0, c.w, c.h, mix(r[0], r[1], 60))
	stone := func(x, y, w, h int) {
		base := mix(r[2], r[4], hash(x, y, w, h, variant)%4*25)
		c.rect(x, y, w-1, h-1, base)
		c.rect(x+1, y, w-3, 1, mix(base, r[5], 55))
		c.rect(x, y+h-2, w-1, 1, mix(base, r[1], 40))
		if a == &works && w >= tile && h >= tile {
			for i := range 4 {
				c.rivet(x+2+i%2*(w-6), y+2+i/2*(h-7), r, 3)
			}
			return
		}
		c.blendPixel(x, y, r[1])
		c.blendPixel(x+w-2, y+h-2, r[1])
	}
	sw := c.w
	sh := c.h
	switch {
	case w*h == 1 && variant > 7:
		sw = 8
		sh = 8
	case w*h == 1 && variant > 5, a == &furnace && w*h == 2:
		sw = tile
		sh = 8
	}
	for y := 0; y < c.h; y += sh {
		for x := 0; x < c.w; x += sw {
			stone(x, y, sw, sh)
		}
	}
	for i := range 3 * w * h {
		x, y := 2+hash(i, variant, w)%(c.w-6), 2+hash(variant, i, h, 1)%(c.h-5)
		c.rect(x, y, 1+i%3, 1, fade(r[1+i%2*4], 80))
	}
	if variant%3 == 2 {
		c.crack(c.w/3, 0, c.h*2/3, 2*variant+1, r[1], fade(r[5], 110))
	}
	return c
}

// inlaid is a floor of diamonds in a ruled border.
func (a *area) inlaid(j neighbours, variant int) canvas {
	r := a.inlay
	return shaded(func(x, y int) color.NRGBA {
		d, _ := j.depth(x, y, 0)
		if d < 7 {
			return r[[]int{0, 4, 3, 5, 3, 2, 0}[d]]
		}
		diamond := abs(x-8) + abs(y-8)
		switch {
		case diamond == 8:
			return r[1]
		case diamond > 8:
			return r[2]
		case diamond == 7 && y < 8, variant == 1 && diamond < 2:
			return mix(r[4], r[5], 30)
		case variant == 2:
			return r[4]
		}
		return r[3]
	})
}

// decking is tread plate, or in the glacier planks, with a riveted edge.
func (a *area) decking(j neighbours, variant int) canvas {
	r := a.deck
	return shaded(func(x, y int) color.NRGBA {
		if edge, ok := a.steelBorder(j, x, y); ok {
			return edge
		}
		if a == &glacier {
			return a.planks(x, y, variant)
		}
		u, v := x%8, y%8
		switch {
		case y == 15 || x == 15 && variant == 1:
			return r[1]
		case u == v && (u == 1 || u == 2), u+v == 11 && (u == 5 || u == 6):
			return r[4]
		case y == 0:
			return r[4]
		case variant == 2:
			return r[3]
		}
		return mix(r[2], r[3], 50)
	})
}

func (a *area) planks(x, y, variant int) color.NRGBA {
	r := a.deck
	board := y / 4
	joint := 2 + hash(board, variant)%30
	switch {
	case y%4 == 3 || x == joint:
		return r[1]
	case x == joint+2 && y%4 == 1:
		return r[5]
	case y%4 == 0 && noise(x, y, 4, variant) > 58:
		return a.drift[2]
	case hash(x/3, y, variant)%7 == 0:
		return r[2]
	}
	return mix(r[2], r[4], 30+board%2*25)
}

// steelBorder is the steel border of decks and grates.
func (a *area) steelBorder(j neighbours, x, y int) (color.NRGBA, bool) {
	d, side := j.depth(x, y, 0)
	switch {
	case d > 4:
		return none, false
	case d == 2 && along(side, x, y)%8 == 4:
		return a.trim[3], true
	case side == south || side == east:
		return a.deck[[]int{0, 2, 4, 4, 1}[d]], true
	}
	return a.deck[[]int{0, 5, 4, 3, 1}[d]], true
}

// grating lets a little of the glow from below through.
func (a *area) grating(j neighbours, _ int) canvas {
	return shaded(func(x, y int) color.NRGBA {
		if edge, ok := a.steelBorder(j, x, y); ok {
			return edge
		}
		switch {
		case y%4 == 0:
			return a.deck[3]
		case x%4 == 0:
			return a.deck[2]
		case y%4 == 1:
			return a.deck[0]
		}
		return mix(a.deck[0], a.glow[1], 25+y%4*12)
	})
}

// drifted heaps snow, moss or ash towards the corners that j names.
func (a *area) drifted(j neighbours, variant int) canvas {
	height := func(x, y int) int { return j.height(x, y) + (noise(x, y, 4, variant)-50)*2/5 }
	r := a.drift
	return shaded(func(x, y int) color.NRGBA {
		h := height(x, y)
		switch {
		case h < 45 && height(x, y-1) >= 45:
			return fade(r[0], 200)
		case h < 45 && h > 22 && hash(x, y, variant)%9 == 0:
			return fade(r[2], 170)
		case h < 45:
			return fade(r[1], h/20*36)
		case height(x, y+1) < 45:
			return r[1]
		case height(x, y-1) < 45:
			return r[4]
		case hash(x, y, variant, 1)%170 == 0:
			return r[5]
		case h < 68:
			return r[2]
		case variant > 1 && y == 5*variant-5+abs(x-8)/3 && abs(x-8) < 5:
			return r[4]
		}
		return r[3]
	})
}
