package game

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// figure is a line of a table of results.
type figure struct {
	label, value string
	note         string // why it is something to be proud of, if it is
}

func count[T ~int](label string, n T) figure {
	return figure{label: label, value: strconv.Itoa(int(n))}
}

// clockTime returns ticks as minutes, seconds and tenths.
func clockTime(ticks int) string {
	return fmt.Sprintf("%d:%02d.%d", ticks/(60*ticksPerSecond), ticks/ticksPerSecond%60, ticks%ticksPerSecond*10/ticksPerSecond)
}

// figureIcons holds the sprite that goes with each label.
var figureIcons = map[string]string{
	words.Time: "ability/dash", words.Kills: "ability/bolt", words.BestChain: "ability/nova", words.Unseen: "ability/insight",
	words.Score: "ui/star", words.Best: "ui/crown", words.Wave: "behavior/chase",
	words.Deaths: "ui/heart/empty", words.Difficulty: "ui/heart/full",
}

const (
	portraitWidth = 104
	routeHeight   = 36
	figureHeight  = 20
	figureMargin  = 10
)

// resultsPage shows how a level or a game of Horde went.
type resultsPage struct {
	sheet
	heading, subheading string
	figures             []figure
	choices             []ui.Item
	lost                bool
	level               int // the one that was won, counted from 1; 0 outside the campaign
}

// layout returns where the mage's portrait and the figures are, and where the buttons begin.
func (p *resultsPage) layout(s ui.Screen) (portrait, panel image.Rectangle, buttons int) {
	height, below := len(p.figures)*figureHeight+2*figureMargin, 10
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

func (p *resultsPage) items(g *game) []ui.Item {
	_, _, top := p.layout(g.screen)
	return g.buttons(top, p.choices...)
}

func (p *resultsPage) draw(g *game, c ui.Canvas) {
	portrait, panel, _ := p.layout(g.screen)
	c = c.Entering(p.age / 0.25)
	letters, accent := ui.Paper, ui.Ice
	if p.lost {
		letters, accent = ui.Ember, ui.Ember
	}
	drawHeadingIn(c, p.heading, panel.Min.Y-54, letters, accent)
	style := ui.Paragraph(accent, c.W-16)
	c.Text(text.Shorten(p.subheading, style), c.W/2, panel.Min.Y-19, style)
	p.drawPortrait(c, portrait)
	drawFigures(c, panel, p.figures, p.age)
	if p.level > 0 {
		drawRoute(c, panel.Max.Y+routeHeight-4, p.level, len(g.campaign.levels), p.age-0.6)
	}
}

// drawPortrait shows the mage among rising sparkles, or fallen among embers.
func (p *resultsPage) drawPortrait(c ui.Canvas, box image.Rectangle) {
	card, tint, state, mote := "ui/card/focus", ui.Ice, "idle", "fx/snowflake"
	if p.lost {
		card, tint, state, mote = "ui/card", ui.Ember, "death", "fx/ember"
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
	walked, state := 0, "idle"
	if won < levels {
		walked = int(pitch * ui.Clamp(age/0.9))
	}
	if walked > 0 && walked < pitch {
		state = "walk"
	}
	c.Across(image.Rect(x(1), y, x(levels), y+1), ui.Steel, ui.Ember)
	c.Fill(image.Rect(x(1), y-1, x(won)+walked, y+2), ui.Ice)
	for level := 1; level <= levels; level++ {
		at, size, tint := image.Pt(x(level), y), 3, ui.Steel
		if level == levels {
			size, tint = 5, ui.Ember
		}
		if level <= won {
			tint = ui.Paper
		}
		c.Diamond(at, size+2, ui.Ink)
		c.Diamond(at, size, tint)
	}
	c.Figure("mage", state, max(age, 0), 1, image.Pt(x(won)+walked, y-1))
}

// drawFigures brings the lines in one by one as age grows.
func drawFigures(c ui.Canvas, panel image.Rectangle, figures []figure, age float64) {
	c.Panel("ui/panel", panel)
	for i, f := range figures {
		t := (age - 0.15 - 0.12*float64(i)) / 0.2
		c := c.Faded(t).Moved(-10*(1-ui.Ease(t)), 0)
		left, right, y := panel.Min.X+16, panel.Max.X-16, panel.Min.Y+figureMargin+i*figureHeight+4
		if i > 0 {
			c.Fill(image.Rect(left, y-5, right, y-4), ui.Alpha(ui.Steel, 0.3))
		}
		if n, err := strconv.Atoi(f.value); err == nil { // a number counts up
			f.value = strconv.Itoa(int(math.Round(float64(n) * ui.Ease(t/3))))
		}
		c.Icon(figureIcons[f.label], image.Pt(left+7, y+5))
		c.Text(f.label, left+21, y, ui.Label(ui.Mist, text.Left))
		if f.note == "" {
			c.Text(f.value, right, y, ui.Label(ui.Paper, text.Right))
		} else {
			c.Text(f.note+"   "+f.value, right, y, ui.Label(ui.Gold, text.Right))
		}
	}
}
