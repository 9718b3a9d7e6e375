package insight

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/internal/look"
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

func (o *overlay) begin(scale int, opacity float64) {
	o.Reset(image.Point{})
	o.origin = image.Point{}
	o.scale = scale
	o.opacity = opacity
	o.lines = o.lines[:0]
}

func (o *overlay) point(at image.Point) image.Point { return at.Mul(o.scale).Add(o.origin) }

func (o *overlay) area(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: o.point(r.Min), Max: o.point(r.Max)}
}

func (o *overlay) fill(r image.Rectangle, c paint.Color) { o.Rect(o.area(r), c.Fade(o.opacity)) }

// card adds a box with clipped corners and a border.
func (o *overlay) card(r image.Rectangle, face, border paint.Color) {
	in := r.Inset(1)
	o.fill(in, face)
	o.fill(image.Rect(in.Min.X, r.Min.Y, in.Max.X, in.Min.Y), border)
	o.fill(image.Rect(in.Min.X, in.Max.Y, in.Max.X, r.Max.Y), border)
	o.fill(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), border)
	o.fill(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), border)
}

func (o *overlay) bar(r image.Rectangle, share float64, c paint.Color) {
	o.Bar(o.area(r), share, c.Fade(o.opacity), paint.Slate.Fade(o.opacity))
}

func (o *overlay) icon(f *assets.Frame, centre image.Point, opacity float64) {
	k := float64(o.scale)
	o.Sprite(f, paint.Vec(o.point(centre)), paint.Style{Scale: geom.V(k, k), Fade: 1 - opacity*o.opacity})
}

func (o *overlay) write(words string, at image.Point, c paint.Color, style text.Style) {
	style.Color = c
	style.Scale = o.scale
	style.Width *= o.scale
	style.Fade = 1 - o.opacity
	o.lines = append(o.lines, textLine{words, o.point(at), style})
}

func (o *overlay) draw(screen *ebiten.Image) {
	o.Draw(screen)
	for _, l := range o.lines {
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
		a := look.Current().Animation(cmp.Or(sharedIcons[name], "behavior/"+name))
		if a != nil {
			return a.At(0)
		}
	}
	return nil
}
