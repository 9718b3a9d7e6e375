package sketch

import (
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/worldview"
	"github.com/rimefall/rimefall/levels/geom"
)

// drawCogs draws a wheel under a rewired enemy, and over it a row of signs: its side, its state and its fitted cogs.
func (s *Sketch) drawCogs(a worldview.Actor) {
	const pitch = 16 // pixels
	feet := scene.Feet(a.Pos, a.Radius)
	if a.Rewired {
		characters.DrawFloorCog(&s.floor, feet, a.Radius, s.seconds(), characters.SideColor(a.Turned))
	}
	var signs []*assets.Animation
	add := func(name string, on bool) {
		if on {
			signs = append(signs, paint.Animation(name))
		}
	}
	add("mark/ally", a.Turned)
	add("badge/armour", a.Armoured)
	for _, cog := range a.Fitted {
		signs = append(signs, paint.Animation(paint.CogSign(cog)))
	}
	overhead := scene.Up(feet, 22+scene.Px(geom.V(a.Radius, 0)).X*2)
	if a.Disarmed {
		above := scene.Up(overhead, float64(min(len(signs), 1)*pitch/2))
		characters.DrawDisarmed(&s.top, above, characters.LostAttackSign(content.Rules(), a.Pulled), s.seconds())
	}
	for i, sign := range signs {
		offset := pitch * (float64(i) - float64(len(signs)-1)/2)
		s.top.Sprite(sign.At(s.seconds()), overhead.Add(geom.V(offset, 0)), paint.Style{})
	}
}
