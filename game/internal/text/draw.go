package text

import (
	"cmp"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

var (
	ink           color.Color = color.RGBA{0x0b, 0x0d, 0x17, 0xff}
	paper         color.Color = color.RGBA{0xf4, 0xf0, 0xe6, 0xff}
	ice           color.Color = color.RGBA{0x7f, 0xe7, 0xff, 0xff}
	capFace       color.Color = color.RGBA{0xd5, 0xde, 0xee, 0xff}
	capSide       color.Color = color.RGBA{0x7d, 0x8d, 0xb0, 0xff}
	pressedButton color.Color = color.RGBA{0xe8, 0x60, 0x4c, 0xff}

	buttonColors = map[string]color.Color{
		"A": color.RGBA{0x8b, 0xe0, 0x8b, 0xff},
		"B": color.RGBA{0xf5, 0x8f, 0x7c, 0xff},
		"X": color.RGBA{0x84, 0xc0, 0xff, 0xff},
		"Y": color.RGBA{0xff, 0xd1, 0x66, 0xff},
	}
)

// quadBatch gathers quads, in the font's pixels. Drawing happens on one goroutine,
// so one batch serves every call and keeps its buffers.
type quadBatch struct {
	origin   image.Point
	scale    int
	alpha    float32
	vertices []ebiten.Vertex
	indices  []uint32
}

var shared quadBatch

// Draw draws s with the top of its first line at y, and returns its height.
// Positions are in screen pixels.
func Draw(dst *ebiten.Image, s string, x, y int, st Style) int {
	p := &shared
	*p = quadBatch{image.Pt(x, y), st.scale(), float32(min(max(1-st.Fade, 0), 1)), p.vertices[:0], p.indices[:0]}
	lines := Wrap(s, st)
	if st.Edge != Plain {
		p.lines(lines, st, p.edge)
	}
	p.lines(lines, st, p.fill)
	if p.alpha > 0 && len(p.indices) > 0 {
		dst.DrawTriangles32(p.vertices, p.indices, texture(), &ebiten.DrawTrianglesOptions{
			ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
		})
	}
	return (len(lines)-1)*st.pitch()*st.scale() + st.LineHeight()
}

// lines calls paint for each token, with its place and colour.
func (p *quadBatch) lines(lines []string, st Style, paint func(token, image.Point, Style, color.Color)) {
	f := faces()[st.Face]
	plain := cmp.Or(st.Color, paper)
	tint := plain
	for i, line := range lines {
		at := image.Pt(-f.width(line)*int(st.Align)/2, i*st.pitch())
		for line != "" {
			next := f.next(line)
			switch next.r {
			case emStart:
				tint = cmp.Or(st.Accent, ice)
			case emEnd:
				tint = plain
			case ' ', '\t', '\r', promptEnd:
			default:
				paint(next, at, st, tint)
			}
			at.X += next.advance
			line = line[next.bytes:]
		}
	}
}

func (t token) isPrompt() bool { return t.r >= keyStart && t.r <= mouseMiddle }

func (p *quadBatch) edge(t token, at image.Point, st Style, _ color.Color) {
	if t.isPrompt() {
		return
	}
	g := faces()[st.Face].glyph(t.r)
	at = at.Add(g.offset)
	if st.Edge == Shadow {
		p.stamp(g.fill, at.Add(image.Pt(0, 1+int(st.Face))), ink)
		return
	}
	p.stamp(g.outline, at.Sub(image.Pt(1, 1)), ink)
	if st.Face == Heading {
		p.stamp(g.outline, at.Add(image.Pt(-1, 1)), ink)
	}
}

func (p *quadBatch) fill(t token, at image.Point, st Style, tint color.Color) {
	f := faces()[st.Face]
	if !t.isPrompt() {
		g := f.glyph(t.r)
		p.stamp(g.fill, at.Add(g.offset), tint)
		return
	}
	box := image.Rect(0, 0, t.advance-f.gap, promptHeight).Add(at).Add(image.Pt(0, (f.height-promptHeight)/2))
	if t.r >= mouseNone {
		p.mouse(box, t.r)
		return
	}
	corner := 1
	top := capFace
	if t.r == buttonStart {
		corner = 3
		top = cmp.Or(buttonColors[t.label], capFace)
	}
	p.rounded(box.Inset(-1), corner, ink)
	p.rounded(box, corner, capSide)
	box.Max.Y--
	p.rounded(box, corner, top)
	at = box.Min.Add(image.Pt((box.Dx()-labelWidth(t.label))/2, 0))
	for _, r := range t.label {
		g := faces()[Body].glyph(r)
		p.stamp(g.fill, at.Add(g.offset), ink)
		at.X += g.advance
	}
}

func (p *quadBatch) mouse(box image.Rectangle, which rune) {
	p.rounded(box.Inset(-1), 2, ink)
	p.rounded(box, 2, capFace)
	part := func(x0, y0, x1, y1 int, c color.Color) { p.quad(solid, image.Rect(x0, y0, x1, y1).Add(box.Min), c) }
	part(4, 0, 5, 5, ink)
	part(0, 5, 9, 6, ink)
	for y := range 5 {
		indent := max(2-y, 0)
		switch which {
		case mouseLeft:
			part(indent, y, 4, y+1, pressedButton)
		case mouseRight:
			part(5, y, 9-indent, y+1, pressedButton)
		case mouseMiddle:
			part(3, y, 6, y+1, pressedButton)
		}
	}
}

// rounded fills r but for its corners. No two of its strips overlap, so it fades evenly.
func (p *quadBatch) rounded(r image.Rectangle, corner int, c color.Color) {
	for i := range corner {
		indent := max(corner-i-min(i, 1), 1)
		p.quad(solid, image.Rect(r.Min.X+indent, r.Min.Y+i, r.Max.X-indent, r.Min.Y+i+1), c)
		p.quad(solid, image.Rect(r.Min.X+indent, r.Max.Y-i-1, r.Max.X-indent, r.Max.Y-i), c)
	}
	p.quad(solid, image.Rect(r.Min.X, r.Min.Y+corner, r.Max.X, r.Max.Y-corner), c)
}

func (p *quadBatch) stamp(src image.Rectangle, at image.Point, c color.Color) {
	p.quad(src, image.Rectangle{at, at.Add(src.Size())}, c)
}

func (p *quadBatch) quad(src, dst image.Rectangle, c color.Color) {
	r, g, b, a := c.RGBA()
	k := p.alpha / 0xffff
	first := uint32(len(p.vertices))
	for i := range 4 {
		from := src.Min.Add(image.Pt(i%2*src.Dx(), i/2*src.Dy()))
		to := dst.Min.Add(image.Pt(i%2*dst.Dx(), i/2*dst.Dy())).Mul(p.scale).Add(p.origin)
		p.vertices = append(p.vertices, ebiten.Vertex{
			DstX: float32(to.X), DstY: float32(to.Y), SrcX: float32(from.X), SrcY: float32(from.Y),
			ColorR: float32(r) * k, ColorG: float32(g) * k, ColorB: float32(b) * k, ColorA: float32(a) * k,
		})
	}
	p.indices = append(p.indices, first, first+1, first+2, first+1, first+2, first+3)
}
