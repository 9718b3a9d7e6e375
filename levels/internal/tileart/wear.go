package tileart

import "image/color"

// weathered gives a prop its area's wear: snow and icicles, verdigris, or soot and the glow of embers.
func (a *area) weathered(c canvas) canvas {
	out := newCanvas(c.w/tile, c.h/tile)
	out.paste(0, 0, c)
	solid := func(x, y int) bool { return c.NRGBAAt(x, y).A == 255 }
	for y := range c.h {
		for x := range c.w {
			if !solid(x, y) || c.NRGBAAt(x, y) == ink {
				continue
			}
			switch a {
			case &glacier:
				if c.NRGBAAt(x, y-1) == ink && !solid(x, y-2) {
					settleSnow(out, x, y, solid)
				}
			case &works:
				if noise(x, y/2, 4, x/tile+y/32) > 64 {
					out.blendPixel(x, y, fade(patina[3], 110))
				}
			case &furnace:
				out.blendPixel(x, y, fade(fire[2], (y-c.h+14)/3*12))
			}
		}
	}
	return out
}

// settleSnow heaps snow on a pixel that is open to the sky.
func settleSnow(c canvas, x, y int, solid func(x, y int) bool) {
	deep := 1 + noise(x, 6, 4, x/tile)/22
	if hash(x, y)%7 == 0 {
		deep += 3
	}
	for i := 0; i <= deep && solid(x, y+i+1); i++ {
		switch i {
		case 0:
			c.blendPixel(x, y, snow[5])
		case deep:
			c.blendPixel(x, y+i, snow[2])
		default:
			c.blendPixel(x, y+i, snow[4])
		}
	}
}

// withShadow puts a shadow under a prop.
func withShadow(c canvas) canvas {
	out := newCanvas(c.w/tile, c.h/tile)
	deep := min(3+c.w/tile*2, 10)
	out.oval(c.w/2, c.h-deep, c.w/2, deep, func(int, int) color.NRGBA { return fade(ink, 120) })
	out.fill(0, 0, c.w, c.h, c.NRGBAAt)
	return out
}

// dimmed sinks a picture into the dark behind the walls.
func (a *area) dimmed(c canvas) canvas {
	out := newCanvas(c.w/tile, c.h/tile)
	out.fill(0, 0, c.w, c.h, func(x, y int) color.NRGBA {
		p := c.NRGBAAt(x, y)
		return fade(mix(a.void, mix(p, a.stone[3], 35), 30), int(p.A))
	})
	return out
}
