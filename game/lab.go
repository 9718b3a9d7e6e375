package game

import (
	"fmt"
	"image"
	"strconv"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// labEffects are those that the Lab applies, each for long enough to be studied.
var labEffects = []struct {
	name    string
	seconds float64
}{{"chill", 6}, {"freeze", 3}, {"stun", 3}, {"stagger", 1}}

// lab is the panel of tools beside the Lab. It works while play goes on: by
// the number keys, by the pad's cross and A, and by clicking or touching.
type lab struct {
	menu         ui.Menu
	kind, effect int
	paused       bool
	unfolded     bool // on a phone the tools are behind a button
	plot         plot
}

func (l *lab) tools(g *game, p *play) []ui.Item {
	kinds, effect := g.rules.Kinds, labEffects[l.effect]
	// A command needs a tick to enter the world, so it brings its own, even in a pause.
	command := func(c world.Command) func() { return func() { p.tick(g, c) } }
	invisible, toggled := p.world.Player().Invisible, 1.0
	if invisible {
		toggled = 0
	}
	return []ui.Item{
		{Label: words.LabKind, Value: kinds[l.kind].Title, Do: func() { l.kind = (l.kind + 1) % len(kinds) }},
		{Label: words.LabSpawn, Do: func() { p.tick(g, world.Command{Do: world.Spawn, Name: kinds[l.kind].Name, At: l.spot(g, p)}) }},
		{Label: words.LabEffect, Value: words.LabEffects[effect.name], Do: func() { l.effect = (l.effect + 1) % len(labEffects) }},
		{Label: words.LabApply, Do: command(world.Command{Do: world.Afflict, Name: effect.name, Seconds: effect.seconds})},
		{Label: words.LabInvisible, Value: onOff(invisible), Do: command(world.Command{Do: world.Invisible, Amount: toggled})},
		{Label: words.LabPause, Value: onOff(l.paused), Do: func() { l.paused = !l.paused }},
		{Label: words.LabStep, Do: func() {
			l.paused = true
			p.tick(g)
		}},
		{Label: words.LabClear, Do: command(world.Command{Do: world.Remove})},
	}
}

func (l *lab) folded(g *game) bool { return g.screen.Phone && !l.unfolded }

func (l *lab) items(g *game, p *play) []ui.Item {
	size, columns, top := image.Pt(112, 17), 1, 28
	if g.screen.Upright() || g.screen.Phone {
		size, columns = image.Pt(100, 24), 2 // short enough to leave room for a thumb below
	}
	var fold []ui.Item
	if g.screen.Phone {
		fold = []ui.Item{{Label: words.LabTools, Value: onOff(l.unfolded), Box: ui.Box(6, top, size.X, size.Y), Do: func() { l.unfolded = !l.unfolded }}}
		top += size.Y
	}
	if l.folded(g) {
		return fold
	}
	return append(ui.Grid(l.tools(g, p), 6+columns*size.X/2, top, columns, size, 0), fold...)
}

// spot returns where to spawn: under the crosshair or, if that is busy with the panel, a little way off.
func (l *lab) spot(g *game, p *play) geom.Vec {
	if g.input.Device != input.Touchscreen && !g.screen.Point(g.input.Pointer.Pos).In(l.area()) || g.input.Device == input.Gamepad {
		return p.aim
	}
	const distance, goldenAngle = 5, 137.5 // so that one spawn after another goes round the player
	from, walls := p.world.Player().Pos, p.world.Surroundings().Walls
	for i := range 12 {
		if at := from.Add(geom.Dir(goldenAngle * float64(len(p.world.Enemies())+i)).Scale(distance)); walls.Sees(from, at) {
			return at
		}
	}
	return from
}

func (l *lab) area() (all image.Rectangle) {
	for _, it := range l.menu.Items {
		all = all.Union(it.Box)
	}
	return all
}

func toolKey(i int) input.Control { return input.Control("Digit" + strconv.Itoa(i+1)) }

func (l *lab) update(g *game, p *play, dt float64) {
	l.menu.Items = l.items(g, p)
	for i := range l.tools(g, p) {
		if g.input.Tapped(toolKey(i)) {
			l.tools(g, p)[i].Do() // afresh, since another key of this frame may have changed the choice
			g.sound(ui.Confirmed)
		}
	}
	area, pointer := l.area(), g.input.Pointer
	if p.insight > 0 { // the panel is hidden, and only its keys work
		area, pointer = image.Rectangle{}, input.Pointer{}
	}
	g.input.Reserve(g.screen.Area(area))
	g.sound(l.menu.Update(g.input.Cross(), pointer, g.screen, dt))
}

func (l *lab) draw(g *game, c ui.Canvas, p *play) {
	l.menu.Items = l.items(g, p)
	// The panels make way for Insight's tree, and let the mage show through when it walks under them.
	c = c.Faded(1 - p.insight)
	mage, plot := c.Point(p.renderer.ToScreen(p.world.Player().Pos)), c
	if mage.In(l.plotArea(g).Inset(-8)) {
		plot = c.Faded(0.4)
	}
	if mage.In(l.area().Inset(-8)) {
		c = c.Faded(0.4)
	}
	pad, hover := g.input.Device == input.Gamepad, g.screen.Point(g.input.Pointer.Pos)
	for i, it := range l.menu.Items {
		focused := i == l.menu.Focus && (pad || hover.In(it.Box) && (g.input.Device == input.Keyboard || g.input.Pointer.Held))
		c.Panel(ui.ButtonPanel(focused), it.Box)
		label, y := it.Label, ui.Middle(it.Box).Y-5
		if g.input.Device == input.Keyboard && it.Label != words.LabTools {
			label = g.input.Picture(toolKey(i)) + " " + label
		}
		c.Text(label, it.Box.Min.X+5, y, text.Style{Edge: text.Shadow})
		room := text.Style{Width: it.Box.Dx() - 14 - text.Measure(label, text.Style{}).X}
		c.Text(text.Shorten(it.Value, room), it.Box.Max.X-6, y, text.Style{Color: ui.Ice, Edge: text.Shadow, Align: text.Right})
	}
	if !c.Upright() && !g.screen.Phone {
		l.drawHelp(g, c)
	}
	if l.paused {
		c.Text(fmt.Sprintf(words.LabTick, p.world.Tick()), c.W/2, 8, ui.Paragraph(ui.Gold, 0))
	}
	l.plot.draw(plot, l.plotArea(g))
}

func (l *lab) drawHelp(g *game, c ui.Canvas) {
	area, help := l.area(), g.rules.Kinds[l.kind].About
	if g.input.Device == input.Gamepad {
		help += "\n" + g.input.Picture(input.PadUp) + g.input.Picture(input.PadDown) + " " + g.input.Fill(words.TitleHelp)
	}
	style := text.Style{Color: ui.Mist, Width: area.Dx() - 12}
	c.Fill(ui.Box(area.Min.X+1, area.Max.Y, area.Dx()-2, text.Measure(help, style).Y+7), ui.Alpha(ui.Ink, 0.8))
	c.Text(help, area.Min.X+6, area.Max.Y+3, style)
}

func (l *lab) plotArea(g *game) image.Rectangle {
	x, y := g.screen.W-plotWidth-6, 6
	if g.input.Device == input.Touchscreen {
		x -= 32 // clear of the pause button
	}
	if tools := l.area(); g.screen.Upright() {
		x, y = tools.Min.X, tools.Max.Y+2
	}
	return ui.Box(x, y, plotWidth, plotHeight)
}
