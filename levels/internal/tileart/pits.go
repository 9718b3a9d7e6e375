package tileart

import "image/color"

const pitFrames = 4

// addPits adds the area's pit: a chasm, coolant or lava. It is laid over the floor.
func (a *area) addPits(s *sheet) {
	frames := pitFrames
	if a == &glacier {
		frames = 1
	}
	s.addTerrain("pit", byBoth, 6, func(j joins, variant int) piece {
		p := piece{pit: true, millis: 260, frames: animate(frames, func(frame int) canvas {
			return shaded(func(x, y int) color.NRGBA { return a.pitPixel(j, x, y, variant, frame) })
		})}
		if a != &glacier && variant == 1 { // one variant in six is light enough, and cheap to draw
			p.light = light{a.pit[3], 3}
		}
		return p
	})
}

func (a *area) pitPixel(j joins, x, y, variant, frame int) color.NRGBA {
	radius, ragged, bank := 7, noise(x, y, 4, variant)/28, 7
	switch a {
	case &glacier:
		bank = 13
	case &works:
		radius, ragged = 0, 1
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
	case d < 3 && side != north && a != &glacier:
		return a.pit[(d-1)*2]
	case drop == bank && a != &glacier:
		return a.pit[3+(x/3+frame)%4/2]
	}
	return a.depths(x, y, variant, frame)
}

// bank is the side of a pit, percent of the way down.
func (a *area) bank(x, percent, variant int) color.NRGBA {
	rib := hash(x/2, variant) % 3
	if a == &glacier {
		return a.pit.at(5 - (percent+rib*16)/27)
	}
	return mix(a.floor[rib], a.pit[1], percent/25*25)
}

// depths is what lies at the bottom.
func (a *area) depths(x, y, variant, frame int) color.NRGBA {
	r := a.pit
	sway := []int{0, 1, 0, -1}[(frame+y/4)%pitFrames]
	n := noise(x+sway, y, 4, variant)
	switch a {
	case &glacier:
		if hash(x, y, variant)%330 == 0 {
			return r[3]
		}
		return mix(r[0], r[1], noise(x/2+4, y, 4, variant)/60*40)
	case &works:
		if ripple := hash(y, variant); ripple%7 == 0 && wrap(x+sway-ripple/7, tile) < 2+(frame+y)%3 {
			return r[3]
		}
		return mix(r[1], r[2], 35+n/56*35)
	}
	switch {
	case n > 76:
		return r[0]
	case n > 63:
		return r[1]
	case n < 20+frame%2*3:
		return r[4]
	case n < 36:
		return r[3]
	}
	return r[2]
}
