package tileart

import "image/color"

// seal is the foundry's emblem, a snowflake in a cog, set into the floor.
func (a *area) seal(c canvas, _ int) {
	mid := c.w / 2
	r := a.inlay
	line := mix(r[4], a.trim[3], 35)
	pen := 2 + mid/48
	for degrees := 0; degrees < 360; degrees += 20 {
		x, y := polar(mid*86/100, degrees)
		c.disc(mid+x, mid+y, mid/9+1, mid/9+1, r[0])
		c.disc(mid+x, mid+y, mid/9, mid/9, line)
	}
	for _, ring := range []struct {
		percent int
		tone    color.NRGBA
	}{{86, line}, {80, r[0]}, {77, r[3]}, {64, line}, {61, r[1]}} {
		c.disc(mid, mid, mid*ring.percent/100, mid*ring.percent/100, ring.tone)
	}
	for degrees := 30; degrees < 360; degrees += 60 {
		for d := range mid * 54 / 100 {
			x, y := polar(d, degrees)
			c.rect(mid+x-pen/2, mid+y-pen/2, pen, pen, mix(r[4], r[5], 60))
		}
		x, y := polar(mid*34/100, degrees)
		for d := range mid / 6 {
			for _, turn := range []int{-50, 50} {
				u, v := polar(d, degrees+turn)
				c.rect(mid+x+u-pen/2, mid+y+v-pen/2, pen, pen, mix(r[4], r[5], 60))
			}
		}
		x, y = polar(mid*71/100, degrees+30)
		c.disc(mid+x, mid+y, 2, 2, line)
	}
	c.disc(mid, mid, mid/7, mid/7, line)
	c.disc(mid, mid, mid/7-2, mid/7-2, r[1])
}

// clock is a dial set into the floor. It stopped just before midnight.
func (a *area) clock(c canvas, _ int) {
	mid := c.w / 2
	r := a.inlay
	line := mix(r[4], a.trim[3], 40)
	for i, tone := range []color.NRGBA{r[0], line, line, r[0], a.floor[4]} {
		c.disc(mid, mid, mid-2*i, mid-2*i, tone)
	}
	c.disc(mid, mid, mid*2/3, mid*2/3, line)
	c.disc(mid, mid, mid*2/3-2, mid*2/3-2, a.floor[1])
	works := newCanvas(c.w/tile, c.h/tile)
	works.gear(mid-18, mid+14, 30, 14, 0, a.floor)
	works.gear(mid+26, mid-8, 22, 10, 1, a.floor)
	c.fill(0, 0, c.w, c.h, func(x, y int) color.NRGBA { p := works.NRGBAAt(x, y); return fade(p, int(p.A)*3/4) })
	stroke := func(from, to, degrees, pen int) {
		for d := from; d < to; d++ {
			x, y := polar(d, degrees)
			c.disc(mid+x, mid+y, pen, pen, line)
		}
	}
	for minute := range 60 {
		if minute%5 == 0 {
			stroke(mid-25, mid-13, minute*6, 2)
		} else {
			stroke(mid-15, mid-12, minute*6, 1)
		}
	}
	stroke(-10, mid-20, 234, 2)
	stroke(-8, mid/2, 267, 3)
	c.disc(mid, mid, 7, 7, line)
}
