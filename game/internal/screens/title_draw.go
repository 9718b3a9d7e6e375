package screens

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

// layout keeps the menu to one side, so that the bot can be watched behind it.
func (p *Title) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	logo, _ := fitLogo(f.Screen)
	size := rowSize(f.Screen, 132, len(items))
	size.Y = min(size.Y, (f.Screen.H-logo.Y-52)/len(items)-rowGap)
	height := len(items) * (size.Y + rowGap)
	x := logo.X/2 + 16
	y := (f.Screen.H-height+logo.Y)/2 + 2
	if f.Screen.Upright() {
		x, y = f.Screen.W/2, f.Screen.H-height-44
	}
	return ui.Grid(items, x, y, 1, size, rowGap)
}

// fitLogo returns the logo's size in interface pixels, and the screen pixels to
// one of its own. On a phone it is drawn finer than the rest, to leave room.
func fitLogo(s ui.Screen) (size image.Point, unit int) {
	const menuHeight = 190
	full := assets.Sprites().Animation("ui/logo").Frames[0].Rect.Size()
	for unit = s.Unit; ; unit-- {
		size = full.Mul(unit).Div(s.Unit)
		if unit == 1 || size.X <= s.W-8 && size.Y <= s.H-menuHeight {
			return size, unit
		}
	}
}

func (p *Title) draw(c ui.Canvas, f ui.FrameInfo, in *input.Reader) {
	first := p.menu.Items[0].Box
	last := p.menu.Items[len(p.menu.Items)-1].Box
	x := ui.Middle(first).X
	tagline := first.Min.Y - 20
	logo, unit := fitLogo(f.Screen)
	shade := ui.Alpha(ui.Ink, 0.82)
	none := ui.Alpha(ui.Ink, 0)
	if c.Upright() {
		tagline = logo.Y + 36
		c.Down(ui.Box(0, 0, c.W+1, tagline+80), shade, none)
		c.Down(image.Rect(0, first.Min.Y-60, c.W+1, c.H+1), none, shade)
	} else {
		c.Fill(ui.Box(0, 0, x+50, c.H+1), shade)
		c.Across(ui.Box(x+50, 0, x, c.H+1), shade, none)
	}
	c = c.Faded(p.age / 0.25)
	floating := c.Moved(float64(x), float64(tagline-4-logo.Y/2)+1.5*math.Sin(f.Clock*1.4))
	floating.Unit = unit
	floating.Icon("ui/logo", image.Point{})
	c.Text(words.Tagline, x, tagline, ui.Paragraph(ui.Ice, 0))
	c.Text(p.menu.Help(), x, last.Max.Y+7, ui.Paragraph(ui.Mist, 2*x-12))
	drawKeyHelp(c, in, words.TitleHelp)
}

// TitleOffset returns how far the middle of what the title's menu leaves free is from the middle of the screen, in screen pixels.
func TitleOffset(s ui.Screen) geom.Vec {
	if s.Upright() {
		return geom.V(0, float64(-s.Pixels.Y/14))
	}
	logo, _ := fitLogo(s)
	return geom.V(float64(logo.X*s.Unit/2), 0)
}
