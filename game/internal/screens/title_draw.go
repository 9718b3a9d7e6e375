package screens

import (
	"fmt"
	"image"
	"math"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

// titleLayout is where the parts of the title are.
type titleLayout struct {
	logo image.Rectangle
	// screen pixels to one of the logo's. On a phone it is drawn finer than the rest, to leave room.
	tagline, menu, help image.Rectangle
	columns             int
}

const (
	taglineHeight = 24
	titleMargin   = 16
	maxTitleItems = 8
)

// layOutTitle keeps the menu to one side, so that the bot can be watched behind it. The menu goes
// under the logo, in one column or else in two. On a screen too low for that, it goes beside it.
func layOutTitle(s ui.Screen, items int) titleLayout {
	if s.Upright() {
		return uprightTitle(s, items)
	}
	const helpHeight = 26
	for columns := 1; columns <= 2; columns++ {
		l := titleLayout{columns: columns}
		menu := l.menuSize(s, items, s.W)
		if !l.fitLogo(image.Pt(s.W-2*titleMargin, s.H-taglineHeight-menu.Y-helpHeight)) {
			continue
		}
		width := max(l.logo.Dx(), menu.X) + 2*titleMargin
		l.placeLogo(0, width, (s.H-l.logo.Dy()-taglineHeight-menu.Y-helpHeight)/2+4)
		l.menu = ui.Box((width-menu.X)/2, l.tagline.Min.Y+20, menu.X, menu.Y)
		l.help = ui.Box(sideMargin, l.menu.Max.Y+7, width-2*sideMargin, 0)
		return l
	}

	l := titleLayout{columns: 2}
	menu := l.menuSize(s, items, max(s.W*2/5, 140))
	width := min(s.W-menu.X-2*sideMargin, 330)
	left := (s.W - width - menu.X - sideMargin) / 2
	l.fitLogo(image.Pt(width-titleMargin, s.H-taglineHeight-2*helpHeight))
	l.placeLogo(left, width, (s.H-l.logo.Dy()-taglineHeight-helpHeight)/2)
	l.menu = ui.Box(left+width, (s.H-menu.Y)/2, menu.X, menu.Y)
	l.help = l.tagline.Add(image.Pt(0, 22))
	return l
}

// uprightTitle puts the logo at the top and the menu at the bottom, with the bot between them.
func uprightTitle(s ui.Screen, items int) titleLayout {
	const helpHeight, leastBetween = 36, 90
	l := titleLayout{columns: 1}
	l.fitLogo(image.Pt(s.W-titleMargin, s.H/4))
	l.placeLogo(0, s.W, s.H/20)
	menu := l.menuSize(s, items, s.W-2*sideMargin)
	if l.tagline.Min.Y+leastBetween+menu.Y+helpHeight > s.H {
		l.columns = 2
		menu = l.menuSize(s, items, s.W-2*sideMargin)
	}
	l.menu = centred(s, menu.X, s.H-helpHeight-menu.Y, menu.Y)
	l.help = centred(s, s.W-2*sideMargin, l.menu.Max.Y+7, 0)
	return l
}

func (l *titleLayout) menuSize(s ui.Screen, items, widest int) image.Point {
	width := 132
	if l.columns > 1 {
		width = l.columns*(112+rowGap) - rowGap
	}
	return image.Pt(min(width, widest), gridHeight(items, l.columns, rowHeight(s), rowGap))
}

// fitLogo shrinks the logo to fit a space. It reports whether that leaves two thirds of its size or more.
func (l *titleLayout) fitLogo(space image.Point) bool {
	full := assets.Sprites().Animation("ui/logo").Frames[0].Rect.Size()
	width := max(min(full.X, space.X, space.Y*full.X/full.Y), 0)
	l.logo = ui.Box(0, 0, width, width*full.Y/full.X)
	return 3*width >= 2*full.X
}

// placeLogo puts the logo and the tagline in the middle of a width.
func (l *titleLayout) placeLogo(left, width, top int) {
	l.logo = l.logo.Add(image.Pt(left+(width-l.logo.Dx())/2, top))
	l.tagline = ui.Box(left+2, l.logo.Max.Y+4, width-4, 0)
}

// besideLogo reports whether the menu stands beside the logo, where it leaves no side of the screen free.
func (l *titleLayout) besideLogo() bool { return l.menu.Min.Y < l.tagline.Min.Y }

func (p *Title) layout(items []ui.Item, f ui.FrameInfo) []ui.Item {
	l := layOutTitle(f.Screen, len(items))
	size := image.Pt((l.menu.Dx()+rowGap)/l.columns-rowGap, rowHeight(f.Screen))
	return ui.Grid(items, ui.Middle(l.menu).X, l.menu.Min.Y, l.columns, size, rowGap)
}

func (p *Title) draw(c ui.Canvas, f ui.FrameInfo, in *input.Reader) {
	l := layOutTitle(c.Screen, len(p.menu.Items))
	middle := ui.Middle(l.logo)
	shade := ui.Alpha(ui.Ink, 0.82)
	none := ui.Alpha(ui.Ink, 0)
	switch {
	case c.Upright():
		c.Down(ui.Box(0, 0, c.W+1, l.tagline.Min.Y+80), shade, none)
		c.Down(image.Rect(0, l.menu.Min.Y-60, c.W+1, c.H+1), none, shade)
	case l.besideLogo():
		c.Fill(c.Bounds(), ui.Alpha(ui.Ink, 0.66))
	default:
		c.Fill(ui.Box(0, 0, middle.X+50, c.H+1), shade)
		c.Across(ui.Box(middle.X+50, 0, middle.X, c.H+1), shade, none)
	}

	c = c.Faded(p.age / 0.25)
	c.Moved(0, 1.5*math.Sin(f.Clock*1.4)).Stretched("ui/logo", l.logo)
	if m := p.catalog.mod; m.IsBuiltIn() {
		drawParagraph(c, words.Tagline, l.tagline, ui.Ice)
	} else {
		drawParagraph(c, text.Shorten(fmt.Sprintf(words.ModOnTitle, m.Title), text.Style{Width: l.tagline.Dx()}), l.tagline, ui.Gold)
	}
	p.drawKeyHelp(c, in, words.TitleHelp, drawParagraph(c, p.menu.Help(), l.help, ui.Mist))
}

// TitleOffset returns how far the middle of what the title's menu leaves free is from the middle of
// the screen, in screen pixels.
func TitleOffset(s ui.Screen) geom.Vec {
	l := layOutTitle(s, maxTitleItems)
	switch {
	case s.Upright():
		return geom.V(0, float64((l.tagline.Min.Y+taglineHeight+l.menu.Min.Y-s.H)*s.Unit/2))
	case l.besideLogo():
		return geom.Vec{}
	}
	return geom.V(float64(max(l.logo.Dx(), l.menu.Dx())*s.Unit/2), 0)
}
