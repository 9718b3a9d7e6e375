package tileart

import "image/color"

// addWalls adds walls as a top with a face of any height below it, and the shadow at their foot.
func (a *area) addWalls(s *tilesetBuilder) {
	s.addTerrain("wall top", byBoth, 4, decorative(a.wallTop))
	s.addTerrain("pillar top", byBoth, 1, decorative(a.pillarTop))
	s.addTerrain("wall face", bySide, 6, decorative(func(j neighbours, v int) canvas {
		return a.wallFace(j, v, a.masonry)
	}))
	s.addTerrain("rough face", bySide, 6, decorative(func(j neighbours, v int) canvas {
		return a.wallFace(j, v, a.roughWall)
	}))
	s.addTerrain("shadow", byBoth, 1, decorative(contactShadow))
}

func (a *area) wallTop(j neighbours, variant int) canvas {
	if a == &glacier {
		return shaded(func(x, y int) color.NRGBA { return a.snowCap(j, x, y, variant) })
	}
	return shaded(func(x, y int) color.NRGBA { return a.copingStones(j, x, y, variant) })
}

// pillarTop is the top of a wall that stands free, and so has no dark inside.
func (a *area) pillarTop(j neighbours, _ int) canvas {
	return shaded(func(x, y int) color.NRGBA {
		d, _ := j.depth(x, y, 0)
		switch {
		case a == &glacier && d < 6:
			return a.snowCap(j, x, y, 0)
		case a == &glacier:
			return mix(snow[3], snow[2], hash(x/3, y)%16/15*50)
		case d < 10:
			return a.copingStones(j, x, y, 0)
		}
		return a.coping[2-y%3/2]
	})
}

// bedrock is the dim rubble inside thick walls.
func (a *area) bedrock(x, y, variant int) color.NRGBA {
	here := noise(x, y, 4, variant)
	above := noise(x, y-1, 4, variant)
	switch {
	case here > 62 && above <= 62:
		return mix(a.void, a.stone[2], 22)
	case here > 62:
		return mix(a.void, a.stone[2], 10)
	}
	return a.void
}

// wallCorner is the radius of the corners of a wall's top. Nearly a whole tile, it turns a stair of tiles into a slope.
const wallCorner = 15

func (a *area) snowCap(j neighbours, x, y, variant int) color.NRGBA {
	width := 7 + noise(x, y, 4, variant)/15
	d, side := j.depth(x, y, wallCorner)
	if j.thin() {
		width = tile
		d, side = j.depth(x, y, 4)
	}
	switch {
	case d < 0 && !j.has(south) && (j.has(north) || y >= tile/2): // a face is behind these corners, and may have no floor under it
		return a.stone[0]
	case d < 0:
		return none
	case side == south && d < 2:
		return snow[1+d]
	case d == 0:
		return a.stone[0]
	case d == 1 && side == east:
		return snow[2]
	case d < 3 || d == 3 && side == south:
		return snow[4]
	case d < width-2:
		return snow[3]
	case d < width:
		return snow[2]
	case d == width:
		return snow[0]
	case d < width+3:
		return a.stone[1]
	case d < 15:
		return mix(a.stone[0], a.void, 30)
	}
	return a.bedrock(x, y, variant)
}

func (a *area) copingStones(j neighbours, x, y, variant int) color.NRGBA {
	d, side := j.depth(x, y, wallCorner)
	if j.thin() {
		d, side = j.depth(x, y, 0)
	}
	at := along(side, x, y)
	r := a.coping
	switch {
	case d < 0 && !j.has(south) && (j.has(north) || y >= tile/2): // a face is behind these corners, and may have no floor under it
		return a.stone[0]
	case d < 0:
		return none
	case d == 0 && side == south:
		return r[1]
	case d == 0:
		return ink
	case d == 1 && side == east:
		return r[2]
	case d == 1:
		return r[5]
	case d < 9 && at == 15:
		return r[1]
	case d == 4 && at%8 == 3:
		return r[5]
	case d == 5 && at%8 == 3:
		return r[1]
	case d < 8 && variant > 1 && noise(x, y, 4, variant) > 60:
		return mix(r[3], a.drift[5], 60)
	case d == 2 || d < 8 && at == 0:
		return r[4]
	case d < 8:
		return r[3]
	case d == 8:
		return r[2]
	case d == 9:
		return r[0]
	case d < 13 && at%8 != 0:
		return mix(a.stone[1], a.void, (d-10)*20)
	case d < 15:
		return mix(a.stone[0], a.void, 50)
	}
	return a.bedrock(x, y, variant)
}

// wallFace finishes a tile of a material with the eave, the footing and the ends that it needs.
func (a *area) wallFace(j neighbours, variant int, material func(variant int) canvas) canvas {
	c := material(variant + int(j&south))
	if !j.has(north) {
		c.fill(0, 0, tile, 5, func(_, y int) color.NRGBA { return fade(ink, 150-y*30) })
		a.eave(c, variant)
	}
	if !j.has(south) {
		c.fill(0, 4, tile, 12, func(_, y int) color.NRGBA { return fade(ink, y/3*18) })
		a.footing(c, variant)
	}
	if !j.has(west) {
		c.rect(0, 0, 1, tile, a.stone[0])
		c.rect(1, 0, 1, tile, fade(a.stone[5], 90))
	}
	if !j.has(east) {
		c.rect(13, 0, 3, tile, fade(ink, 70))
		c.rect(15, 0, 1, tile, a.stone[0])
	}
	return c
}

func (a *area) eave(c canvas, variant int) {
	if a != &glacier {
		c.rect(0, 0, tile, 2, a.coping[2])
		c.rect(0, 2, tile, 1, a.coping[0])
		for x := 2; x < tile; x += 8 {
			c.panel(x, 2, 4, 3, a.coping, 2)
		}
		return
	}
	c.rect(0, 0, tile, 1, snow[1])
	for x := hash(variant) % 3; x < tile-1; x += 3 + hash(x, variant)%3 {
		drop := 2 + hash(variant, x, 1)%4*hash(variant, x, 2)%11
		c.rect(x, 0, 1, drop+1, snow[3])
		c.rect(x+1, 0, 1, drop*2/3+1, ice[3])
		c.rect(x-1, 0, 1, drop/3+1, snow[2])
		c.blendPixel(x, drop, ice[5])
	}
}

func (a *area) footing(c canvas, variant int) {
	if a == &glacier {
		for x := range tile {
			h := noise(x, 6, 4, variant) / 20
			c.rect(x, tile-1-h, 1, h, a.drift[3])
			c.blendPixel(x, tile-1-h, a.drift[5])
		}
		c.rect(0, 15, tile, 1, a.drift[1])
		return
	}
	c.panel(0, 11, tile, 4, a.metal, 2)
	c.rivet(3, 12, a.metal, 2)
	c.rivet(11, 12, a.metal, 2)
	c.rect(0, 15, tile, 1, ink)
}

// contactShadow is painted over the whole floor, and darkens its borders.
func contactShadow(j neighbours, _ int) canvas {
	return shaded(func(x, y int) color.NRGBA {
		alpha := 0
		cast := func(side, ends neighbours, dx, dy, reach int) {
			switch {
			case !j.has(side):
				dx = 0
			case j.has(ends) && !j.has(cornerOf(side|ends)):
			default:
				return
			}
			if d := length(2*dx, dy); d < reach {
				alpha = max(alpha, 120-d*3/reach*38)
			}
		}
		cast(north, west, x/2, y, 9)
		cast(north, east, 15-x, y, 9)
		cast(west, south, 15-y, x, 6)
		cast(east, south, 15-y, 15-x, 3)
		cast(south, west, x, 15-y, 2)
		return fade(ink, alpha)
	})
}

func cornerOf(meeting neighbours) neighbours {
	for _, c := range cornerSides {
		if c.sides == meeting {
			return c.corner
		}
	}
	return 0
}
