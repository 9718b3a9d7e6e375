package paint

import "image/color"

// Color is premultiplied. One with less alpha than light in it brightens what it is drawn on,
// so glowing and solid things go in the same draw call.
type Color struct{ R, G, B, A float32 }

// The palette. Hostile is for the enemies' shots and nothing else.
var (
	Ink     = Hex(0x0b0d17)
	Night   = Hex(0x13162a)
	Slate   = Hex(0x283149)
	Steel   = Hex(0x5c6b8a)
	Mist    = Hex(0xa5aec4)
	Paper   = Hex(0xf4f0e6)
	White   = Hex(0xffffff)
	Deep    = Hex(0x2f6cc4)
	Azure   = Hex(0x45aeee)
	Chill   = Hex(0x7fe7ff)
	Rime    = Hex(0xd2f9ff)
	Gold    = Hex(0xffd166)
	Flare   = Hex(0xfff6c9)
	Fire    = Hex(0xff8a2b)
	Red     = Hex(0xe8604c)
	Blood   = Hex(0xa3333f)
	Green   = Hex(0x6fdc8c)
	Hostile = Hex(0xff4f9a)
	Clear   = Color{}
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float32(rgb>>16) / 255, float32(rgb>>8&255) / 255, float32(rgb&255) / 255, 1}
}

// From converts one of the standard library's colours.
func From(c color.Color) Color {
	r, g, b, a := c.RGBA()
	return Color{float32(r) / 0xffff, float32(g) / 0xffff, float32(b) / 0xffff, float32(a) / 0xffff}
}

// Fade returns c at an opacity from 0 to 1.
func (c Color) Fade(opacity float64) Color {
	k := float32(Clamp01(opacity))
	return Color{c.R * k, c.G * k, c.B * k, c.A * k}
}

// Glow returns c as light of some strength, which is added to what lies under it.
func (c Color) Glow(strength float64) Color {
	k := float32(max(strength, 0))
	return Color{c.R * k, c.G * k, c.B * k, 0}
}

// Mix returns the colour that is the share t of the way to another.
func (c Color) Mix(to Color, t float64) Color {
	k := float32(Clamp01(t))
	return Color{c.R + (to.R-c.R)*k, c.G + (to.G-c.G)*k, c.B + (to.B-c.B)*k, c.A + (to.A-c.A)*k}
}

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	wide := func(x float32) uint32 { return uint32(min(max(x, 0), 1) * 0xffff) }
	return wide(c.R), wide(c.G), wide(c.B), wide(c.A)
}
