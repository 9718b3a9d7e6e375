package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

// frostShader freezes the picture within a ragged circle: lava turns to ice, and the rest to its blues.
// What is green, as the exit is, keeps its colour.
var frostShader = paint.Shader(`//kage:unit pixels
package main

var Centre vec2 // in the canvas
var Radius float
var Edge float

func Fragment(_ vec4, src vec2) vec4 {
	c := imageSrc0UnsafeAt(src).rgb
	out := src - imageSrc0Origin() - Centre
	light := dot(c, vec3(0.5, 0.42, 0.08))
	cold := light*vec3(0.45, 0.8, 1.5) + light*light*vec3(0.3, 0.5, -0.4) + vec3(0.02, 0.02, 0.07)
	cold = mix(cold, c, clamp(6*(c.g-max(c.r, c.b)), 0, 1))
	teeth := 9*abs(fract(atan2(out.y, out.x)*7.003)-0.5) + 14*abs(fract(atan2(out.y, out.x)*2.706)-0.5)
	inside := Radius - length(out) - 2*teeth
	cold += vec3(0.6, 0.85, 0.9) * Edge * floor(4*max(1-inside/36, 0)) / 4
	return vec4(mix(c, min(cold, 1), step(0, inside)), 1)
}
`)

// applyFrost spreads frost over the canvas, to a radius round a level pixel.
func (c *compositor) applyFrost(s *scene.Scene, centre geom.Vec, radius float64) {
	area := s.Camera.Canvas()
	centre = centre.Sub(paint.Vec(area.Min))
	c.spare.ofSize(area.Size()).DrawRectShader(area.Dx(), area.Dy(), frostShader(), &ebiten.DrawRectShaderOptions{
		Images: [4]*ebiten.Image{c.canvas.Image},
		Blend:  ebiten.BlendCopy,
		Uniforms: map[string]any{
			"Centre": []float64{centre.X, centre.Y}, "Radius": radius, "Edge": 0.3 + 0.7*s.Flashes,
		},
	})
	c.canvas, c.spare = c.spare, c.canvas
}
