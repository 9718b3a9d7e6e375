package look

import (
	"image"
	"image/color"

	"github.com/rimefall/rimefall/assets"
)

// This file makes the pictures that are cut to a character's own shape.

// The game's colours of ice, from dark to light.
var (
	night = color.RGBA{0x1c, 0x33, 0x6e, 0xff}
	deep  = color.RGBA{0x2f, 0x6c, 0xc4, 0xff}
	azure = color.RGBA{0x45, 0xae, 0xee, 0xff}
	chill = color.RGBA{0x7f, 0xe7, 0xff, 0xff}
	rime  = color.RGBA{0xd2, 0xf9, 0xff, 0xff}
)

// iced returns the ice that is as bright as a colour.
func iced(c color.RGBA) color.RGBA {
	shades := [...]color.RGBA{night, deep, azure, chill, rime}
	return shades[int(color.GrayModel.Convert(c).(color.Gray).Y)*len(shades)/256]
}

func isSolid(c color.RGBA) bool { return c.A >= 0x80 }

func shadow(body *image.RGBA) *image.RGBA {
	across := min(max(body.Rect.Dx()*2/5, 6), 42)
	down := min(across*2/5, 11)
	return paint(image.Rect(-across, -down, across, down), func(x, y int) color.RGBA {
		u := (float64(x) + 0.5) / float64(across)
		v := (float64(y) + 0.5) / float64(down)
		if u*u+v*v > 1 {
			return color.RGBA{}
		}
		return color.RGBA{5, 6, 11, 0x80}
	})
}

// frost creeps further down the body with each stack of chill.
func frost(body *image.RGBA, stacks int) *image.RGBA {
	reach := body.Rect.Min.Y + body.Rect.Dy()*[...]int{25, 55, 90}[stacks-1]/100
	return paint(body.Rect, func(x, y int) color.RGBA {
		if c := body.RGBAAt(x, y); isSolid(c) && y < reach+x*x%3 {
			return iced(c)
		}
		return color.RGBA{}
	})
}

// captive returns the body as it shows in ice: tinged with it, but still of its own colours.
func captive(body *image.RGBA) *image.RGBA {
	return paint(body.Rect, func(x, y int) color.RGBA {
		c := body.RGBAAt(x, y)
		if !isSolid(c) {
			return color.RGBA{}
		}
		ice := iced(c)
		return color.RGBA{c.R/2 + ice.R/2, c.G/2 + ice.G/2, c.B/2 + ice.B/2, 0xff}
	})
}

// iceBlock returns the body in a block with cut corners and a glint.
func iceBlock(body *image.RGBA) *image.RGBA {
	const corner = 3
	block := body.Rect.Inset(-2)
	return paint(block, func(x, y int) color.RGBA {
		fromSide := min(x-block.Min.X, block.Max.X-1-x)
		fromEnd := min(y-block.Min.Y, block.Max.Y-1-y)
		diagonal := x - block.Min.X + y - block.Min.Y
		switch c := body.RGBAAt(x, y); {
		case fromSide+fromEnd < corner:
			return color.RGBA{}
		case fromSide == 0 || fromEnd == 0 || fromSide+fromEnd == corner:
			return rime
		case isSolid(c):
			return iced(c)
		case diagonal == 7 || diagonal == 8 || diagonal == 11:
			return rime
		}
		return color.RGBA{0x4f, 0xa4, 0xc4, 0xc8}
	})
}

// collapse returns a death in which the body sinks into a dark heap.
func collapse(standing cel) clip {
	c := clip{Animation: assets.Animation{FrameTime: 0.07}}
	body := standing.picture
	for _, tenths := range []int{10, 8, 6, 4} {
		area := body.Rect
		area.Min.Y = -max(area.Dy()*tenths/10, 1)
		area.Max.Y = 0
		dim := func(channel uint8) uint8 { return uint8(int(channel) * (10 + tenths) / 20) }
		c.cels = append(c.cels, cel{standing.Frame, paint(area, func(x, y int) color.RGBA {
			p := body.RGBAAt(x, body.Rect.Min.Y+(y-area.Min.Y)*body.Rect.Dy()/area.Dy())
			return color.RGBA{dim(p.R), dim(p.G), dim(p.B), p.A}
		})})
	}
	return c
}
