package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
)

// lightShader lights image 0 with image 1, which holds half the light so that it can brighten as
// well as dim. Only dark colours are brightened: lava and snow would burn out.
var lightShader = paint.Shader(`//kage:unit pixels
package main

func Fragment(_ vec4, src vec2, _ vec4, custom vec4) vec4 {
	at := custom.xy - 0.5
	t := fract(at)
	p := imageSrc0Origin() + floor(at) + 0.5
	light := 2 * mix(
		mix(imageSrc1UnsafeAt(p), imageSrc1UnsafeAt(p+vec2(1, 0)), t.x),
		mix(imageSrc1UnsafeAt(p+vec2(0, 1)), imageSrc1UnsafeAt(p+vec2(1, 1)), t.x), t.y).rgb
	c := imageSrc0UnsafeAt(src).rgb
	room := 1 - max(c.r, max(c.g, c.b))
	return vec4(c*min(light, 1)+(1.7*c*room+0.03)*room*max(light-1, 0), 1)
}
`)

// applyLight lights what is on the canvas so far.
func (c *compositor) applyLight(s *scene.Scene, ambient paint.Color) {
	size := c.canvas.Bounds().Size()
	light := c.light.ofSize(size.Div(scene.LightGrain).Add(image.Pt(3, 3)))
	light.Fill(paint.Color{A: 1}.Mix(ambient, 0.5))
	c.drawBatch(light, s.Lights())

	var corners [4]ebiten.Vertex
	for i := range corners {
		x, y := float32(i%2*size.X), float32(i/2*size.Y)
		corners[i] = ebiten.Vertex{
			DstX: x, DstY: y, SrcX: x, SrcY: y, Custom0: x/scene.LightGrain + 0.5, Custom1: y/scene.LightGrain + 0.5,
		}
	}
	c.spare.ofSize(size).DrawTrianglesShader32(corners[:], []uint32{0, 1, 2, 1, 2, 3},
		lightShader(), &ebiten.DrawTrianglesShaderOptions{
			Images: [4]*ebiten.Image{c.canvas.Image, light},
			Blend:  ebiten.BlendCopy,
		})
	c.canvas, c.spare = c.spare, c.canvas
}
