package play

import (
	"fmt"
	"image"
	"slices"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

func (l *lab) layout(p *Play) []ui.Item {
	s := p.frame.Screen
	switch {
	case s.Touch:
		return l.touchLayout(p)
	case s.Upright():
		return ui.Grid(l.tools(p), 106, 28, 2, image.Pt(100, 24), 0)
	}
	return ui.Grid(l.tools(p), 62, 28, 1, image.Pt(112, 17), 0)
}

// touchLayout has a button beside the hearts that unfolds the tools, in rows
// across the top. They leave out the touch controls.
func (l *lab) touchLayout(p *Play) []ui.Item {
	const margin, narrowest, widest = 4, 62, 104
	s := p.frame.Screen
	height := s.Pressable(26)
	fold := ui.Item{
		Label: words.LabTools, Value: ui.OnOff(l.unfolded), Box: ui.Box(54, 2, narrowest+4, height),
		Do: func() { l.unfolded = !l.unfolded },
	}
	if !l.unfolded {
		return []ui.Item{fold}
	}
	_, right := freeSpan(s, p.Input, 0, 3*height)
	width := min(max((right-2*margin)/4, narrowest), widest)
	controls := touchAreas(s, p.Input)
	tools := l.tools(p)
	cell := ui.Box(fold.Box.Max.X, fold.Box.Min.Y, width, height)
	for i := range tools {
		for cell.Min.Y < s.H && (cell.Max.X > s.W || slices.ContainsFunc(controls, cell.Overlaps)) {
			cell = cell.Add(image.Pt(1, 0))
			if cell.Max.X > s.W {
				cell = ui.Box(margin, cell.Max.Y, width, height)
			}
		}
		tools[i].Box = cell
		cell = cell.Add(image.Pt(width, 0))
	}
	return append(tools, fold)
}

// coversMiddle reports whether the tools are unfolded across a phone's screen.
func (l *lab) coversMiddle(p *Play) bool { return l.unfolded && p.frame.Screen.Phone }

// pictureShift returns the screen pixels by which the picture moves down, to keep the mage in sight under the tools.
func (l *lab) pictureShift(p *Play) float64 {
	s := p.frame.Screen
	if !l.coversMiddle(p) {
		return 0
	}
	return float64(max(l.area().Max.Y+36-s.H/2, 0)*s.Unit) * (1 - p.insight.slowed)
}

// bottom returns the lower edge of the Lab's panels at the top of the screen.
func (l *lab) bottom(p *Play) int {
	if l.coversMiddle(p) {
		return l.area().Max.Y
	}
	return l.plotArea(p).Max.Y
}

func (l *lab) area() (all image.Rectangle) {
	for _, it := range l.menu.Items {
		all = all.Union(it.Box)
	}
	return all
}

func (l *lab) draw(c ui.Canvas, p *Play) {
	l.menu.Items = l.layout(p)
	// The panels make way for Insight's tree, and let the mage show through when it walks under them.
	c = c.Faded(1 - p.insight.slowed)
	mage := c.Point(p.renderer.ToScreen(p.world.Player().Pos))
	plot := c
	if mage.In(l.plotArea(p).Inset(-8)) {
		plot = c.Faded(0.4)
	}
	if mage.In(l.area().Inset(-8)) {
		c = c.Faded(0.4)
	}
	pad := p.Input.Device == input.Gamepad
	hover := p.frame.Screen.Point(p.Input.Pointer.Pos)
	for i, it := range l.menu.Items {
		focused := i == l.menu.Focus && (pad || hover.In(it.Box) &&
			(p.Input.Device == input.Keyboard || p.Input.Pointer.Held))
		c.Panel(ui.ButtonPanel(focused), it.Box)
		label := it.Label
		if p.Input.Device == input.Keyboard && it.Label != words.LabTools && it.Box.Dx() >= 100 {
			label = p.Input.Picture(toolKey(i)) + " " + label
		}
		drawTool(c, it.Box, label, it.Value)
	}
	if help, box := l.help(p); help != "" {
		c.Fill(box, ui.Alpha(ui.Ink, 0.8))
		c.Text(help, box.Min.X+5, box.Min.Y+3, text.Style{Color: ui.Mist, Width: box.Dx() - 10})
	}
	if l.paused {
		c.Text(fmt.Sprintf(words.LabTick, p.world.Tick()), c.W/2, l.tickArea(p).Min.Y, ui.Paragraph(ui.Gold, 0))
	}
	l.plot.draw(plot, l.plotArea(p))
}

// tickArea returns where the tick is written while the Lab is paused: at the top, or under the panels that are there.
func (l *lab) tickArea(p *Play) image.Rectangle {
	const width, height = 110, 11
	s := p.frame.Screen
	top := 8
	if s.Touch || s.W < 2*plotWidth+width+20 {
		top = l.bottom(p) + 3
	}
	return ui.Box((s.W-width)/2, top, width, height)
}

// drawTool writes a tool's value beside its label or, on a narrow button, under it.
func drawTool(c ui.Canvas, box image.Rectangle, label, value string) {
	middle := ui.Middle(box)
	style := text.Style{Edge: text.Shadow}
	valueStyle := text.Style{Color: ui.Ice, Edge: text.Shadow, Width: box.Dx() - 6}
	if !c.Touch {
		c.Text(label, box.Min.X+5, middle.Y-5, style)
		valueStyle.Align = text.Right
		valueStyle.Width -= 8 + text.Measure(label, style).X
		c.Text(text.Shorten(value, valueStyle), box.Max.X-6, middle.Y-5, valueStyle)
		return
	}
	style.Align = text.Centre
	valueStyle.Align = text.Centre
	if value == "" {
		c.Text(label, middle.X, middle.Y-6, style)
		return
	}
	c.Text(label, middle.X, middle.Y-11, style)
	c.Text(text.Shorten(value, valueStyle), middle.X, middle.Y, valueStyle)
}

// help returns what is written under the tools, where there is room for it, and its place.
func (l *lab) help(p *Play) (string, image.Rectangle) {
	if s := p.frame.Screen; s.Upright() || s.Touch || len(l.menu.Items) == 0 {
		return "", image.Rectangle{}
	}
	area := l.area()
	help := p.world.Rules().Kinds[l.kind].About
	if tool := l.menu.Items[l.menu.Focus].Label; tool == words.LabCog || tool == words.LabTake {
		help = fmt.Sprintf(words.CogFittedHelp, p.world.Rules().Cogs[l.cog].Fitted)
	}
	if p.Input.Device == input.Gamepad {
		cross := p.Input.Picture(input.PadUp) + p.Input.Picture(input.PadDown)
		help += "\n" + cross + " " + p.Input.Fill(words.TitleHelp)
	}
	height := text.Measure(help, text.Style{Width: area.Dx() - 12}).Y + 7
	box := ui.Box(area.Min.X+1, area.Max.Y, area.Dx()-2, height)
	if player := p.world.Player(); hasCogs(player) && box.Overlaps(handArea(p.frame.Screen, p.Input, player)) {
		return "", image.Rectangle{}
	}
	return help, box
}

// plotArea returns the place of the plot, which is empty while the tools need its room.
func (l *lab) plotArea(p *Play) image.Rectangle {
	s := p.frame.Screen
	height := plotHeight
	if s.Short() || s.Upright() && s.H < 520 {
		height = lowPlotHeight
	}
	if l.coversMiddle(p) {
		return image.Rectangle{}
	}
	_, right := freeSpan(s, p.Input, 0, height)
	corner := ui.Box(right-plotWidth-6, min(6, s.H/80), plotWidth, height)
	if s.Upright() || corner.Overlaps(l.area()) {
		return ui.Box(6, l.area().Max.Y+6, plotWidth, height)
	}
	return corner
}
