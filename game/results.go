package game

import (
	"fmt"
	"image"
	"strconv"

	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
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

const (
	figureHeight = 18
	figureMargin = 10
)

// resultsPage shows how a level or a game of Horde went.
type resultsPage struct {
	sheet
	heading, subheading string
	figures             []figure
	choices             []ui.Item
}

func (p *resultsPage) panel(s ui.Screen) image.Rectangle {
	height := len(p.figures)*figureHeight + 2*figureMargin
	return ui.Box(s.W/2-115, (s.H-height)/2+6, 230, height)
}

func (p *resultsPage) items(g *game) []ui.Item {
	return g.buttons(p.panel(g.screen).Max.Y+10, p.choices...)
}

func (p *resultsPage) draw(g *game, c ui.Canvas) {
	panel := p.panel(g.screen)
	c = c.Entering(p.age / 0.25)
	drawHeading(c, p.heading, panel.Min.Y-54)
	style := ui.Paragraph(ui.Ice, c.W-16)
	c.Text(text.Shorten(p.subheading, style), c.W/2, panel.Min.Y-19, style)
	drawFigures(c, panel, p.figures, p.age)
}

// drawFigures brings the lines in one by one as age grows.
func drawFigures(c ui.Canvas, panel image.Rectangle, figures []figure, age float64) {
	c.Panel("ui/panel", panel)
	for i, f := range figures {
		t := (age - 0.15 - 0.12*float64(i)) / 0.2
		c := c.Faded(t).Moved(-10*(1-ui.Ease(t)), 0)
		left, right, y := panel.Min.X+16, panel.Max.X-16, panel.Min.Y+figureMargin+i*figureHeight+3
		if i > 0 {
			c.Fill(image.Rect(left, y-4, right, y-3), ui.Alpha(ui.Steel, 0.3))
		}
		c.Text(f.label, left, y, ui.Label(ui.Mist, text.Left))
		if f.note == "" {
			c.Text(f.value, right, y, ui.Label(ui.Paper, text.Right))
		} else {
			c.Text(f.note+"   "+f.value, right, y, ui.Label(ui.Gold, text.Right))
		}
	}
}
