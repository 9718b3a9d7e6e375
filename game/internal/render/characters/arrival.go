package characters

import (
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	fallShare  = 0.4 // of the time that a boss's spawn is marked for
	fallHeight = 220 // level pixels
)

// drawArrivals drops a boss from the roof onto its growing shadow. The others come up through the floor.
func (c *Characters) drawArrivals(s *scene.Scene) {
	for _, m := range s.World.Marks() {
		if !m.Kind.Boss() {
			continue
		}
		left := paint.Clamp01((float64(m.Left) - s.Alpha) / float64(max(m.Total, 1)))
		p := pose{
			spriteSet: c.spritesOf(m.Kind, 0), feet: scene.Feet(m.Pos, m.Kind.Radius), aim: geom.V(0, 1), squash: -0.4,
		}
		grown := 1.3 - left
		for _, size := range [...]float64{grown, 0.8 * grown, 0.6 * grown} {
			s.Floor.Sprite(&p.shadow.Frames[0], p.feet, paint.Style{Scale: geom.V(size, size)})
		}
		if fallen := 1 - left/fallShare; fallen > 0 {
			p.playAll(attack, 0)
			s.Standing.Depth(p.feet.Y)
			p.draw(&s.Standing, geom.V(0, -fallHeight*(1-fallen*fallen)),
				paint.Style{Fade: 1 - paint.Clamp01(4*fallen)})
		}
	}
}
