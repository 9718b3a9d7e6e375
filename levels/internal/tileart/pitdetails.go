package tileart

import "image/color"

// addPitDetails adds what is laid over pits to break up their expanse.
func (a *area) addPitDetails(s *tilesetBuilder) {
	s.newRow()
	for v, size := range [][2]int{{1, 1}, {1, 1}, {2, 1}, {2, 1}, {2, 2}, {3, 2}} {
		c := newCanvas(size[0], size[1])
		a.pitPatch(c, v)
		s.add(piece{name: "float", frames: still(c)})
	}
	s.add(piece{name: "float", millis: 230, frames: prop{w: 1, h: 1, moves: true, draw: a.bubble}.frames()})
	s.add(piece{
		name: "wheel", millis: propMillis, frames: prop{w: 4, h: 3, moves: a != &glacier, draw: a.sunkenWheel}.frames(),
	})
	if a == &glacier {
		for v := range 4 {
			s.add(piece{name: "cliff foot", frames: still(a.cliffFoot(v))})
		}
	}
}

// pitPatch is a bank of mist, a patch of scum or a cooler stretch of lava.
func (a *area) pitPatch(c canvas, variant int) {
	reach := func(x, y int) int {
		return length((2*x-c.w)*100/c.w, (2*y-c.h)*100/c.h) + noise(x, y, 4, variant+x/tile+y/tile*3)*2/3
	}
	c.fill(0, 0, c.w, c.h, func(x, y int) color.NRGBA {
		d := reach(x, y)
		switch {
		case d > 118:
			return none
		case a == &glacier:
			return fade(a.pit[3], (130-reach(x/4*4+y%2*2, y))/24*26)
		case a == &works:
			return fade(a.pit[0], (130-d)/30*50)
		}
		return fade(coal[1], min((130-d)/16*14, 56)) // the seams of the melt glow through
	})
}

func (a *area) bubble(c canvas, frame int) {
	if a == &glacier { // a glint, far below
		c.rect(8-frame%2, 8, 1+frame%2*2, 1, a.pit[3+frame%3])
		c.rect(8, 8-frame%2, 1, 1+frame%2*2, a.pit[3+frame%3])
		return
	}
	c.disc(8, 9, 2+frame, 1+frame*2/3, a.pit[3])
	c.disc(8, 9, 1+frame, 1+frame/2, a.pit[2])
	if frame < 3 {
		c.disc(8, 8, 1+frame, 1+frame, a.pit[3])
		c.blendPixel(7, 8-frame, a.pit[5])
	}
}

// sunkenWheel stands low in a pit, so shots may pass over it.
func (a *area) sunkenWheel(c canvas, frame int) {
	const level = 38
	wheel := newCanvas(c.w/tile, c.h/tile)
	wheel.gear(32, 34, 29, 14, frame, a.trim)
	c.fill(0, 0, c.w, c.h, func(x, y int) color.NRGBA {
		p := wheel.NRGBAAt(x, y)
		if y >= level {
			return fade(a.pit[0], int(p.A)*(c.h-y)/16)
		}
		return fade(mix(p, a.pit[1], 20+y/6*9), int(p.A))
	})
	if a != &glacier {
		for x := 2; x < 62; x += 4 {
			c.rect(x, level-(x/4+frame)%2, 4, 1, a.pit[3+(x/4+frame)%3/2])
		}
	}
}

// cliffFoot carries a chasm's far side one tile further down.
func (a *area) cliffFoot(variant int) canvas {
	return shaded(func(x, y int) color.NRGBA {
		if drop := 3 + hash(x/3, variant)%12; y < drop {
			return mix(a.pit[2], a.pit[1], y*3/drop*25+x%3*15)
		}
		return none
	})
}
