//go:build !js

package game

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/replay/sketch"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

// sketched shows a recording from its views, when this build doesn't come to the same run.
type sketched struct{ *sketch.Sketch }

func newSketch(r *replay.Recording) *sketched { return &sketched{sketch.New(r)} }

func (s *sketched) reach(*game, int, bool) bool { return true }

func (s *sketched) look(g *game, at, dt float64) { s.Update(at, dt, g.screen.Pixels) }

func (s *sketched) draw(g *game, c ui.Canvas) {
	const mostHealth = 40 // hearts that fit on any screen
	s.Draw(c.Target())
	if g.minds || g.input.Held(input.Insight) {
		style := text.Style{Color: ui.Paper, Align: text.Centre, Edge: text.Outline}
		for _, e := range s.Now.Enemies {
			c.At(s.ToScreen(e.Pos.Add(geom.V(0, e.Radius+0.5)))).Text(e.Behavior, 0, 0, style)
		}
	}
	most := min(s.Now.Player.MaxHealth, mostHealth)
	c.Shade(ui.Box(0, 0, heartCount(most)*heartPitch, 14))
	drawHearts(c, image.Pt(14, 14), s.Now.Player.Health, most)
	y := 6
	if c.Upright() {
		y = 28 // below the hearts
	}
	drawCaption(c, words.ReplaySketch, y, ui.Gold)
}

func (s *sketched) close() { s.Close() }
