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

// overlay gathers boxes, icons and text for the screen, in the font's pixels from an origin.
// It draws all boxes and then all text, which makes two draw calls.
type overlay struct {
	paint.Batch
	origin  image.Point
	scale   int
	opacity float64
	lines   []textLine
}

type textLine struct {
	words string
	at    image.Point
	style text.Style
}

func (p *overlay) begin(scale int, opacity float64) {
	p.Reset(image.Point{})
	p.origin = image.Point{}
	p.scale = scale
	p.opacity = opacity
	p.lines = p.lines[:0]
}

func (p *overlay) point(at image.Point) image.Point { return at.Mul(p.scale).Add(p.origin) }

func (p *overlay) area(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: p.point(r.Min), Max: p.point(r.Max)}
}

func (p *overlay) fill(r image.Rectangle, c paint.Color) { p.Rect(p.area(r), c.Fade(p.opacity)) }

// card adds a box with clipped corners and a border.
func (p *overlay) card(r image.Rectangle, face, border paint.Color) {
	in := r.Inset(1)
	p.fill(in, face)
	p.fill(image.Rect(in.Min.X, r.Min.Y, in.Max.X, in.Min.Y), border)
	p.fill(image.Rect(in.Min.X, in.Max.Y, in.Max.X, r.Max.Y), border)
	p.fill(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), border)
	p.fill(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), border)
}

func (p *overlay) bar(r image.Rectangle, share float64, c paint.Color) {
	p.Bar(p.area(r), share, c.Fade(p.opacity), paint.Slate.Fade(p.opacity))
}

func (p *overlay) icon(f *assets.Frame, centre image.Point, opacity float64) {
	k := float64(p.scale)
	p.Sprite(f, paint.Vec(p.point(centre)), paint.Style{Scale: geom.V(k, k), Fade: 1 - opacity*p.opacity})
}

func (p *overlay) write(words string, at image.Point, c paint.Color, style text.Style) {
	style.Color = c
	style.Scale = p.scale
	style.Width = style.Width * p.scale
	style.Fade = 1 - p.opacity
	p.lines = append(p.lines, textLine{words, p.point(at), style})
}

func (p *overlay) draw(screen *ebiten.Image) {
	p.Draw(screen)
	for _, l := range p.lines {
		text.Draw(screen, l.words, l.at.X, l.at.Y, l.style)
	}
}

// textWidth returns the font's pixels that a line takes.
func textWidth(words string) int { return text.Measure(words, text.Style{}).X }

// sharedIcons is the icons of the behaviors that have none of their own.
var sharedIcons = map[string]string{
	"repair": "behavior/heal", "move_to_target": "behavior/chase", "charge": "behavior/chase",
	"flank": "behavior/patrol", "strafe": "behavior/patrol", "wait": "behavior/idle",
}

// behaviorIcon returns the icon of the first of some names that has one, or nil.
func behaviorIcon(names ...string) *assets.Frame {
	for _, name := range names {
		a := assets.Sprites().Animation(cmp.Or(sharedIcons[name], "behavior/"+name))
		if a != nil {
			return a.At(0)
		}
	}
	return nil
}
