package game

import (
	"image"
	"image/color"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// page is a menu screen. Pages stack up over the stage, and only the top one shows.
type page interface {
	// items lays out the menu for this frame.
	items(g *game) []ui.Item
	// draw draws what is behind the items.
	draw(g *game, c ui.Canvas)
	state() *sheet
}

// listener is a page that reads some input itself. It reports whether it used up the frame's.
type listener interface {
	listen(g *game, dt float64) bool
}

// sheet is what every page has.
type sheet struct {
	menu  ui.Menu
	age   float64 // seconds on show
	deaf  float64 // seconds at first in which presses still belong to the fight
	fixed bool    // there is no going back from it
}

func (s *sheet) state() *sheet { return s }

const rowGap = 2

// rowSize is the size of a button in a list of some rows. A phone gets taller ones
// where there is room. The device plays no part, or the first touch would move what it aimed at.
func (g *game) rowSize(width, rows int) image.Point {
	tallest := 20
	if g.screen.Phone {
		tallest = 30
	}
	const headingAndHelp = 84
	return image.Pt(min(width, g.screen.W-16), min(tallest, (g.screen.H-headingAndHelp)/rows-rowGap))
}

// list lays out items as a column in the middle of the screen, leaving room for a heading.
func (g *game) list(width int, items ...ui.Item) []ui.Item {
	size := g.rowSize(width, len(items))
	return ui.Grid(items, g.screen.W/2, (g.screen.H-len(items)*(size.Y+rowGap))/2+6, 1, size, rowGap)
}

// buttons lays out items side by side, from y down.
func (g *game) buttons(y int, items ...ui.Item) []ui.Item {
	return ui.Grid(items, g.screen.W/2, y, len(items), g.rowSize(112, 1), 6)
}

func (g *game) backButton() ui.Item { return ui.Item{Label: words.Back, Do: g.close} }

func (g *game) top() page {
	if len(g.pages) == 0 {
		return nil
	}
	return g.pages[len(g.pages)-1]
}

func (g *game) open(p page) { g.pages = append(g.pages, p) }

// replace puts p in place of the top page.
func (g *game) replace(p page) { g.pages[len(g.pages)-1] = p }

func (g *game) close() {
	g.pages = g.pages[:len(g.pages)-1]
	if p := g.top(); p != nil {
		p.state().age = 0
	}
	g.store.Save()
	g.input.Resume()
}

var menuSounds = map[ui.Feedback]audio.Cue{ui.Moved: audio.MenuMove, ui.Confirmed: audio.MenuConfirm, ui.Denied: audio.MenuDenied}

func (g *game) updatePage(p page, dt float64) {
	s := p.state()
	s.age += dt
	s.menu.Items = p.items(g)
	if l, ok := p.(listener); s.age < s.deaf || ok && l.listen(g, dt) {
		return
	}
	if (g.input.Menu.Back || g.input.Menu.Pause) && !s.fixed {
		g.speaker.Play(audio.MenuBack)
		g.close()
		return
	}
	g.sound(s.menu.Update(g.input.Menu, g.input.Pointer, g.screen, dt))
}

func (g *game) sound(f ui.Feedback) {
	if cue, ok := menuSounds[f]; ok {
		g.speaker.Play(cue)
	}
}

func (g *game) drawPage(p page, c ui.Canvas) {
	s := p.state()
	s.menu.Items = p.items(g)
	p.draw(g, c)
	s.menu.Draw(c, s.age)
}

// frame draws what most pages have: a heading above the first item, and below
// the last the help for the one in focus.
func (s *sheet) frame(g *game, c ui.Canvas, heading string) {
	items := s.menu.Items
	c = c.Faded(s.age / 0.15)
	drawHeading(c, heading, items[0].Box.Min.Y-38)
	c.Text(g.input.Fill(s.menu.Help()), c.W/2, items[len(items)-1].Box.Max.Y+7, ui.Paragraph(ui.Mist, c.W-24))
	if !s.fixed {
		drawKeyHelp(g, c, words.MenuHelp)
	}
}

// drawHeading takes 32 pixels from y down. A heading too long for the screen is set in the small face.
func drawHeading(c ui.Canvas, heading string, y int) { drawHeadingIn(c, heading, y, ui.Paper, ui.Ice) }

func drawHeadingIn(c ui.Canvas, heading string, y int, letters, rule color.RGBA) {
	style := ui.Heading(letters)
	if text.Measure(heading, style).X > c.W-12 {
		style.Face, style.Width = text.Body, c.W-12
		c.Text(text.Shorten(heading, style), c.W/2, y+11, style)
	} else {
		c.Text(heading, c.W/2, y, style)
	}
	c.Rule(c.W/2, y+27, 200, rule)
}

func drawKeyHelp(g *game, c ui.Canvas, help string) {
	if g.input.Device != input.Touchscreen {
		help = g.input.Fill(help)
		c.Shade(image.Rect(c.W-text.Measure(help, text.Style{}).X-8, c.H-14, c.W+1, c.H+1))
		c.Text(help, c.W-8, c.H-17, ui.Label(ui.Mist, text.Right))
	}
}
