package game

import (
	"image"
	"time"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels"
)

func (p *play) draw(g *game, c ui.Canvas) {
	start := time.Now()
	p.run.draw(c)
	g.meter.frame(start)
	c = c.Faded(1 - g.dim)
	p.hud.draw(g, c, p.world)
	if p.lab != nil {
		p.lab.draw(g, c, p)
	}
	g.meter.draw(c, p.run)
	if p.debugger.Holds() {
		c.Text(words.Held, c.W/2, c.H-52, ui.Paragraph(ui.Gold, 0))
	}
	if g.top() == nil {
		p.drawCrosshair(g, c)
	}
}

// covered returns the parts of the screen, in its pixels, that the HUD takes.
func (p *play) covered(g *game) []image.Rectangle {
	s := g.screen
	areas := []image.Rectangle{ui.Box(0, 0, 100, 38), ui.Box(0, s.H-42, 156, 42)}
	if g.input.Device == input.Touchscreen {
		areas[1] = ui.Box(s.W-140, s.H-140, 140, 140)
	}
	if p.hud.boss.shown > 0 {
		areas = append(areas, bossFrame(s).Inset(-12))
	}
	if p.lab != nil && p.insight == 0 {
		areas = append(areas, p.lab.area(), p.lab.plotArea(g))
	}
	if p.world.Level().Mode == levels.Horde {
		areas = append(areas, ui.Box(s.W-110, 0, 110, 52))
	}
	for i, r := range areas {
		areas[i] = image.Rectangle{r.Min.Mul(s.Unit), r.Max.Mul(s.Unit)}
	}
	return areas
}

func (p *play) drawCrosshair(g *game, c ui.Canvas) {
	switch at := g.input.Pointer.Pos; {
	case g.input.Device != input.Keyboard && p.running():
		player := p.world.Player()
		lag := player.Prev.Sub(player.Pos).Scale(1 - p.pace.between()) // the mage is drawn between ticks
		c.Faded(0.7).At(p.renderer.ToScreen(p.aim.Add(lag))).Icon("ui/crosshair", image.Point{})
	case g.input.Device != input.Keyboard:
	case p.lab != nil && p.insight == 0 && c.Point(at).In(p.lab.area()):
		c.At(at).Icon("ui/pointer", image.Point{})
	default:
		c.At(at).Icon("ui/crosshair", image.Point{})
	}
}
