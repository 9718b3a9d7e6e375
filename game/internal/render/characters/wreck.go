package characters

import (
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	maxWrecks  = 160
	wreckSlide = 0.8 // tiles, for a mass of 1
	slideTime  = 0.35
	coolTime   = 1.5 // seconds in which a wreck darkens, so that it isn't taken for the living
)

// wreck is an enemy that is dying or dead.
type wreck struct {
	*spriteSet
	from, to  geom.Vec // its feet, in level pixels
	facesLeft bool
	diedAt    float64
}

func (c *Characters) leaveWreck(w *world.World, e entities.Event, left bool, now float64) {
	if e.Name == "ice" && !e.Enemy.Boss() { // it has gone to shards
		return
	}
	rest := e.Pos.Add(e.Dir.Scale(wreckSlide / max(e.Enemy.Mass, 1)))
	if !w.Surroundings().Walls.Walkable(e.Pos, rest, e.Enemy.Radius) {
		rest = e.Pos
	}
	if len(c.wrecks) == maxWrecks {
		c.wrecks = slices.Delete(c.wrecks, 0, 1)
	}
	r := e.Enemy.Radius
	c.wrecks = append(c.wrecks, wreck{
		c.spritesOf(e.Enemy, len(e.Enemy.Phases)), scene.Feet(e.Pos, r), scene.Feet(rest, r), left, now,
	})
}

// removeWreck takes away the wreck of an enemy that fell at a level pixel, and has been rebuilt.
func (c *Characters) removeWreck(at geom.Vec) {
	i := slices.IndexFunc(c.wrecks, func(w wreck) bool { return w.from.Near(at, camera.Tile*0.6) })
	if i >= 0 {
		c.wrecks = slices.Delete(c.wrecks, i, i+1)
	}
}

func (c *Characters) drawWrecks(s *scene.Scene) {
	cold := paint.Hex(0xbcbed4)
	for _, w := range c.wrecks {
		if !s.Shows(w.to.Scale(1.0/camera.Tile), 2+w.height/camera.Tile) {
			continue
		}
		age := s.Now - w.diedAt
		dying := w.body[death]
		at := w.from.Lerp(w.to, paint.EaseOut(age/slideTime))
		layer := &s.Floor
		if age < dying.Duration() {
			layer = &s.Standing
			layer.Depth(at.Y)
		}
		if s.Flashes < 0.5 {
			age += dying.FrameTime // past the white frame
		}
		layer.Sprite(dying.At(age), at, paint.Style{
			Flip: w.facesLeft, Tint: paint.White.Mix(cold, (age-dying.Duration())/coolTime),
		})
	}
}
