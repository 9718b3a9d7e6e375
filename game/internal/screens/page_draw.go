package screens

import (
	"image"
	"image/color"
	"slices"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
)

// Sizes in interface pixels.
const (
	rowGap        = 2
	sideMargin    = 6
	headingHeight = 38 // with the space under it
	exitGap       = 8  // above the buttons that leave a page
)

// rowHeight returns the height of a plain button.
func rowHeight(s ui.Screen) int { return s.Pressable(20) }

// gridHeight returns the height of some items in some columns.
func gridHeight(items, columns, height, gap int) int {
	return (items+columns-1)/columns*(height+gap) - gap
}

// columnWidth returns the width of each of some columns that share the screen, up to a widest one.
func columnWidth(s ui.Screen, columns, gap, widest int) int {
	return min((s.W-2*sideMargin+gap)/columns-gap, widest)
}

// buttonRow lays out items side by side, from y down.
func buttonRow(s ui.Screen, y int, items []ui.Item) {
	const gap = 6
	ui.Grid(items, s.W/2, y, len(items), image.Pt(columnWidth(s, len(items), gap, 112), rowHeight(s)), gap)
}

// bottomOf returns the lower edge of the last item.
func bottomOf(items []ui.Item) int { return items[len(items)-1].Box.Max.Y }

// textHeight returns the height of the tallest of some texts, wrapped at a width.
func textHeight(width int, texts ...string) (height int) {
	for _, s := range texts {
		if s != "" {
			height = max(height, text.Measure(s, text.Style{Width: width}).Y)
		}
	}
	return height
}

func helpOf(items []ui.Item) (help []string) {
	for _, it := range items {
		help = append(help, it.Help)
	}
	return help
}

// drawKeyHelp names the menu's keys in the corner of the screen, unless an item or one of some areas is there.
func (p *basePage) drawKeyHelp(c ui.Canvas, in *input.Reader, help string, taken ...image.Rectangle) {
	help = in.Fill(help)
	corner := image.Rect(c.W-text.Measure(help, text.Style{}).X-8, c.H-17, c.W+1, c.H+1)
	for _, it := range p.menu.Items {
		taken = append(taken, it.Box)
	}
	if in.Device == input.Touchscreen || c.Phone || slices.ContainsFunc(taken, corner.Overlaps) {
		return
	}
	c.Shade(image.Rect(corner.Min.X, c.H-14, c.W+1, c.H+1))
	c.Text(help, c.W-8, corner.Min.Y, ui.Label(ui.Mist, text.Right))
}

// drawParagraph draws text in the middle of the top of an area, wrapped to its width.
// It returns the part that it takes.
func drawParagraph(c ui.Canvas, s string, area image.Rectangle, tint color.RGBA) image.Rectangle {
	style := ui.Paragraph(tint, area.Dx())
	size := text.Measure(s, style)
	x := ui.Middle(area).X
	c.Text(s, x, area.Min.Y, style)
	return ui.Box(x-size.X/2, area.Min.Y, size.X, size.Y)
}
