package tileart

import (
	"image/color"
	"math"
)

// Solids in three-quarter view, lit from the top left. Each draws its own outline.

// oval colours an ellipse by shade, which gets offsets from its centre in percent of the radii.
func (c canvas) oval(cx, cy, rx, ry int, shade func(u, v int) color.NRGBA) {
	c.fill(cx-rx, cy-ry, 2*rx, 2*ry, func(x, y int) color.NRGBA {
		u, v := (2*(x-rx)+1)*50/rx, (2*(y-ry)+1)*50/ry
		if u*u+v*v > 100*100 {
			return none
		}
		return shade(u, v)
	})
}

func (c canvas) disc(cx, cy, rx, ry int, tone color.NRGBA) {
	c.oval(cx, cy, rx, ry, func(int, int) color.NRGBA { return tone })
}

func (c canvas) ball(cx, cy, rx, ry int, r ramp) {
	c.disc(cx, cy, rx+1, ry+1, ink)
	c.oval(cx, cy, rx, ry, func(u, v int) color.NRGBA {
		d := length(u+35, v+45)
		if d < 16 {
			return r[5]
		}
		return r[max(1, 4-d/42)]
	})
}

// box is a block whose top is deep pixels from back to front, over a front that is tall pixels high.
func (c canvas) box(x, y, w, deep, tall int, r ramp) {
	c.rect(x-1, y-1, w+2, deep+tall+2, ink)
	c.panel(x, y, w, deep, r, 4)
	c.rect(x+1, y+1, w-2, deep-2, mix(r[3], r[4], 50))
	c.panel(x, y+deep, w, tall, r, 2)
	c.rect(x, y+deep-1, w, 1, r[5])
}

// cylinderTone is the tone at position i across a cylinder that is n wide.
func cylinderTone(r ramp, i, n int) color.NRGBA {
	return r[[]int{2, 3, 4, 5, 4, 3, 3, 3, 2, 2, 2, 1, 1, 2}[(2*i+1)*14/(2*n)]]
}

// cylinder is an upright cylinder; y is the centre of its lid.
func (c canvas) cylinder(cx, y, radius, tall int, r ramp) {
	ry := max(radius/2, 1)
	c.disc(cx, y, radius+1, ry+1, ink)
	c.disc(cx, y+tall, radius+1, ry+1, ink)
	c.rect(cx-radius-1, y, 2*radius+2, tall, ink)
	c.hoop(cx, y, radius, tall, r)
	c.disc(cx, y, radius, ry, r[5])
	c.disc(cx, y, radius-1, max(ry-1, 1), mix(r[3], r[4], 50))
}

// hoop is the near side of an upright cylinder.
func (c canvas) hoop(cx, y, radius, tall int, r ramp) {
	for x := range 2 * radius {
		u := 2*(x-radius) + 1
		sag := (int(math.Sqrt(float64(4*radius*radius-u*u))) + 1) / 4
		c.rect(cx-radius+x, y+sag, 1, tall, cylinderTone(r, x, 2*radius))
		c.blendPixel(cx-radius+x, y+sag+tall, fade(ink, 130))
	}
}

func (c canvas) pipeDown(x, y, w, h int, r ramp) {
	c.rect(x-1, y, w+2, h, ink)
	c.fill(x, y, w, h, func(i, _ int) color.NRGBA { return cylinderTone(r, i, w) })
}

func (c canvas) pipeAcross(x, y, w, h int, r ramp) {
	c.rect(x, y-1, w, h+2, ink)
	c.fill(x, y, w, h, func(_, i int) color.NRGBA { return cylinderTone(r, i, h) })
}

// polar returns the point at a distance and an angle in degrees. Rounding the
// sine and cosine first hides their last bit, which differs between CPUs.
func polar(distance, degrees int) (x, y int) {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	scale := func(f float64) int { return int(math.Round(math.Round(f*1024) * float64(distance) / 1024)) }
	return scale(cos), scale(sin)
}

// gear faces the viewer. It has turned by step quarters of a tooth.
func (c canvas) gear(cx, cy, radius, teeth, step int, r ramp) {
	tooth := max(radius*3/teeth, 2)
	rim := radius - tooth
	inGear := func(x, y int) bool {
		x, y = 2*x+1, 2*y+1 // in half pixels, from the centre
		d := length(x, y) / 2
		if d > radius {
			return false
		}
		if d < rim {
			// The spokes of a turning gear would jump back at the end of each cycle, so it has a plain web.
			return true
		}
		for i := range teeth {
			dx, dy := polar(256, (4*i+step)*90/teeth)
			if x*dx+y*dy > 0 && abs(x*dy-y*dx) < (tooth*256)+(radius-d)*80 {
				return true
			}
		}
		return false
	}
	thick := 1 + radius/10
	reach := radius + thick + 2
	c.fill(cx-reach, cy-reach, 2*reach, 2*reach, func(x, y int) color.NRGBA {
		x, y = x-reach, y-reach
		d := length(2*x+1, 2*y+1) / 2
		switch {
		case !inGear(x, y) && inGear(x, y+1):
			return ink
		case !inGear(x, y):
			for down := 1; down <= thick; down++ {
				if inGear(x, y-down) {
					return r[1]
				}
			}
			if inGear(x-1, y) || inGear(x+1, y) || inGear(x, y-thick-1) {
				return ink
			}
			return none
		case !inGear(x, y-1):
			return r[5]
		case d == rim*4/5 && x+y > 0, !inGear(x-1, y):
			return r[4]
		case d == rim*4/5:
			return r[1]
		case d < rim*4/5:
			return r[2]
		}
		return r[3]
	})
	if radius > 12 {
		for i := range teeth / 2 {
			dx, dy := polar(rim*11/20, (4*i+2*step)*180/teeth)
			c.disc(cx+dx, cy+dy+1, radius/9+1, radius/9+1, r[4])
			c.disc(cx+dx, cy+dy, radius/9+1, radius/9+1, r[0])
		}
	}
	c.ball(cx, cy, radius/5+1, radius/5+1, r)
}

// shard is a pointed crystal that stands on base and leans by so many pixels.
func (c canvas) shard(cx, base, half, tall, lean int, r ramp) {
	for i := range tall {
		w := min(half, (tall-i)*2/3)
		mid := cx + lean*i/tall
		y := base - i
		c.rect(mid-w-1, y, 2*w+3, 1, r[0])
		tip := 0
		if w < half {
			tip = 1
		}
		c.rect(mid-w, y, w, 1, mix(r[2], r[4+tip], 30+i/3*300/tall))
		c.rect(mid, y, w+1, 1, r[2+tip])
		c.blendPixel(mid+w, y, r[3])
		c.blendPixel(mid, y, r[4+min(1, 2*i/tall)])
	}
}

func (c canvas) flame(cx, base, half, tall, frame int, r ramp) {
	for layer := range 3 {
		h := tall - layer*tall/4 - frame%2
		w := half - layer*half/3
		for i := range h {
			width := min(w, w/2+1+i, (h-i)*w*3/(2*h)+1)
			sway := []int{0, 1, 0, -1}[(frame+(tall-i)/3)%4] * min(i/3, 1)
			c.rect(cx-width+sway, base-i, 2*width, 1, r[3+layer])
		}
	}
	c.blendPixel(cx-2+frame*3%5, base-tall-frame%3, r[4])
}

// dial is a gauge with its needle at an angle.
func (c canvas) dial(cx, cy, radius, degrees int) {
	c.ball(cx, cy, radius, radius, brass)
	c.disc(cx, cy, radius-1, radius-1, rgb(0xcfc9b0))
	for d := range radius - 1 {
		x, y := polar(d, degrees)
		c.blendPixel(cx+x, cy+y, fire[1])
	}
}

// firebox is an arched opening with bars, and a glow behind them.
func (c canvas) firebox(cx, top, half, tall, frame int, glow ramp) {
	arch := func(grow int, shade func(x, y int) color.NRGBA) {
		w := half + grow
		c.fill(cx-w, top-grow, 2*w, tall+2*grow, func(x, y int) color.NRGBA {
			if y < w && length(2*(x-w)+1, 2*(w-y)-1) > 2*w {
				return none
			}
			return shade(x, y)
		})
	}
	arch(3, func(int, int) color.NRGBA { return ink })
	arch(2, func(x, _ int) color.NRGBA { return brass[4-x*2/(half+3)] })
	arch(0, func(x, y int) color.NRGBA {
		if x%4 == (half+3)%4 {
			return coal[1]
		}
		return glow.at(1 + (y+hash(x/2, frame)%4)*4/tall)
	})
}

// grid draws rows of digits, each a tone of r; '#' is outline, '*' is the accent, and anything else is clear.
func (c canvas) grid(left, top int, r ramp, accent color.NRGBA, rows ...string) {
	for y, row := range rows {
		for x, cell := range row {
			switch {
			case cell == '#':
				c.blendPixel(left+x, top+y, ink)
			case cell == '*':
				c.blendPixel(left+x, top+y, accent)
			case cell >= '0' && cell <= '5':
				c.blendPixel(left+x, top+y, r[cell-'0'])
			}
		}
	}
}
