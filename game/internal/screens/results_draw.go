package screens

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Sizes in interface pixels.
const (
	portraitWidth  = 104
	routeHeight    = 36
	resultsHeading = 54 // with the level's name
)

// resultsLayout is where the parts of the results are. There may be no room for the portrait.
type resultsLayout struct {
	heading                     int // its top
	portrait, panel, route, tip image.Rectangle
	buttons                     image.Rectangle
	short                       bool // the heading has no rule, and the buttons are beside the stats
}

func (p *Results) areas(s ui.Screen) resultsLayout {
	l := resultsLayout{tip: centred(s, s.W-4*sideMargin, 0, 0)}
	under := 0 // the height of the route and the tip
	if p.level > 0 {
		under += routeHeight
	}
	if p.tip != "" {
		under += 8 + textHeight(l.tip.Dx()-40, p.tip) // its controls may have longer names
	}
	panel := image.Pt(min(s.W-2*sideMargin, statsWidth), statsHeight(len(p.stats), statPitch))
	height := resultsHeading + panel.Y + under + 10 + rowHeight(s)
	if height > s.H-8 && !s.Upright() {
		return p.shortAreas(s, l, under)
	}

	l.heading = (s.H - height) / 2
	left := (s.W - panel.X) / 2
	switch {
	case s.W >= panel.X+portraitWidth+4*sideMargin && !s.Upright():
		left += portraitWidth/2 + 2
		l.portrait = ui.Box(left-portraitWidth-4, l.heading+resultsHeading, portraitWidth, panel.Y)
	case s.H-8 >= height+portraitWidth+6:
		l.heading += portraitWidth/2 + 3
		l.portrait = centred(s, portraitWidth, l.heading-portraitWidth-6, portraitWidth)
	}
	l.panel = ui.Box(left, l.heading+resultsHeading, panel.X, panel.Y)
	l.route = centred(s, s.W, l.panel.Max.Y, 0)
	if p.level > 0 {
		l.route.Max.Y += routeHeight
	}
	l.buttons = centred(s, s.W, l.route.Max.Y+10, rowHeight(s))
	l.tip = l.tip.Add(image.Pt(0, l.buttons.Max.Y+8))
	return l
}

// shortAreas stands the portrait, the stats and the buttons side by side.
func (p *Results) shortAreas(s ui.Screen, l resultsLayout, under int) resultsLayout {
	const heading, gap, buttonWidth, panelWidth = 38, 4, 100, 210
	pitch := min((s.H-4-heading-under)/(len(p.stats)+1), statPitch)
	height := statsHeight(len(p.stats), pitch)
	l.short = true
	l.heading = (s.H - heading - height - under) / 2
	top := l.heading + heading
	left := (s.W - panelWidth - gap - buttonWidth) / 2
	if shift := (portraitWidth + gap) / 2; left >= shift+sideMargin {
		l.portrait = ui.Box(left-shift, top, portraitWidth, height)
		left += shift
	}
	l.panel = ui.Box(left, top, panelWidth, height)
	l.buttons = ui.Box(l.panel.Max.X+gap, top, buttonWidth, height)
	l.route = centred(s, s.W, l.panel.Max.Y, routeHeight-2)
	l.tip = l.tip.Add(image.Pt(0, l.panel.Max.Y+6))
	return l
}

func (p *Results) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	l := p.areas(f.Screen)
	if !l.short {
		buttonRow(f.Screen, l.buttons.Min.Y, items)
		return items
	}
	const gap = 4
	size := image.Pt(l.buttons.Dx(), rowHeight(f.Screen))
	middle := ui.Middle(l.buttons)
	return ui.Grid(items, middle.X, middle.Y-gridHeight(len(items), 1, size.Y, gap)/2, 1, size, gap)
}

func (p *Results) draw(c ui.Canvas, _ ui.FrameInfo, in *input.Reader) {
	l := p.areas(c.Screen)
	if p.tip != "" {
		c := c.Faded(p.age / 0.3)
		p.drawKeyHelp(c, in, words.TitleHelp, drawParagraph(c, in.Fill(p.tip), l.tip, ui.Gold))
	}
	c = c.Entering(p.age / 0.25)
	letters := ui.Paper
	accent := ui.Ice
	if p.lost {
		letters = ui.Ember
		accent = ui.Ember
	}
	style := ui.Paragraph(accent, c.W-16)
	if l.short {
		c.HeadingWithin(p.heading, centred(c.Screen, c.W, l.heading, 22), letters)
		c.Text(text.Shorten(p.subheading, style), c.W/2, l.heading+23, style)
	} else {
		c.TintedHeading(p.heading, l.heading, letters, accent)
		c.Text(text.Shorten(p.subheading, style), c.W/2, l.heading+35, style)
	}
	if !l.portrait.Empty() {
		p.drawPortrait(c, l.portrait)
	}
	drawStats(c, l.panel, p.stats, p.age)
	if p.level > 0 {
		drawRoute(c, l.route.Max.Y-4, p.level, p.levelCount, p.age-0.6)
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
	for radius := min(box.Dy()/2-4, 44); radius > 16; radius -= 5 {
		c.Ring(at, 0, radius, -radius, ui.Alpha(tint, 0.06))
	}
	for i := range 9 {
		_, t := math.Modf(0.3*p.age + 0.618*float64(i))
		c.Faded(2*math.Sin(math.Pi*t)).Moved(0,
			(36-76*t)*min(float64(box.Dy())/100,
				1)).Sprite(ui.Sprite{Name: mote, Time: p.age + float64(i)}, at.Add(image.Pt(10*i-40, 0)))
	}
	c.Figure("mage", state, p.age, 2, at.Add(image.Pt(-4, 24)))
}

// drawRoute draws the campaign as stops on a line, from ice to fire.
// As age grows the mage walks on from the level that was won.
func drawRoute(c ui.Canvas, y, won, levels int, age float64) {
	pitch := min((c.W-30)/max(levels-1, 1), 34)
	x := func(level int) int { return c.W/2 + (2*level-levels-1)*pitch/2 }
	walked := 0
	state := "idle"
	if won < levels {
		walked = int(float64(pitch) * ui.Clamp(age/0.9))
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
