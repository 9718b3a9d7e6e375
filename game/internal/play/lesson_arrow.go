package play

import (
	"image"
	"math"
	"slices"

	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels/geom"
)

// In interface pixels.
const (
	arrowLength = 7
	arrowBob    = 4
)

// signsHeight is the tiles that the signs over a rewired enemy take.
const signsHeight = 1.5

// The ways that an arrow points.
var (
	pointsDown  = image.Pt(0, 1)
	pointsUp    = image.Pt(0, -1)
	pointsLeft  = image.Pt(-1, 0)
	pointsRight = image.Pt(1, 0)
)

// arrow is a lesson's pointer.
type arrow struct {
	tip geom.Vec // in screen pixels
	way image.Point
}

// lessonArrow returns the arrow to what the lesson is about, at the first of its places that covers
// no body, no name and nothing of the interface. It reports false if there is none.
func (p *Play) lessonArrow() (arrow, bool) {
	s := p.frame.Screen
	places := p.arrowPlaces()
	if len(places) == 0 {
		return arrow{}, false
	}
	taken := slices.Concat(p.bodiesAndNames(), p.hudAreas(), touchAreas(s, p.Input), p.rewirer.areas(p))
	taken = append(taken, p.lessonArea(), p.reminderArea())
	for _, a := range places {
		if area := a.area(s); area.In(ui.Box(0, 0, s.W, s.H)) && !slices.ContainsFunc(taken, area.Overlaps) {
			return a, true
		}
	}
	return arrow{}, false
}

// arrowPlaces returns where the lesson's arrow may go, best first: round its subject, or at the
// screen's edge if the subject is beyond that.
func (p *Play) arrowPlaces() []arrow {
	lesson := p.tutor.lesson
	if lesson == nil || p.rewirer.ring != nil {
		return nil
	}
	var centre geom.Vec
	above, beside := 1.5, 1.5 // tiles from the centre to the tip
	if e := p.world.Enemy(lesson.Enemy); e != nil && (p.rewirer.offered != e.ID || p.tutor.hidesOffer(e.ID)) {
		centre, above, beside = e.Pos, max(1.3+2*e.Radius, 0.3+4*e.Radius), 0.5+2*e.Radius
		if len(e.Wiring().Fitted) > 0 || e.Disarmed() {
			above += signsHeight
		}
	} else if lesson.Place != nil {
		centre = *lesson.Place
	} else {
		return nil
	}
	s := p.frame.Screen
	at := p.renderer.ToScreen(centre)
	if !paint.Point(at).In(image.Rectangle{Max: s.Pixels}) {
		return edgeArrows(s, at)
	}
	from := func(x, y float64) geom.Vec { return p.renderer.ToScreen(centre.Add(geom.V(x, y))) }
	return []arrow{
		{from(0, -above), pointsDown}, {from(-beside, -0.3), pointsRight}, {from(beside, -0.3), pointsLeft},
		{from(0, beside), pointsUp}, {from(0, beside+1.3), pointsUp},
	}
}

// edgeArrows returns arrows along the screen's edge that point to a screen pixel beyond it, nearest first.
func edgeArrows(s ui.Screen, at geom.Vec) (arrows []arrow) {
	const step = 4 // interface pixels
	margin := geom.V(1, 1).Scale(float64(2 * arrowLength * s.Unit))
	tip := geom.Rect{Min: margin, Max: paint.Vec(s.Pixels).Sub(margin)}.Clamp(at)
	beyond := at.Sub(tip)
	way := image.Pt(0, int(math.Copysign(1, beyond.Y)))
	if math.Abs(beyond.X) > math.Abs(beyond.Y) {
		way = image.Pt(int(math.Copysign(1, beyond.X)), 0)
	}
	for distance := 0; distance < max(s.W, s.H)/2; distance += step {
		along := paint.Vec(image.Pt(way.Y, way.X).Mul(distance * s.Unit))
		arrows = append(arrows, arrow{tip.Add(along), way}, arrow{tip.Sub(along), way})
	}
	return arrows
}

// row returns a line of the arrow's pixels, some way back from its tip.
func (a arrow) row(back int) image.Rectangle {
	middle := a.way.Mul(-back)
	half := image.Pt(a.way.Y, a.way.X).Mul(back)
	r := image.Rectangle{middle.Sub(half), middle.Add(half)}.Canon()
	return image.Rectangle{r.Min, r.Max.Add(image.Pt(1, 1))}
}

// area returns the part of the interface that the arrow takes as it bobs.
func (a arrow) area(s ui.Screen) image.Rectangle {
	base := a.row(arrowLength - 1).Sub(a.way.Mul(arrowBob))
	return a.row(0).Union(base).Inset(-1).Add(s.Point(a.tip))
}

func (a arrow) draw(c ui.Canvas, clock float64) {
	bob := -arrowBob * math.Abs(math.Sin(4*clock))
	c = c.At(a.tip).Moved(bob*float64(a.way.X), bob*float64(a.way.Y))
	for i := range arrowLength {
		c.Fill(a.row(i).Inset(-1), ui.Ink)
	}
	for i := range arrowLength {
		c.Fill(a.row(i), ui.Gold)
	}
}
