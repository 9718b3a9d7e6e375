package characters

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

var ghostTint = paint.Hex(0x5f86c8)

// Ghost is an enemy where it will be.
type Ghost struct {
	Kind        *entities.Kind
	Phase       int
	Pos, Facing geom.Vec // in tiles
	Attacks     bool
}

// DrawGhost adds a ghost, and returns the level pixels that it covers. It is a bright outline round
// a cold, dim figure, so that it can't be taken for the enemy itself.
func (c *Characters) DrawGhost(b *paint.Batch, g Ghost, color paint.Color, opacity float64) geom.Rect {
	p := pose{
		spriteSet: c.spritesOf(g.Kind, g.Phase), feet: scene.Feet(g.Pos, g.Kind.Radius),
		aim: g.Facing, facesLeft: g.Facing.X < 0,
	}
	p.playAll(idle, 0)
	if g.Attacks {
		p.play(attack, 0)
	}
	p.outline(b, color.Fade(opacity))
	p.draw(b, geom.Vec{}, paint.Style{Tint: ghostTint, Solid: 0.3, Fade: 1 - opacity})
	return p.bounds()
}
