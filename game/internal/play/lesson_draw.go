package play

import (
	"image"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels/geom"
)

// In interface pixels.
const (
	lessonWidth  = 300
	lessonBorder = 2 // round its plate
)

// lessonClearing is the tiles from the mage within which the plate keeps off enemies.
const lessonClearing = 24

// lessonHome returns where the lesson's plate goes if nothing is in its way: under the mage.
func (p *Play) lessonHome() image.Rectangle {
	s := p.frame.Screen
	width := min(lessonWidth, s.W*3/4)
	if s.Touch && !s.Upright() { // it goes between the thumbs
		width = min(width, s.W*2/5)
	}
	size := evenPlateSize(p.Input.Fill(p.tutor.lesson.Text), width)
	return ui.Box((s.W-size.X)/2, s.H*3/4-size.Y/2, size.X, size.Y).Inset(-lessonBorder)
}

// placeLesson keeps the plate where it was pushed to, so that it doesn't hop about in a fight, until its home is free again.
func (p *Play) placeLesson() {
	box := p.lessonArea()
	if box.Empty() {
		return
	}
	const margin = 12
	home := p.lessonHome()
	p.tutor.shift = box.Min.Sub(home.Min)
	if !slices.ContainsFunc(p.bodiesAndNames(), home.Inset(-margin).Overlaps) {
		p.tutor.shift = image.Point{}
	}
}

// lessonArea returns the place of the lesson's plate: clear of the rest of the interface and, if it can be,
// of everyone. It is empty if there is no lesson, or no such place.
func (p *Play) lessonArea() image.Rectangle {
	if p.tutor.lesson == nil || !p.playing() {
		return image.Rectangle{}
	}
	s := p.frame.Screen
	taken := append(p.rewirer.areas(p), p.reminderArea())
	if p.rewirer.ring == nil || !s.Touch {
		taken = append(taken, p.hudAreas()...)
		for _, button := range touchAreas(s, p.Input) {
			button.Max.Y += promptHeight // for its label
			taken = append(taken, button)
		}
	}
	box := clearOf(p.lessonHome().Add(p.tutor.shift), slices.Concat(taken, p.bodiesAndNames()), s)
	box = clearOf(box, taken, s) // on a small screen there may be no room between the bodies
	if p.rewirer.ring != nil && slices.ContainsFunc(taken, box.Overlaps) {
		return image.Rectangle{}
	}
	return box
}

// bodiesAndNames returns the parts of the interface that the mage, the enemies round the mage and their names take.
func (p *Play) bodiesAndNames() []image.Rectangle {
	areas := p.bodyAreas(p.world.Player().Pos, lessonClearing)
	unit := p.frame.Screen.Unit
	for _, r := range p.renderer.NameAreas() {
		areas = append(areas, image.Rectangle{r.Min.Div(unit), r.Max.Div(unit)}.Inset(-1))
	}
	return areas
}

// bodyAreas returns the parts of the interface that the mage, first, and the enemies near a place are drawn in.
func (p *Play) bodyAreas(place geom.Vec, tiles float64) []image.Rectangle {
	areas := []image.Rectangle{p.bodyArea(&p.world.Player().Body)}
	for _, e := range p.world.Enemies() {
		if e.Pos.Near(place, tiles) {
			areas = append(areas, p.bodyArea(&e.Body))
		}
	}
	return areas
}

// bodyArea returns the part of the interface that a body is drawn in.
func (p *Play) bodyArea(b *entities.Body) image.Rectangle {
	corner := func(x, y float64) image.Point {
		return p.frame.Screen.Point(p.renderer.ToScreen(b.Pos.Add(geom.V(x, y).Scale(b.Radius))))
	}
	return image.Rectangle{corner(-2, -4), corner(2, 2)}
}

func (p *Play) drawLesson(c ui.Canvas) {
	lesson := p.tutor.lesson
	if lesson == nil || !p.playing() {
		return
	}
	if box := p.lessonArea(); !box.Empty() {
		c := c.Entering(p.tutor.age / 0.2)
		c.Fill(box, ui.Alpha(ui.Ink, 0.6))
		c.Frame(box, ui.Alpha(ui.Paper, 1-ui.Clamp(p.tutor.age/0.8))) // a flash, so that a change is noticed
		drawPlate(c, p.Input.Fill(lesson.Text), box.Inset(lessonBorder), ui.Gold)
	}
	if ring := p.rewirer.ring; ring != nil {
		p.markLessonCog(c, ring)
		return
	}
	if a, ok := p.lessonArrow(); ok {
		a.draw(c, p.frame.Clock)
	}
}

// markLessonCog frames the cog that the lesson asks for in the ring of its enemy.
func (p *Play) markLessonCog(c ui.Canvas, ring *cogRing) {
	for _, choice := range ring.choices {
		if ring.enemy == p.tutor.lesson.Enemy && choice.cog.Name == p.tutor.lesson.Cog {
			c.Frame(choice.cogBox().Add(ring.centre).Inset(-pulse(p.frame.Clock)), ui.Paper)
		}
	}
}
