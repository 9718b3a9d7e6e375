package insight

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/levels/geom"
)

// sheet gathers boxes, icons and text for the screen, in the font's pixels from an origin.
// It draws all boxes and then all text, which makes two draw calls.
type sheet struct {
	paint.Batch
	origin  image.Point
	scale   int
	opacity float64
	lines   []line
}

type line struct {
	words string
	at    image.Point
	style text.Style
}

func (p *sheet) begin(scale int, opacity float64) {
	p.Reset(image.Point{})
	p.origin, p.scale, p.opacity, p.lines = image.Point{}, scale, opacity, p.lines[:0]
}

func (p *sheet) point(at image.Point) image.Point { return at.Mul(p.scale).Add(p.origin) }

func (p *sheet) area(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: p.point(r.Min), Max: p.point(r.Max)}
}

func (p *sheet) fill(r image.Rectangle, c paint.Color) { p.Rect(p.area(r), c.Fade(p.opacity)) }

// card adds a box with clipped corners and a border.
func (p *sheet) card(r image.Rectangle, face, border paint.Color) {
	in := r.Inset(1)
	p.fill(in, face)
	p.fill(image.Rect(in.Min.X, r.Min.Y, in.Max.X, in.Min.Y), border)
	p.fill(image.Rect(in.Min.X, in.Max.Y, in.Max.X, r.Max.Y), border)
	p.fill(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), border)
	p.fill(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), border)
}

func (p *sheet) bar(r image.Rectangle, share float64, c paint.Color) {
	p.Bar(p.area(r), share, c.Fade(p.opacity), paint.Slate.Fade(p.opacity))
}

func (p *sheet) icon(f *assets.Frame, centre image.Point, opacity float64) {
	k := float64(p.scale)
	p.Sprite(f, paint.Vec(p.point(centre)), paint.Style{Scale: geom.V(k, k), Fade: 1 - opacity*p.opacity})
}

func (p *sheet) write(words string, at image.Point, c paint.Color, style text.Style) {
	style.Color, style.Scale, style.Width, style.Fade = c, p.scale, style.Width*p.scale, 1-p.opacity
	p.lines = append(p.lines, line{words, p.point(at), style})
}

func (p *sheet) draw(screen *ebiten.Image) {
	p.Draw(screen)
	for _, l := range p.lines {
		text.Draw(screen, l.words, l.at.X, l.at.Y, l.style)
	}
}

// width returns the font's pixels that a line takes.
func width(words string) int { return text.Measure(words, text.Style{}).X }

// borrowed is the icons of the behaviors that have none of their own.
var borrowed = map[string]string{
	"repair": "behavior/heal", "move_to_target": "behavior/chase", "charge": "behavior/chase",
	"flank": "behavior/patrol", "strafe": "behavior/patrol", "wait": "behavior/idle",
}

// behaviorIcon returns the icon of the first of some names that has one, or nil.
func behaviorIcon(names ...string) *assets.Frame {
	for _, name := range names {
		if a := assets.Sprites().Animation(cmp.Or(borrowed[name], "behavior/"+name)); a != nil {
			return a.At(0)
		}
	}
	return nil
}
