package play

import (
	"fmt"
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

func (l *lab) folded(p *Play) bool { return p.frame.Screen.Phone && !l.unfolded }

func (l *lab) layout(p *Play) []ui.Item {
	size := image.Pt(112, 17)
	columns := 1
	top := 28
	if p.frame.Screen.Upright() || p.frame.Screen.Phone {
		size = image.Pt(100, 24)
		columns = 2 // short enough to leave room for a thumb below
	}
	var fold []ui.Item
	if p.frame.Screen.Phone {
		fold = []ui.Item{{
			Label: words.LabTools, Value: ui.OnOff(l.unfolded), Box: ui.Box(6, top, size.X, size.Y),
			Do: func() { l.unfolded = !l.unfolded },
		}}
		top += size.Y
	}
	if l.folded(p) {
		return fold
	}
	return append(ui.Grid(l.tools(p), 6+columns*size.X/2, top, columns, size, 0), fold...)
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
	c = c.Faded(1 - p.insight)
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
		focused := i == l.menu.Focus && (pad || hover.In(it.Box) && (p.Input.Device == input.Keyboard || p.Input.Pointer.Held))
		c.Panel(ui.ButtonPanel(focused), it.Box)
		label := it.Label
		y := ui.Middle(it.Box).Y - 5
		if p.Input.Device == input.Keyboard && it.Label != words.LabTools {
			label = p.Input.Picture(toolKey(i)) + " " + label
		}
		c.Text(label, it.Box.Min.X+5, y, text.Style{Edge: text.Shadow})
		room := text.Style{Width: it.Box.Dx() - 14 - text.Measure(label, text.Style{}).X}
		c.Text(text.Shorten(it.Value, room), it.Box.Max.X-6, y, text.Style{Color: ui.Ice, Edge: text.Shadow, Align: text.Right})
	}
	if !c.Upright() && !p.frame.Screen.Phone {
		l.drawHelp(c, p)
	}
	if l.paused {
		c.Text(fmt.Sprintf(words.LabTick, p.world.Tick()), c.W/2, 8, ui.Paragraph(ui.Gold, 0))
	}
	l.plot.draw(plot, l.plotArea(p))
}

func (l *lab) drawHelp(c ui.Canvas, p *Play) {
	area := l.area()
	help := p.world.Rules().Kinds[l.kind].About
	if p.Input.Device == input.Gamepad {
		help += "\n" + p.Input.Picture(input.PadUp) + p.Input.Picture(input.PadDown) + " " + p.Input.Fill(words.TitleHelp)
	}
	style := text.Style{Color: ui.Mist, Width: area.Dx() - 12}
	c.Fill(ui.Box(area.Min.X+1, area.Max.Y, area.Dx()-2, text.Measure(help, style).Y+7), ui.Alpha(ui.Ink, 0.8))
	c.Text(help, area.Min.X+6, area.Max.Y+3, style)
}

func (l *lab) plotArea(p *Play) image.Rectangle {
	x, y := p.frame.Screen.W-plotWidth-6, 6
	if p.Input.Device == input.Touchscreen {
		x -= 32 // clear of the pause button
	}
	if tools := l.area(); p.frame.Screen.Upright() {
		x, y = tools.Min.X, tools.Max.Y+2
	}
	return ui.Box(x, y, plotWidth, plotHeight)
}
