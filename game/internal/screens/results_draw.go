package screens

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

const (
	portraitWidth = 104
	routeHeight   = 36
)

// areas returns where the mage's portrait and the stats are, and where the buttons begin.
func (p *Results) areas(s ui.Screen) (portrait, panel image.Rectangle, buttons int) {
	height := len(p.stats)*statHeight + 2*statMargin
	below := 10
	if p.level > 0 {
		below += routeHeight
	}
	panel = ui.Box(s.W/2-115, (s.H-height-below)/2+14, 230, height)
	if s.Upright() {
		panel = panel.Add(image.Pt(0, portraitWidth/2))
		return ui.Box((s.W-portraitWidth)/2, panel.Min.Y-60-portraitWidth, portraitWidth, portraitWidth), panel, panel.Max.Y + below
	}
	panel = panel.Add(image.Pt(portraitWidth/2+2, 0))
	return ui.Box(panel.Min.X-portraitWidth-4, panel.Min.Y, portraitWidth, height), panel, panel.Max.Y + below
}

func (p *Results) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	_, _, top := p.areas(f.Screen)
	return buttonRow(f.Screen, top, items)
}

func (p *Results) draw(c ui.Canvas, f ui.FrameInfo, in *input.Reader) {
	portrait, panel, _ := p.areas(f.Screen)
	plain := c
	c = c.Entering(p.age / 0.25)
	letters := ui.Paper
	accent := ui.Ice
	if p.lost {
		letters = ui.Ember
		accent = ui.Ember
	}
	c.TintedHeading(p.heading, panel.Min.Y-54, letters, accent)
	style := ui.Paragraph(accent, c.W-16)
	c.Text(text.Shorten(p.subheading, style), c.W/2, panel.Min.Y-19, style)
	p.drawPortrait(c, portrait)
	drawStats(c, panel, p.stats, p.age)
	if p.level > 0 {
		drawRoute(c, panel.Max.Y+routeHeight-4, p.level, p.levelCount, p.age-0.6)
	}
	if p.tip != "" {
		tip := plain.Faded(p.age / 0.3)
		tip.Text(in.Fill(p.tip), c.W/2, p.menu.Items[0].Box.Max.Y+12, ui.Paragraph(ui.Gold, c.W-32))
		drawKeyHelp(tip, in, words.TitleHelp)
	}
}

// drawPortrait shows the mage among rising sparkles, or fallen among embers.
func (p *Results) drawPortrait(c ui.Canvas, box image.Rectangle) {
	card := "ui/card/focus"
	tint := ui.Ice
	state := "idle"
	mote := "fx/snowflake"
	if p.lost {
		card = "ui/card"
		tint = ui.Ember
		state = "death"
		mote = "fx/ember"
	}
	c.Panel(card, box)
	at := ui.Middle(box)
	for radius := 44; radius > 16; radius -= 5 {
		c.Ring(at, 0, radius, -radius, ui.Alpha(tint, 0.06))
	}
	for i := range 9 {
		_, t := math.Modf(0.3*p.age + 0.618*float64(i))
		c.Faded(2*math.Sin(math.Pi*t)).Moved(0, 36-76*t).Sprite(ui.Sprite{Name: mote, Time: p.age + float64(i)}, at.Add(image.Pt(10*i-40, 0)))
	}
	c.Figure("mage", state, p.age, 2, at.Add(image.Pt(-4, 24)))
}

// drawRoute draws the campaign as stops on a line, from ice to fire. As age grows the mage walks on from the level that was won.
func drawRoute(c ui.Canvas, y, won, levels int, age float64) {
	const pitch = 34
	x := func(level int) int { return c.W/2 + (2*level-levels-1)*pitch/2 }
	walked := 0
	state := "idle"
	if won < levels {
		walked = int(pitch * ui.Clamp(age/0.9))
	}
	if walked > 0 && walked < pitch {
		state = "walk"
	}
	c.Across(image.Rect(x(1), y, x(levels), y+1), ui.Steel, ui.Ember)
	c.Fill(image.Rect(x(1), y-1, x(won)+walked, y+2), ui.Ice)
	for level := 1; level <= levels; level++ {
		at := image.Pt(x(level), y)
		size := 3
		tint := ui.Steel
		if level == levels {
			size = 5
			tint = ui.Ember
		}
		if level <= won {
			tint = ui.Paper
		}
		c.Diamond(at, size+2, ui.Ink)
		c.Diamond(at, size, tint)
	}
	c.Figure("mage", state, max(age, 0), 1, image.Pt(x(won)+walked, y-1))
}
