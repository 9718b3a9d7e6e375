// Package scene is one frame in the making: the world at a moment, and the layers that the
// other packages of the renderer put their part of it on.
package scene

import (
	"image"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// Scene is a frame. Its layers take level pixels, and are drawn in the order they are listed.
type Scene struct {
	World    *world.World
	Camera   *camera.Camera
	Alpha    float64 // how far the frame is from the tick before the last to the last
	Now      float64 // seconds of world time, which stops and slows with the game
	RealTime float64 // seconds of the player's time
	Flashes  float64 // the setting, from 0 to 1
	Reading  bool    // Insight is on
	Opened   int     // the id of the enemy whose cogs the interface is showing, or 0

	Floor    paint.Batch // flat on the ground
	Standing paint.Batch // sorted by depth
	Air      paint.Batch // weather
	lights   paint.Batch // they fall on the layers above this line only
	Insight  paint.Batch // what Insight shows
	Effects  paint.Batch // effects
	Warnings paint.Batch // telegraphs
	Top      paint.Batch // what must never be hidden: marks over heads, and hostile shots

	view    geom.Rect
	canvas  image.Rectangle
	outline []geom.Vec
}

// LightGrain is the level pixels to one pixel of the light.
const LightGrain = 4

// ShotHeight is the level pixels that a shot is drawn above its place, level with the weapons.
const ShotHeight = 2

// Begin empties the layers, for a frame that shows what the camera sees.
func (s *Scene) Begin() {
	s.view = s.Camera.View()
	s.canvas = s.Camera.Canvas()
	for _, layer := range [...]*paint.Batch{&s.Floor, &s.Standing,
		&s.Air, &s.Insight, &s.Warnings, &s.Effects, &s.Top} {
		layer.Reset(s.canvas.Min)
	}
	s.lights.Reset(image.Point{})
	s.lights.Blend = paint.ScreenBlend
}

// View returns the area on the screen, in tiles.
func (s *Scene) View() geom.Rect { return s.view }

// Shows reports whether something that reaches some tiles from a place may be on the screen.
func (s *Scene) Shows(at geom.Vec, reach float64) bool {
	return at.X > s.view.Min.X-reach && at.X < s.view.Max.X+reach &&
		at.Y > s.view.Min.Y-reach && at.Y < s.view.Max.Y+reach
}

// Position returns a body's place at this moment, in tiles.
func (s *Scene) Position(b *entities.Body) geom.Vec { return b.Prev.Lerp(b.Pos, s.Alpha) }

// Light shines a colour round a place. The radius is in level pixels.
func (s *Scene) Light(at geom.Vec, radius float64, c paint.Color, strength float64) {
	s.lights.Halo(at.Sub(paint.Vec(s.canvas.Min)).Scale(1.0/LightGrain).Add(geom.V(0.5, 0.5)),
		radius/LightGrain, c.Fade(strength))
}

// Lights returns the lights, in the light's own pixels.
func (s *Scene) Lights() *paint.Batch { return &s.lights }

// Blink swings between 0 and 1. With flashes turned down it settles halfway.
func (s *Scene) Blink(hertz float64) float64 { return 0.5 + (paint.Pulse(s.Now, hertz)-0.5)*s.Flashes }

// OnScreen converts from level pixels to the screen's.
func (s *Scene) OnScreen(at geom.Vec) geom.Vec { return s.Camera.ToScreen(at.Scale(1.0 / camera.Tile)) }

// Px converts from tiles to level pixels.
func Px(tiles geom.Vec) geom.Vec { return tiles.Scale(camera.Tile) }

// Up returns the point some pixels above another.
func Up(at geom.Vec, by float64) geom.Vec { return geom.V(at.X, at.Y-by) }

// Feet returns the level pixel that a body stands on. It is below the body's centre,
// so that the circle which can be hit lies over the character's chest.
func Feet(centre geom.Vec, radius float64) geom.Vec { return Px(geom.V(centre.X, centre.Y+0.8*radius)) }

// Time returns the world time at which what happened in the last tick began.
func Time(w *world.World) float64 { return float64(w.Tick()-1) * entities.TickSeconds }
