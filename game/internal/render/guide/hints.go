// Package guide shows the player the way: the hints that a level writes on its floor, and
// pointers at the edge of the screen.
package guide

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/cast"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	hintWidth = 210 // font pixels, at which a hint wraps
	hintNear  = 9   // tiles from the player within which it is at its clearest
	hintFar   = 11  // and beyond which it is gone
	faintest  = 0.3 // with an enemy under it
)

// Hints is how a level's hints are written.
type Hints struct {
	Scale   int
	Prompt  func(string) string // fills in the controls that they name; may be nil
	Opacity float64
}

// Draw writes the hints that are near the player on the screen. Each pales when an enemy is under it.
func (h Hints) Draw(screen *ebiten.Image, s *scene.Scene, enemies []cast.Sighting) {
	player := s.Where(&s.World.Player().Body)
	for _, hint := range s.World.Level().Hints {
		shown := h.Opacity * paint.Unit((hintFar-player.Dist(hint.Pos))/(hintFar-hintNear))
		if shown == 0 {
			continue
		}
		words := hint.Text
		if h.Prompt != nil {
			words = h.Prompt(words)
		}
		style := text.Style{Scale: h.Scale, Color: paint.Paper, Align: text.Centre, Edge: text.Outline, Width: min(hintWidth*h.Scale, screen.Bounds().Dx())}
		half, centre := paint.Vec(text.Measure(words, style)).Scale(0.5), s.Camera.ToScreen(hint.Pos)
		area := geom.Rect{Min: s.Camera.ToWorld(centre.Sub(half)), Max: s.Camera.ToWorld(centre.Add(half))}
		clearance := 1.0
		for i := range enemies {
			at := s.Where(&enemies[i].Body)
			clearance = min(clearance, area.Clamp(at).Dist(at)-enemies[i].Radius)
		}
		style.Fade = 1 - shown*max(clearance, faintest)
		at := paint.Point(scene.Up(centre, half.Y))
		text.Draw(screen, words, at.X, at.Y, style)
	}
}
