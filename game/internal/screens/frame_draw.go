package screens

import (
	"image"
	"image/color"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// frame is the layout that most pages share: a heading, a body, the exits, which are the
// buttons that leave the page, and a line of help.
//
// Where there is room they stand under each other in the middle of the screen. Where there is not,
// the heading and the exits share a bar across the top, and a body that is still too high scrolls.
// A page makes a frame, lays its body out from y = 0 down with an eye on room, and calls arrange.
type frame struct {
	screen     ui.Screen
	exits      []ui.Item
	helpHeight int
	header     int // room that the page keeps above its body, and that doesn't scroll
	inBar      bool

	// Set by arrange.
	heading, body, help image.Rectangle
}

// newFrame returns the frame of a page with some exits, which may show any of some texts as help.
func newFrame(s ui.Screen, exits []ui.Item, help ...string) frame {
	f := frame{screen: s, exits: exits}
	if height := textHeight(s.W-4*sideMargin, help...); height > 0 {
		f.helpHeight = height + 4
	}
	return f
}

// stackedRoom returns the height that is left for the body when the parts stand under each other.
func (f *frame) stackedRoom() int {
	const margins = 12
	room := f.screen.H - margins - headingHeight - f.header - f.helpHeight
	if len(f.exits) > 0 {
		room -= exitGap + rowHeight(f.screen)
	}
	return room
}

func (f *frame) barHeight() int {
	if len(f.exits) == 0 {
		return 28
	}
	return max(rowHeight(f.screen), 24) + 5
}

// barRoom returns the height that is left for the body under a bar.
func (f *frame) barRoom() int { return f.screen.H - f.barHeight() - f.header - max(f.helpHeight, 2) }

// room returns the height that a body should keep to, given the least that it looks good at.
func (f *frame) room(least int) int {
	if least <= f.stackedRoom() {
		return f.stackedRoom()
	}
	return f.barRoom()
}

// arrange puts the parts in their places, round a body of some height.
func (p *basePage) arrange(f frame, body []ui.Item, height int) {
	f.inBar = height > f.stackedRoom()
	if f.inBar {
		f.arrangeUnderBar(height)
	} else {
		f.arrangeStacked(height)
	}
	p.menu.Scroll(body, height, f.body)
	p.frame = f
}

func (f *frame) arrangeStacked(height int) {
	s := f.screen
	top := 4 + (f.stackedRoom()-height)/2
	f.heading = ui.Box(0, top, s.W, headingHeight)
	f.body = ui.Box(0, f.heading.Max.Y+f.header, s.W, height)
	bottom := f.body.Max.Y
	if len(f.exits) > 0 {
		buttonRow(s, bottom+exitGap, f.exits)
		bottom = bottomOf(f.exits)
	}
	f.help = ui.Box(2*sideMargin, bottom+7, s.W-4*sideMargin, f.helpHeight)
}

// arrangeUnderBar puts the last exit at the left of the bar, and any others at the right.
func (f *frame) arrangeUnderBar(height int) {
	s := f.screen
	f.heading = ui.Box(sideMargin, 2, s.W-2*sideMargin, f.barHeight()-5)
	for i := range f.exits {
		width := s.Pressable(text.Measure(f.exits[i].Label, text.Style{}).X + 16)
		box := ui.Box(f.heading.Max.X-width, f.heading.Min.Y, width, f.heading.Dy())
		if i == len(f.exits)-1 {
			box = box.Sub(image.Pt(box.Min.X-f.heading.Min.X, 0))
			f.heading.Min.X = box.Max.X + 3
		} else {
			f.heading.Max.X = box.Min.X - 3
		}
		f.exits[i].Box = box
	}
	height = min(height, f.barRoom())
	f.body = ui.Box(0, f.barHeight()+f.header+(f.barRoom()-height)/2, s.W, height)
	f.help = ui.Box(2*sideMargin, f.body.Max.Y+2, s.W-4*sideMargin, f.helpHeight)
}

// drawFrame draws the heading, and the help for the item in focus.
func (p *basePage) drawFrame(c ui.Canvas, in *input.Reader, heading string) {
	p.drawFrameWith(c, in, heading, p.menu.Help(), ui.Mist)
}

// drawFrameWith is drawFrame with other words in place of the help.
func (p *basePage) drawFrameWith(c ui.Canvas, in *input.Reader, heading, help string, tint color.RGBA) {
	c = c.Faded(p.age / 0.15)
	if p.frame.inBar {
		c.HeadingWithin(heading, p.frame.heading, ui.Paper)
	} else {
		c.Heading(heading, p.frame.heading.Min.Y)
	}
	taken := drawParagraph(c, in.Fill(help), p.frame.help, tint)
	keys := words.MenuHelp
	if p.noBack {
		keys = words.TitleHelp
	}
	p.drawKeyHelp(c, in, keys, taken)
}

// fewestColumns returns the fewest columns, each of a least width, in which some plain buttons
// fit a height. If none do it returns the most that the screen has room for.
func fewestColumns(s ui.Screen, buttons, leastWidth, room int) int {
	columns := 1
	for gridHeight(buttons, columns, rowHeight(s), rowGap) > room && columns < buttons &&
		columnWidth(s, columns+1, rowGap, leastWidth) == leastWidth {
		columns++
	}
	return columns
}
