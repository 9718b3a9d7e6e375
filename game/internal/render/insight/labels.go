package insight

import (
	"image"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	maxLabels   = 24
	maxStatuses = 2  // services on one label
	markHeight  = 14 // level pixels over a head that its mark takes
)

// drawLabels puts each enemy's behavior and its services' statuses by it. A label goes over the
// head, or else under the feet or to a side; with none of those free it is left out.
// It returns where the labels are.
func drawLabels(
	o *overlay, s *scene.Scene, minds []*characters.VisibleEnemy, screen image.Rectangle, taken []image.Rectangle,
) []image.Rectangle {
	before := len(taken)
	for _, v := range minds {
		l := newLabel(v)
		if l.behavior == "" || !s.Shows(v.Pos, 0) {
			continue
		}
		size := l.size.Mul(o.scale)
		body := onScreen(s, v.Bounds()).Inset(-3 * o.scale)
		centred := body.Min.Add(body.Max).Sub(size).Div(2)
		room := int(markHeight * s.Camera.Zoom())
		for _, corner := range [...]image.Point{
			{centred.X, body.Min.Y - size.Y - room}, {centred.X, body.Max.Y + room/3},
			{body.Max.X, centred.Y}, {body.Min.X - size.X, centred.Y},
		} {
			corner.X = min(max(corner.X, 0), screen.Dx()-size.X)
			area := (image.Rectangle{Min: corner, Max: corner.Add(size)})
			if area.In(screen) && !slices.ContainsFunc(taken, area.Overlaps) {
				o.origin = corner
				taken = append(taken, area)
				from, to := connectorEnds(area, body)
				o.Line(from, to, float64(o.scale), moodColor(v.Enemy).Fade(0.7*o.opacity), paint.Clear)
				l.draw(o)
				break
			}
		}
	}
	return taken[before:]
}

type label struct {
	*characters.VisibleEnemy
	behavior string
	services []int
	size     image.Point
}

func newLabel(v *characters.VisibleEnemy) label {
	l := label{VisibleEnemy: v, behavior: shortName(v.Mind.Behavior())}
	brain := v.Mind.Brain()
	l.size = image.Pt(textWidth(l.behavior)+8, 14)
	if behaviorIcon(l.behavior) != nil {
		l.size.X += 12
	}
	for i := range brain.Tree().Services() {
		state := brain.Service(i)
		status := ai.StatusText(state)
		repeats := len(l.services) > 0 && status == ai.StatusText(brain.Service(l.services[0]))
		if state.Active && !state.Status.IsZero() && !repeats &&
			len(l.services) < maxStatuses && v.Effects.Control() == ai.Free {
			l.services = append(l.services, i)
			l.size = image.Pt(max(l.size.X, statusWidth+8, textWidth(status)+8), l.size.Y+13)
		}
	}
	return l
}

func (l label) draw(o *overlay) {
	c := moodColor(l.Enemy)
	x := 4
	o.card(image.Rectangle{Max: l.size}, paint.Ink.Fade(0.8), c.Fade(0.6))
	if icon := behaviorIcon(l.behavior); icon != nil {
		o.icon(icon, image.Pt(8, 6), 1)
		x += 12
	}
	o.write(l.behavior, image.Pt(x, 2), c.Mix(paint.White, 0.5), text.Style{})
	for row, i := range l.services {
		state := l.Mind.Brain().Service(i)
		y := 13 + 13*row
		o.write(ai.StatusText(state), image.Pt(4, y), paint.Gold, text.Style{})
		o.bar(image.Rect(4, y+10, l.size.X-4, y+11), state.Progress, paint.Gold)
	}
}

// labelFloorMarks says what the marks of the enemy in focus mean, and adds the room that takes to taken.
func labelFloorMarks(
	o *overlay, s *scene.Scene, v *characters.VisibleEnemy, taken []image.Rectangle,
) []image.Rectangle {
	name := func(words string, at geom.Vec, below float64, c paint.Color) bool {
		top := paint.Point(s.OnScreen(scene.Up(scene.Px(at), -below))).Div(o.scale)
		area := o.area(image.Rect(-textWidth(words)/2, 0, textWidth(words)/2, nodeHeight).Add(top))
		free := s.Shows(at, -2) && !slices.ContainsFunc(taken, area.Overlaps)
		if free {
			o.write(words, top, c, text.Style{Align: text.Centre, Edge: text.Outline})
			taken = append(taken, area)
		}
		return free
	}
	lastKnown, known := v.Mind.LastKnown()
	if known && !v.Mind.Sees() && v.Effects.Control() == ai.Free {
		name(words.LastKnown, lastKnown, 17, paint.Gold)
	}
	home, ok := v.Mind.Aggro()
	if !ok {
		return taken
	}
	name(words.LeashHome, home, 10, leashColor)
	leash := home.To(s.World.Player().Pos).Scale(v.Mind.Profile().Leash)
	for _, turn := range [...]float64{0, -20, 20, -40, 40} {
		if name(words.LeashEnd, home.Add(leash.Rotate(turn)), 0, leashColor) {
			break
		}
	}
	return taken
}
