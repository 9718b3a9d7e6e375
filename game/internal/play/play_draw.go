package play

import (
	"image"
	"time"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

// view returns how the renderer is to show the world in this frame.
func (p *Play) view() render.View {
	v := BaseView(p.frame.Screen, p.Input, p.Settings())
	v.Alpha = p.pace.alpha()
	if p.steppedByHand() {
		v.Alpha = 1 // the very tick that is being studied
	}
	v.Aim = p.aim
	v.Opened, _ = p.rewiring()
	v.Insight = p.insight.on || v.Opened != 0
	v.Outlook = p.insight.outlook
	v.Minds = p.Overlays.minds
	v.Covered = p.covered()
	if p.Input.Device == input.Touchscreen && v.Opened == 0 {
		v.Controls = p.Input.Touch.Areas()
	}
	if p.lab != nil {
		v.Offset.Y = p.lab.pictureShift(p)
	}
	v.Bare = p.frame.MenuOpen // the world's words would show through the menu's
	return v
}

// covered returns the parts of the screen, in its pixels, that the interface takes.
func (p *Play) covered() []image.Rectangle {
	areas := p.rewirer.areas(p)
	for _, plate := range [...]image.Rectangle{p.lessonArea(), p.reminderArea()} {
		if !plate.Empty() {
			areas = append(areas, plate)
		}
	}
	if p.rewirer.ring == nil || !p.frame.Screen.Touch { // or the HUD is hidden
		areas = append(areas, p.hudAreas()...)
	}
	return p.frame.Screen.InPixels(areas)
}

// hudAreas returns the parts of the screen, in interface pixels, that the HUD and the Lab's panels take.
func (p *Play) hudAreas() []image.Rectangle {
	areas := p.hud.Areas(p.frame.Screen, p.Input, p.world)
	if p.lab != nil && p.insight.slowed == 0 {
		_, help := p.lab.help(p)
		areas = append(areas, p.lab.area(), help, p.lab.plotArea(p))
	}
	if p.lab != nil && p.lab.paused {
		areas = append(areas, p.lab.tickArea(p))
	}
	return areas
}

// BossBarShown returns how far the boss's health bar has come in, from 0 to 1.
func (p *Play) BossBarShown() float64 { return p.hud.boss.shown }

// LabItems returns the buttons of the Lab as they are laid out now. Other levels have none.
func (p *Play) LabItems() []ui.Item {
	if p.lab == nil {
		return nil
	}
	return p.lab.layout(p)
}

// TopEdge returns the lower edge of what is drawn across the top of the screen, or 0.
func (p *Play) TopEdge(s ui.Screen) int {
	switch {
	case p.lab != nil:
		return p.lab.bottom(p)
	case s.Upright() && p.hud.boss.shown > 0:
		return bossFrame(s, p.Input).Max.Y
	}
	return 0
}

// Draw draws the world and all that goes over it.
func (p *Play) Draw(c ui.Canvas, f ui.FrameInfo) {
	p.frame = f
	start := time.Now()
	c.Direct(p.renderer.Draw)
	p.Overlays.meter.countFrame(start)

	c = c.Faded(1 - f.Dim)
	p.hud.Draw(c, HUDContext{
		Input: p.Input, Settings: p.Settings(), Clock: f.Clock, HordeRecord: p.hordeRecord, gauge: p.insight.gauge,
		ToScreen: p.renderer.ToScreen, CanOpen: p.rewirer.offered != 0, Choosing: p.rewirer.ring != nil,
		Marked: p.remindedAction(),
	}, p.world)
	p.drawGauge(c)
	if p.lab != nil && p.rewirer.ring == nil {
		p.lab.draw(c, p)
	}
	p.rewirer.draw(c, p)
	p.drawLesson(c)
	p.drawReminder(c)
	p.Overlays.meter.draw(c, p.run)
	if p.debugger.Holds() {
		c.Text(words.Held, c.W/2, c.H-52, ui.Paragraph(ui.Gold, 0))
	}
	if !f.MenuOpen {
		p.drawCrosshair(c)
	}
}

// drawGauge draws health and Insight's meter under the mage.
func (p *Play) drawGauge(c ui.Canvas) {
	player := p.world.Player()
	if p.running() {
		at := player.Prev.Lerp(player.Pos, p.pace.alpha())
		p.hud.drawHealthAtMage(c, player, p.renderer.ToScreen(at.Add(geom.V(0, 0.55))))
		p.insight.gauge.draw(c, p.renderer.ToScreen(at.Add(geom.V(0, 1.1))))
	}
}

func (p *Play) drawCrosshair(c ui.Canvas) {
	at := p.Input.Pointer.Pos
	switch {
	case p.rewirer.ring != nil && p.Input.Device == input.Keyboard:
		c.At(at).Icon("ui/pointer", image.Point{})
	case p.rewirer.ring != nil:
	case p.Input.Device != input.Keyboard && p.running():
		player := p.world.Player()
		lag := player.Prev.Sub(player.Pos).Scale(1 - p.pace.alpha()) // the mage is drawn between ticks
		if p.Input.Device == input.Touchscreen && !p.Input.Touch.Aim.Active {
			c = c.Faded(0.5)
		}
		if c.Phone { // where the interface is drawn much larger than the world
			c.Unit = c.FinePrint()
		}
		c.Faded(0.7).At(p.renderer.ToScreen(p.aim.Add(lag))).Icon("ui/crosshair", image.Point{})
	case p.Input.Device != input.Keyboard:
	case p.lab != nil && p.insight.slowed == 0 && c.Point(at).In(p.lab.area()):
		c.At(at).Icon("ui/pointer", image.Point{})
	default:
		c.At(at).Icon("ui/crosshair", image.Point{})
	}
}
