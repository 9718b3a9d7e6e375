package insight

import (
	"cmp"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Sizes in the font's pixels.
const (
	padding       = 8
	headerHeight  = 24
	footerHeight  = 24
	minPanelWidth = 212
)

var (
	panelFace   = paint.Hex(0x090f22).Fade(0.9)
	serviceFace = paint.Hex(0x2e2414)
	dimWire     = paint.Hex(0x35446a)
	dimText     = paint.Hex(0x7888b0)
)

// effectCaptions says what each hard effect does to a tree.
var effectCaptions = map[ai.Effect]string{
	ai.Frozen:    words.TreePaused,
	ai.Stunned:   words.TreeHalted,
	ai.Staggered: words.TreeHalted,
}

// panelSize returns the size of the panel round a diagram. It is wide enough for a caption
// on one line, or else as wide as the room, with the caption on two.
func panelSize(d *diagram, room int) image.Point {
	size := image.Pt(max(d.size.X+2*padding, min(minPanelWidth+2*padding, room)), headerHeight+d.size.Y)
	size.Y += footerSize(size.X)
	return size
}

func footerSize(panelWidth int) int {
	const lineHeight = 12
	if panelWidth < minPanelWidth+2*padding {
		return footerHeight + lineHeight
	}
	return footerHeight
}

// drawPanel draws the tree of the enemy in focus, with who it is above and what it means below.
func (in *Insight) drawPanel(screen *ebiten.Image, s *scene.Scene, d *diagram, place placement) {
	o := &in.overlay
	v := in.focus
	size := place.area.Size().Div(place.scale)
	o.begin(place.scale, 1)
	drawConnector(o, place.area, onScreen(s, v.Bounds()).Inset(-int(6*s.Camera.Zoom())))

	o.origin = place.area.Min
	o.card(image.Rectangle{Max: size}, panelFace, paint.Deep)
	o.Band(paint.Vec(o.point(image.Pt(1, 1))), paint.Vec(o.point(image.Pt(size.X-1, 1))),
		paint.Vec(o.point(image.Pt(1, 40))), paint.Vec(o.point(image.Pt(size.X-1, 40))),
		paint.Deep.Fade(0.3), paint.Clear)
	state := words.Moods[v.Mind.Mood()]
	caption := cmp.Or(words.Deeds[d.leaf], v.Kind.About)
	if control := v.Effects.Control(); control != ai.Free {
		state = control.String()
		caption = effectCaptions[control]
	}
	o.write(shortName(v.Kind.Title), image.Pt(padding, 6), paint.White, text.Style{})
	o.write("● "+state, image.Pt(size.X-padding, 6), moodColor(v.Enemy), text.Style{Align: text.Right})
	footer := size.Y - footerSize(size.X)
	o.fill(image.Rect(padding, footer+6, size.X-padding, footer+7), dimWire)
	caption = text.Shorten(caption, text.Style{Width: max(size.X-2*padding, minPanelWidth)})
	o.write(caption, image.Pt(size.X/2, footer+10), paint.Rime, text.Style{
		Align: text.Centre, Width: size.X - 2*padding,
	})

	o.origin = o.point(image.Pt((size.X-d.size.X)/2, headerHeight))
	d.draw(o, s.RealTime, v.Effects.Control() != ai.Free)
	o.draw(screen)
}

// drawConnector joins the panel to the enemy whose tree it shows.
func drawConnector(o *overlay, panel, owner image.Rectangle) {
	from, to := connectorEnds(panel, owner)
	c := paint.Chill.Fade(o.opacity)
	o.Line(from, to, float64(o.scale), c, c.Fade(0.5))
	o.Dot(from, 5*o.scale, c)
}

// draw adds the wires and the boxes. Sparks run along the live wires, unless a hard effect holds the tree.
func (d *diagram) draw(o *overlay, now float64, held bool) {
	if held {
		now = 0
	}
	for _, live := range [...]bool{false, true} { // live wires go over dead ones
		for i := 1; i < len(d.boxes); i++ {
			if b := &d.boxes[i]; (b.result == running && b.service < 0) == live {
				d.drawWire(o, i, 40*now)
			}
		}
	}
	for i := range d.boxes {
		b := &d.boxes[i]
		switch {
		case b.service >= 0:
			d.drawService(o, b, now, held)
		case b.parent < 0:
			drawRoot(o, b)
		default:
			drawNode(o, b)
		}
	}
}

func (d *diagram) drawWire(o *overlay, i int, flow float64) {
	b := &d.boxes[i]
	parent := &d.boxes[b.parent]
	y := b.Min.Y + nodeHeight/2
	var bends []image.Point
	switch {
	case b.parent == 0 && d.detail < stacked && b.service >= 0:
		bends = []image.Point{{b.Min.X + 9, d.boxes[i-1].Max.Y}, {b.Min.X + 9, b.Min.Y}}
		o.write(words.Meanwhile, image.Pt(b.Min.X+14, b.Min.Y-12), paint.Gold.Mix(dimText, 0.4), text.Style{})
	case b.parent == 0 && d.detail < stacked:
		x := parent.Max.X + columnGap/2
		from := parent.Min.Y + rootHeight/2
		bends = []image.Point{{parent.Max.X, from}, {x, from}, {x, y}, {b.Min.X, y}}
	default:
		x := parent.Min.X + 4
		bends = []image.Point{{x, parent.Max.Y}, {x, y}, {b.Min.X, y}}
	}
	c := dimWire
	live := b.result == running
	switch {
	case live && b.service >= 0:
		c = paint.Gold
	case live:
		c = paint.Chill
	}
	const sparkGap = 18
	spark := math.Mod(flow, sparkGap)
	for j := 1; j < len(bends); j++ {
		from, to := bends[j-1], bends[j]
		run := image.Rectangle{Min: from, Max: to}.Canon()
		run.Max = run.Max.Add(image.Pt(1, 1))
		if live {
			o.fill(run.Inset(-1), c.Glow(0.25))
		}
		o.fill(run, c)
		length := paint.Vec(from).Dist(paint.Vec(to))
		for ; live && spark < length; spark += sparkGap {
			at := paint.Point(paint.Vec(from).Toward(paint.Vec(to), spark))
			o.fill(image.Rect(at.X-1, at.Y-1, at.X+2, at.Y+2), c.Mix(paint.White, 0.8))
		}
		spark -= length
	}
}

// colors returns the face, the border and the text of a node's box.
func (v nodeResult) colors() (face, border, ink paint.Color) {
	switch v {
	case running:
		return paint.Hex(0x1b4f96), paint.Chill, paint.White
	case passed:
		return paint.Hex(0x10282c), paint.Hex(0x2c8c70), paint.Mist
	case failed:
		return paint.Hex(0x261524), paint.Hex(0x7a3040), paint.Mist
	}
	return paint.Night, dimWire, dimText
}

func drawBox(o *overlay, b *box) (ink paint.Color) {
	face, border, ink := b.result.colors()
	if b.result == running {
		o.Rounded(o.area(b.Inset(-2)), 2*o.scale, paint.Azure.Glow(0.2*o.opacity))
	}
	o.card(b.Rectangle, face, border)
	return ink
}

func drawRoot(o *overlay, b *box) {
	ink := drawBox(o, b)
	centre := text.Style{Align: text.Centre}
	o.write(b.name, image.Pt(b.Min.X+b.Dx()/2, b.Min.Y+3), ink, centre)
	o.write(b.note, image.Pt(b.Min.X+b.Dx()/2, b.Min.Y+13), dimText.Mix(paint.Chill, float64(b.result/running)), centre)
}

func drawNode(o *overlay, b *box) {
	ink := drawBox(o, b)
	at := b.Min.Add(image.Pt(4, 1))
	if b.icon != nil {
		o.icon(b.icon, b.Min.Add(image.Pt(8, 6)), 0.5+0.5*float64(b.result/running))
		at.X += iconWidth
	}
	o.write(b.name, at, ink, text.Style{})
	mark := image.Pt(b.Max.X+3, at.Y)
	if b.note != "" {
		o.write(b.note, image.Pt(b.Max.X+4, at.Y),
			dimText.Mix(paint.Chill, 0.7*float64(b.result/running)), text.Style{})
		mark.X -= resultWidth + 3
	}
	switch b.result {
	case failed:
		o.write("✗", mark, paint.Red, text.Style{})
	case passed:
		o.write("✓", mark, paint.Green, text.Style{})
	case running:
		arrow := "◀"
		if b.note != "" {
			arrow = "▼"
		}
		o.write(arrow, mark, paint.Chill, text.Style{})
	}
}

func (d *diagram) drawService(o *overlay, b *box, now float64, held bool) {
	state := d.brain.Service(b.service)
	face := serviceFace
	c := paint.Gold
	ink := paint.White
	status := ai.StatusText(state)
	if b.result != running {
		face = paint.Night
		c = paint.Gold.Mix(dimWire, 0.7)
		ink = dimText
		now = 0
		if !held {
			status = words.Resting
		}
	}
	o.card(b.Rectangle, face, c)
	o.icon(cmp.Or(b.icon, paint.Animation("fx/gear").At(now)),
		b.Min.Add(image.Pt(8, 7)), 0.5+0.5*float64(b.result/running))
	o.write(b.name, b.Min.Add(image.Pt(4+iconWidth, 2)), c, text.Style{})
	at := image.Pt(b.Max.X-statusWidth-3, b.Min.Y+2)
	if b.Dy() == serviceHeight {
		at = b.Min.Add(image.Pt(4, 13))
	}
	o.write(status, at, ink, text.Style{})
	o.bar(image.Rect(b.Min.X+3, b.Max.Y-4, b.Max.X-3, b.Max.Y-2), state.Progress, c)
}
