package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
)

// blueprintShader turns the world into a blueprint of itself within a circle: dim, blue and ruled at every tile.
var blueprintShader = paint.Shader(`//kage:unit pixels
package main

var Centre vec2 // in the canvas
var Corner vec2 // the canvas's place in the level
var Radius float
var Edge float

func Fragment(_ vec4, src vec2) vec4 {
	c := imageSrc0UnsafeAt(src)
	at := src - imageSrc0Origin()
	light := dot(c.rgb, vec3(0.35, 0.5, 0.15))
	cold := vec3(0.012, 0.025, 0.07) + light*vec3(0.26, 0.46, 0.82)
	ruled := step(mod(at+Corner, 16), vec2(1))
	cold += vec3(0.02, 0.05, 0.09) * (0.4*(ruled.x+ruled.y) + 2*ruled.x*ruled.y)
	inside := Radius - distance(at, Centre)
	cold += vec3(0.25, 0.55, 0.7) * Edge * max(1-inside/20, 0)
	return vec4(mix(c.rgb, cold, step(0, inside)), 1)
}
`)

// applyBlueprint spreads Insight's cold over the canvas from the player outward. level is from 0 to 1.
func (c *compositor) applyBlueprint(s *scene.Scene, level float64) {
	area := s.Camera.Canvas()
	corner := paint.Vec(area.Min)
	centre := scene.Px(s.Position(&s.World.Player().Body)).Sub(corner)
	c.spare.ofSize(area.Size()).DrawRectShader(area.Dx(), area.Dy(), blueprintShader(), &ebiten.DrawRectShaderOptions{
		Images: [4]*ebiten.Image{c.canvas.Image},
		Blend:  ebiten.BlendCopy,
		Uniforms: map[string]any{
			"Centre": []float64{centre.X, centre.Y},
			"Corner": []float64{corner.X, corner.Y},
			"Radius": level * level * (paint.Vec(area.Size()).Len() + 20),
			"Edge":   0.2 + 0.8*s.Flashes,
		},
	})
	c.canvas, c.spare = c.spare, c.canvas
}
