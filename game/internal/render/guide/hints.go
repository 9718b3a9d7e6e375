// Package guide shows the player the way: the hints that a level writes on its floor, and
// pointers at the edge of the screen.
package guide

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/text"
)

const (
	hintWidth = 150 // font pixels, at which a hint wraps
	hintNear  = 7   // tiles from the player within which it is at its clearest
	hintFar   = 12  // and beyond which it is gone
)

// DrawHints writes the level's hints on the screen. prompt fills in the controls that they name.
func DrawHints(screen *ebiten.Image, s *scene.Scene, scale int, prompt func(string) string, opacity float64) {
	player := s.Where(&s.World.Player().Body)
	for _, hint := range s.World.Level().Hints {
		shown := opacity * paint.Unit((hintFar-player.Dist(hint.Pos))/(hintFar-hintNear))
		if shown == 0 {
			continue
		}
		words := hint.Text
		if prompt != nil {
			words = prompt(words)
		}
		style := text.Style{Scale: scale, Color: paint.Rime, Align: text.Centre, Edge: text.Outline, Width: hintWidth * scale, Fade: 1 - 0.9*shown}
		at := paint.Point(s.Camera.ToScreen(hint.Pos)).Add(screen.Bounds().Min)
		text.Draw(screen, words, at.X, at.Y-text.Measure(words, style).Y/2, style)
	}
}
