package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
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
	c.keepColors(s, c.spare.Image, c.canvas.Image)
	c.canvas, c.spare = c.spare, c.canvas
}

// glowShader copies what is warm or green, and leaves the rest.
var glowShader = paint.Shader(`//kage:unit pixels
package main

func Fragment(_ vec4, src vec2) vec4 {
	c := imageSrc0UnsafeAt(src)
	return c * max(smoothstep(0.2, 0.36, c.r-c.b), smoothstep(0.02, 0.1, c.g-max(c.r, c.b)))
}
`)

// keepColors gives lava, vents and exits their colours back, from the picture before it turned cold.
func (c *compositor) keepColors(s *scene.Scene, cold, warm *ebiten.Image) {
	c.kept = c.kept[:0]
	level := s.World.Level()
	for _, vent := range level.Vents {
		c.keep(s, vent.Area)
	}
	for _, exit := range level.Exits {
		c.keep(s, geom.Square(exit.Centre(), 1.5))
	}
	left, top := s.View().Min.Tile()
	right, bottom := s.View().Max.Tile()
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			start := x
			for x <= right && level.Grid.At(x, y) == geom.Pit {
				x++
			}
			c.keep(s, geom.Rect{Min: geom.V(float64(start), float64(y)), Max: geom.V(float64(x), float64(y+1))})
		}
	}
	c.keptIndices = c.keptIndices[:0]
	for i := uint32(0); i < uint32(len(c.kept)); i += 4 {
		c.keptIndices = append(c.keptIndices, i, i+1, i+2, i+1, i+2, i+3)
	}
	cold.DrawTrianglesShader32(c.kept, c.keptIndices, glowShader(), &ebiten.DrawTrianglesShaderOptions{
		Images: [4]*ebiten.Image{warm},
	})
}

// keep adds a quad for the part of an area, given in tiles, that is on the canvas.
func (c *compositor) keep(s *scene.Scene, area geom.Rect) {
	canvas := s.Camera.Canvas()
	r := image.Rectangle{Min: paint.Point(scene.Px(area.Min)), Max: paint.Point(scene.Px(area.Max))}
	r = r.Intersect(canvas).Sub(canvas.Min)
	if r.Empty() {
		return
	}
	for _, p := range [...]image.Point{r.Min, {r.Max.X, r.Min.Y}, {r.Min.X, r.Max.Y}, r.Max} {
		x, y := float32(p.X), float32(p.Y)
		c.kept = append(c.kept, ebiten.Vertex{DstX: x, DstY: y, SrcX: x, SrcY: y})
	}
}
