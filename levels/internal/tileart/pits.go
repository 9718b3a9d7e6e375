package tileart

import (
	"image/color"
	"math"
)

const pitFrames = 4

// addPits adds the area's pit: a chasm, coolant or lava. It is laid over the floor.
func (a *area) addPits(s *tilesetBuilder) {
	frames := pitFrames
	if a == &glacier {
		frames = 1
	}
	s.addTerrain("pit", byBoth, 6, func(j neighbours, variant int) piece {
		p := piece{pit: true, millis: 260, frames: animate(frames, func(frame int) canvas {
			return shaded(func(x, y int) color.NRGBA { return a.pitPixel(j, x, y, variant, frame) })
		})}
		if a != &glacier && variant == 1 { // one variant in six is light enough, and cheap to draw
			p.light = light{a.pit[3], 3}
		}
		return p
	})
}

func (a *area) pitPixel(j neighbours, x, y, variant, frame int) color.NRGBA {
	radius := 7
	ragged := noise(x, y, 4, variant) / 28
	bank := 7
	switch a {
	case &glacier:
		bank = 16
	case &works:
		radius = 0
		ragged = 1
		bank = 10
	}
	d, side := j.depth(x, y, radius)
	d -= ragged
	// The far bank is the only one whose side we see.
	drop, _ := (j | ^(northWest | north | northEast)).depth(x, y, 0)
	if j.has(north) {
		drop = 2 * tile
	}
	drop -= ragged
	switch {
	case a == &works && d < 2 && (x+y)/4%2 == 0:
		return brass[3]
	case a == &works && d < 2:
		return a.deck[0]
	case d < -1:
		return none
	case d < 1 && a == &glacier:
		return snow[d+2]
	case d < 1:
		return mix(a.floor[5], a.pit[2], (d+1)*35)
	case drop < bank:
		return a.bank(x, drop*100/bank, variant)
	case d < 2 && side != north && a == &furnace:
		return a.pit[0]
	case a == &furnace && drop >= bank && min(d, drop-bank+2) < 7:
		return mix(a.pit[4-min(d, drop-bank+2)/3], a.pit[3], (x/4+y/4+frame)%4/3*60)
	case d < 5 && side == west:
		return a.pit[0]
	case drop == bank && a != &glacier:
		return a.pit[3+(x/3+frame)%4/2]
	}
	return a.pitBottom(x, y, variant, frame)
}

// bank is the side of a pit, percent of the way down.
func (a *area) bank(x, percent, variant int) color.NRGBA {
	rib := hash(x/2, variant) % 3
	if a == &glacier {
		return a.pit[max(2, 5-(percent+rib*20)/36)]
	}
	if a == &works {
		return mix(a.stone[min(x%8, 2)], a.pit[0], percent/25*25)
	}
	return mix(a.floor[rib], a.pit[1], percent/25*25)
}

// pitBottom is what lies at the bottom.
func (a *area) pitBottom(x, y, variant, frame int) color.NRGBA {
	r := a.pit
	sway := []int{0, 1, 0, -1}[(frame+y/4)%pitFrames]
	n := noise(x+sway, y, 4, variant)
	switch a {
	case &glacier:
		return mix(r[0], r[1], 60)
	case &works:
		ripple := hash(y, variant)
		if ripple%9 == 0 && wrap(x+sway-ripple/9, tile) < 3+(frame+y)%3 {
			return mix(r[2], r[3], 70)
		}
		return mix(r[1], r[2], 45+n/62*25)
	}
	// Plates of crust, with the melt showing between them and swelling by turns.
	swell := []int{0, 1, 2, 1}[(frame+noise(x, y, 8, variant)/20)%pitFrames]
	healed := []int{0, 0, 34, -6, 22, 0}[variant] * max(8-length(x-8, y-8), 0) / 4 // or they would make a honeycomb
	gap := seam(x, y, variant) - (n-50)/4 + healed
	switch {
	case gap < swell*2:
		return mix(r[2], r[3], 60)
	case gap < 10:
		return r[2]
	case gap < 22+swell*2:
		return mix(r[1], r[2], 25)
	case gap < 42:
		return mix(r[0], r[1], 70)
	}
	return mix(r[0], r[1], 35)
}

// seam returns how much nearer a pixel is to the middle of its plate than to that of
// the next, in tenths of a pixel. The plates on a tile's border are the same in every variant.
func seam(x, y, variant int) int {
	nearest := math.MaxInt
	next := math.MaxInt
	for _, middle := range [][2]int{{1, 2}, {17, 2}, {1, 18}, {17, 18}, {6 + variant%3*2, 8 + variant/3*3}} {
		d := length(10*(x-middle[0]), 13*(y-middle[1]))
		next = min(next, max(nearest, d))
		nearest = min(nearest, d)
	}
	return next - nearest
}
