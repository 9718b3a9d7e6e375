package characters

import (
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

// burntOutTime is the seconds for which an enemy is captioned with the loss of its cog.
const burntOutTime = 2.5

// DrawNames writes the enemies' captions under their feet, straight on the screen, and returns where they are.
func (c *Characters) DrawNames(screen *ebiten.Image, s *scene.Scene, scale int) (areas []image.Rectangle) {
	for i := range c.visible {
		v := &c.visible[i]
		caption, color := v.caption(s)
		if caption == "" || s.Opened != 0 {
			continue
		}
		below := 8.0 // level pixels, which clears the health
		if v.pose.stacks > 0 {
			below += 6
		}
		style := text.Style{Scale: scale, Color: color, Align: text.Centre, Edge: text.Outline}
		at := paint.Point(s.OnScreen(scene.Up(v.pose.feet, -below)))
		size := text.Measure(caption, style)
		area := image.Rect(-size.X/2, 0, size.X/2, size.Y).Add(at)
		areas = append(areas, area)
		if v.Side != entities.Mage && c.standsAt(scene.Px(s.Camera.ToWorld(paint.Vec(area.Min.Add(area.Max).Div(2))))) {
			continue // it would name the wrong body
		}
		at = at.Add(screen.Bounds().Min)
		text.Draw(screen, caption, at.X, at.Y, style)
	}
	return areas
}

// standsAt reports whether an enemy's picture covers a level pixel.
func (c *Characters) standsAt(at geom.Vec) bool {
	for i := range c.visible {
		if c.visible[i].Bounds().Contains(at) {
			return true
		}
	}
	return false
}

// caption returns a turncoat's countdown, or that a cog has just burnt out, or else a named guard's name.
func (v *VisibleEnemy) caption(s *scene.Scene) (string, paint.Color) {
	if v.Side == entities.Mage && !v.Kind.Boss() {
		for _, name := range v.Cogs() {
			if cog := s.World.Rules().Cog(name); cog.Turns && cog.Seconds > 0 {
				return fmt.Sprintf(words.CogYoursFor, math.Ceil(cog.Seconds*v.CogLife(name))), paint.Chill
			}
		}
	}
	if s.Now-v.animator.burntOutAt < burntOutTime {
		return words.CogBurntOut, paint.Flare
	}
	return s.World.Title(v.Enemy), paint.Gold
}
