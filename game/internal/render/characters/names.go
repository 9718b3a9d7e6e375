package characters

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/text"
)

// DrawNames writes the name of each named guard under its feet, straight on the screen.
func (c *Characters) DrawNames(screen *ebiten.Image, s *scene.Scene, scale int) {
	style := text.Style{Scale: scale, Color: paint.Gold, Align: text.Centre, Edge: text.Outline}
	for i := range c.visible {
		v := &c.visible[i]
		if name := s.World.Title(v.Enemy); name != "" {
			below := 8.0 // level pixels, which clears the health
			if v.pose.stacks > 0 {
				below += 6
			}
			at := paint.Point(s.OnScreen(scene.Up(v.pose.feet, -below))).Add(screen.Bounds().Min)
			text.Draw(screen, name, at.X, at.Y, style)
		}
	}
}
