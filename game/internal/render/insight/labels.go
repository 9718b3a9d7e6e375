package insight

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/internal/render/cast"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	mostLabels   = 24
	mostStatuses = 2  // services on one label
	markRoom     = 14 // level pixels over a head that its mark takes
)

// drawLabels puts each enemy's behavior and its services' statuses by it. A label goes over the
// head, or under the feet if that place is taken; with neither free it is left out.
func (in *Insight) drawLabels(screen *ebiten.Image, s *scene.Scene, minds []*cast.Sighting, scale int, opacity float64, taken []image.Rectangle) {
	p := &in.sheet
	p.begin(scale, opacity)
	taken = append(taken, playerArea(s))
	for _, v := range minds {
		if v == in.focus || !s.Shows(v.Pos, 0) {
			continue
		}
		l := newLabel(v)
		size, body := l.size.Mul(scale), v.Bounds()
		over := paint.Point(s.OnScreen(geom.V(body.Centre().X, body.Min.Y-markRoom))).Sub(image.Pt(size.X/2, size.Y))
		under := paint.Point(s.OnScreen(geom.V(body.Centre().X, body.Max.Y+8))).Sub(image.Pt(size.X/2, 0))
		for _, corner := range [...]image.Point{over, under} {
			corner.X = min(max(corner.X, 0), screen.Bounds().Dx()-size.X)
			if area := (image.Rectangle{Min: corner, Max: corner.Add(size)}); area.In(screen.Bounds()) && !slices.ContainsFunc(taken, area.Overlaps) {
				p.origin, taken = corner, append(taken, area)
				l.draw(p)
				break
			}
		}
	}
	if in.focus != nil {
		p.origin, p.opacity = image.Point{}, in.level
		nameLandmarks(p, s, in.focus)
	}
	p.draw(screen)
}

type label struct {
	*cast.Sighting
	behavior string
	services []int
	size     image.Point
}

func newLabel(v *cast.Sighting) label {
	l, brain := label{Sighting: v, behavior: short(v.Mind.Behavior())}, v.Mind.Brain()
	l.size = image.Pt(width(l.behavior)+8, 14)
	if behaviorIcon(l.behavior) != nil {
		l.size.X += 12
	}
	for i := range brain.Tree().Services() {
		if state := brain.Service(i); state.Active && !state.Status.IsZero() && len(l.services) < mostStatuses && v.Effects.Control() == ai.Free {
			l.services = append(l.services, i)
			l.size = image.Pt(max(l.size.X, statusWidth+8), l.size.Y+13)
		}
	}
	return l
}

func (l label) draw(p *sheet) {
	c, x := moodColor(l.Sighting), 4
	p.card(image.Rectangle{Max: l.size}, paint.Ink.Fade(0.8), c.Fade(0.6))
	if icon := behaviorIcon(l.behavior); icon != nil {
		p.icon(icon, image.Pt(8, 6), 1)
		x += 12
	}
	p.write(l.behavior, image.Pt(x, 2), c.Mix(paint.White, 0.5), text.Style{})
	for row, i := range l.services {
		state, y := l.Mind.Brain().Service(i), 13+13*row
		p.write(state.Status.String(), image.Pt(4, y), paint.Gold, text.Style{})
		p.bar(image.Rect(4, y+10, l.size.X-4, y+11), state.Progress, paint.Gold)
	}
}

// nameLandmarks says what the marks of the enemy in focus mean.
func nameLandmarks(p *sheet, s *scene.Scene, v *cast.Sighting) {
	name := func(words string, at geom.Vec, below float64, c paint.Color) {
		if spot := scene.Up(scene.Px(at), -below); s.Shows(at, -2) && !at.Near(v.Pos, 1.5) {
			p.write(words, paint.Point(s.OnScreen(spot)).Div(p.scale), c, text.Style{Align: text.Centre, Edge: text.Outline})
		}
	}
	if lead, ok := v.Mind.LastKnown(); ok && !v.Mind.Sees() {
		name(words.LastKnown, lead, 17, paint.Gold)
	}
	if home, ok := v.Mind.Aggro(); ok {
		name(words.LeashHome, home, 10, leashColor)
		name(words.LeashEnd, home.Add(home.To(s.World.Player().Pos).Scale(v.Mind.Profile().Leash)), 0, leashColor)
	}
}
