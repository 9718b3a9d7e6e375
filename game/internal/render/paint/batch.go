// Package paint gathers sprites and shapes into batches. All of them are quads of one atlas under
// one shader, so a batch is one draw call however much it holds.
//
// Filling a batch needs no display. The package knows nothing of the world.
package paint

import (
	"cmp"
	"image"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/levels/geom"
)

// Batch is a list of quads. Its zero value is empty and ready.
type Batch struct {
	Blend ebiten.Blend

	origin   geom.Vec
	vertices []ebiten.Vertex
	indices  []uint32
	groups   []group
}

// ScreenBlend is the blend for lights: however many overlap, they only approach white.
var ScreenBlend = ebiten.Blend{
	BlendFactorSourceRGB:        ebiten.BlendFactorOne,
	BlendFactorDestinationRGB:   ebiten.BlendFactorOneMinusSourceColor,
	BlendFactorSourceAlpha:      ebiten.BlendFactorZero,
	BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// group is a run of quads that stand at one depth.
type group struct {
	depth      float32
	first, end uint32 // vertices
}

// Custom0 of a vertex turns a sprite into its silhouette.
const spriteSource = `//kage:unit pixels
package main

func Fragment(_ vec4, src vec2, tint vec4, custom vec4) vec4 {
	c := imageSrc0UnsafeAt(src)
	return mix(c, vec4(c.a), custom.x) * tint
}
`

var spriteShader = Shader(spriteSource)

// Shader returns a function that compiles one of the game's own shaders on its first call.
func Shader(source string) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		s, err := ebiten.NewShader([]byte(source))
		if err != nil {
			panic(err)
		}
		return s
	})
}

// Reset empties the batch. What is then put at origin lands on the top left corner of the picture.
func (b *Batch) Reset(origin image.Point) {
	b.origin = Vec(origin)
	b.vertices = b.vertices[:0]
	b.groups = b.groups[:0]
}

// Len returns the number of quads.
func (b *Batch) Len() int { return len(b.vertices) / 4 }

// Fade makes all its quads so far more transparent.
func (b *Batch) Fade(opacity float64) {
	k := float32(opacity)
	for i := range b.vertices {
		v := &b.vertices[i]
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = k*v.ColorR, k*v.ColorG, k*v.ColorB, k*v.ColorA
	}
}

// Depth says where the quads that follow stand: greater depths are drawn over lesser ones.
// A batch that uses it at all must do so before its first quad.
func (b *Batch) Depth(y float64) {
	b.closeGroup()
	b.groups = append(b.groups, group{depth: float32(y), first: uint32(len(b.vertices))})
}

func (b *Batch) closeGroup() {
	if n := len(b.groups); n > 0 {
		b.groups[n-1].end = uint32(len(b.vertices))
	}
}

// CopyFront adds the quads of another batch that stand in front of a depth and reach into an area.
func (b *Batch) CopyFront(from *Batch, depth float64, area image.Rectangle) {
	from.closeGroup()
	lo, hi := Vec(area.Min).Sub(from.origin), Vec(area.Max).Sub(from.origin)
	shift := from.origin.Sub(b.origin)
	for _, g := range from.groups {
		if g.depth <= float32(depth) {
			continue
		}
		for q := range slices.Chunk(from.vertices[g.first:g.end], 4) {
			if max(q[0].DstX, q[3].DstX) < float32(lo.X) || min(q[0].DstX, q[3].DstX) > float32(hi.X) ||
				max(q[0].DstY, q[3].DstY) < float32(lo.Y) || min(q[0].DstY, q[3].DstY) > float32(hi.Y) {
				continue
			}
			for _, v := range q {
				v.DstX, v.DstY = v.DstX+float32(shift.X), v.DstY+float32(shift.Y)
				b.vertices = append(b.vertices, v)
			}
		}
	}
}

// Draw draws the batch onto dst.
func (b *Batch) Draw(dst *ebiten.Image) {
	if len(b.vertices) == 0 {
		return
	}
	b.closeGroup()
	order := []group{{end: uint32(len(b.vertices))}}
	if len(b.groups) > 0 {
		order = slices.Clone(b.groups)
		slices.SortFunc(order, func(p, q group) int {
			return cmp.Or(cmp.Compare(p.depth, q.depth), cmp.Compare(p.first, q.first))
		})
	}
	b.indices = b.indices[:0]
	for _, g := range order {
		for i := g.first; i < g.end; i += 4 {
			b.indices = append(b.indices, i, i+1, i+2, i+1, i+2, i+3)
		}
	}
	dst.DrawTrianglesShader32(b.vertices, b.indices, spriteShader(), &ebiten.DrawTrianglesShaderOptions{
		Blend: b.Blend, Images: [4]*ebiten.Image{Atlas()},
	})
}

func (b *Batch) vertex(at, src geom.Vec, c Color, solid float64) {
	b.vertices = append(b.vertices, ebiten.Vertex{
		DstX: float32(at.X - b.origin.X), DstY: float32(at.Y - b.origin.Y), SrcX: float32(src.X), SrcY: float32(src.Y),
		ColorR: c.R, ColorG: c.G, ColorB: c.B, ColorA: c.A, Custom0: float32(solid),
	})
}
