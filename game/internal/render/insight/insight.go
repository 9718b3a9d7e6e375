// Package insight draws Insight: what will happen, and the thought of the enemy that the player points at.
// For F1 and the Lab it also draws labels, senses and the live tree. It only reads, so looking changes nothing.
package insight

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/props"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	openTime    = 0.22 // seconds
	closeTime   = 0.14
	focusMargin = 10 // level pixels by which another enemy must be nearer the aim to take the focus

	pointingReach = 24 // level pixels from the aim within which F1 alone shows a tree
)

// Insight is the state of the overlay. Its zero value is closed.
type Insight struct {
	openness  float64
	focus     *characters.VisibleEnemy // good for one frame
	focusID   int
	focusedAt float64 // the real time at which it was picked

	subject     Subject // of this frame
	future      future
	speech      speech
	platePlacer platePlacer
	placer      placer // of the tree
	overlay     overlay
}

// Subject is what a frame is to show.
type Subject struct {
	Aim      geom.Vec           // in tiles
	Outlook  *foresight.Outlook // may be nil
	Rewiring bool               // the enemy at the aim is open, and says nothing
	Labels   bool               // each enemy's behavior and services, by their names in its tree
	Trees    bool               // the tree of the enemy at the aim
	Senses   bool               // under Insight, all that each enemy senses and intends
}

// Layout is how text is put on the screen.
type Layout struct {
	Scale    int               // screen pixels to one of the interface's
	MinScale int               // the least scale at which text can be read
	Covered  []image.Rectangle // by the HUD
	Controls []image.Rectangle // the touch controls, which the tree never lies under
	Hints    []image.Rectangle // and enemies' names, which labels keep off too
}

// treeScale returns the scale of the tree. It grows more slowly than the interface's, to leave the world in view.
func (l Layout) treeScale() int { return max((2*l.Scale+2)/3, l.MinScale) }

// plateScale returns the scale of badges and plates, which keep in proportion to the world while they can be read.
func (l Layout) plateScale(zoom float64) int { return max(min(l.Scale, int(zoom)), l.MinScale, 1) }

// Update opens or closes the overlay for dt seconds.
func (in *Insight) Update(dt float64, held bool) {
	if held {
		in.openness = min(in.openness+dt/openTime, 1)
	} else {
		in.openness = max(in.openness-dt/closeTime, 0)
	}
}

// Openness returns how far the overlay is open, from 0 to 1.
func (in *Insight) Openness() float64 { return in.openness }

// AddToScene picks the enemy nearest the aim, and adds what lies on the floor.
func (in *Insight) AddToScene(s *scene.Scene, chars *characters.Characters, subject Subject) {
	in.subject = subject
	in.focus = nil
	in.future.clear()
	if in.openness == 0 && !subject.Trees {
		in.focusID = 0
		in.placer = placer{}
		in.speech.speaker = 0
		return
	}
	in.pickFocus(s, chars.Visible(), scene.Px(subject.Aim))
	if in.openness > 0 && in.openness < 1 { // the camera may still be making room
		in.placer.attempt = 0
	}
	if in.openness == 0 || in.tooCrowded() {
		return
	}
	in.drawSenses(s)
	focusID := 0
	if in.focus != nil && (subject.Rewiring || !in.previews()) { // a bell is aimed at the floor
		focusID = in.focus.ID
		in.focus.Outline(s, paint.White.Fade(in.openness))
	}
	if o := subject.Outlook; o != nil && o.Plain != nil && (!subject.Rewiring || in.previews()) {
		in.future.draw(s, chars, o, focusID, in.openness)
	}
	if in.speaks() {
		drawBrackets(&s.Top, in.focus.Bounds(), s.RealTime-in.focusedAt, in.openness)
		in.speech.update(s, in.focus.Enemy, subject.Outlook)
		in.speech.markSubject(s, in.openness)
	}
}

func (in *Insight) tooCrowded() bool {
	return in.subject.Outlook != nil && in.subject.Outlook.Reach == 0
}

func (in *Insight) previews() bool {
	return in.subject.Outlook != nil && in.subject.Outlook.Preview != nil
}

// speaks reports whether the enemy in focus shows its thought.
func (in *Insight) speaks() bool {
	return in.focus != nil && in.openness > 0 && !in.subject.Rewiring && !in.previews() && !in.tooCrowded()
}

// drawSenses draws what the enemies sense. A player is shown only what helps to get past them: the sight
// of those that are calm, and the leash of the one in focus. F1 adds all that each has in mind.
func (in *Insight) drawSenses(s *scene.Scene) {
	for _, e := range nearest(s, slices.Values(s.World.Enemies()), maxMinds) {
		focused := in.focus != nil && e == in.focus.Enemy
		switch {
		case !s.Shows(e.Pos, e.Mind.Profile().Sight): // one that is off the screen may still see into it
		case in.subject.Senses && !focused:
			drawMind(s, e, 0.55*in.openness, false)
		case !in.subject.Senses && !in.subject.Rewiring && e.Mind.Mood() == ai.Calm && e.Effects.Control() == ai.Free:
			drawSight(s, e, s.Position(&e.Body), 0.45*in.openness, false)
		}
	}
	switch {
	case in.focus == nil:
	case in.subject.Senses:
		drawMind(s, in.focus.Enemy, in.openness, true)
	case in.speaks():
		drawLeashEnd(s, in.focus.Enemy, in.openness)
	}
}

func (in *Insight) pickFocus(s *scene.Scene, seen []characters.VisibleEnemy, aim geom.Vec) {
	least := math.Inf(1)
	if in.openness == 0 { // at full speed a tree would cover the fight, unless it is asked for
		least = pointingReach
	}
	for i := range seen {
		v := &seen[i]
		body := v.Bounds()
		// Anywhere on a character is on it, and of two that overlap the middle decides.
		d := body.Clamp(aim).Dist(aim) + 0.1*body.Centre().Dist(aim)
		if v.ID == in.focusID {
			d = max(d-focusMargin, 0.8*min(d, 1))
		}
		if d < least && s.Shows(v.Pos, v.Radius) {
			in.focus = v
			least = d
		}
	}
	if in.focus != nil && in.focus.ID != in.focusID {
		in.focusID = in.focus.ID
		in.focusedAt = s.RealTime
		in.placer.attempt = 0
		in.platePlacer = platePlacer{}
	}
}

// nearest returns up to limit of some entities, those nearest the player first.
func nearest[E entities.Entity](s *scene.Scene, all iter.Seq[E], limit int) (near []E) {
	player := s.World.Player().Pos
	for e := range all {
		at := len(near)
		for at > 0 && player.Dist(e.Core().Pos) < player.Dist(near[at-1].Core().Pos) {
			at--
		}
		if at < limit {
			near = slices.Insert(near, at, e)[:min(len(near)+1, limit)]
		}
	}
	return near
}

func pointersTo(seen []characters.VisibleEnemy) iter.Seq[*characters.VisibleEnemy] {
	return func(yield func(*characters.VisibleEnemy) bool) {
		for i := range seen {
			if !yield(&seen[i]) {
				return
			}
		}
	}
}

// DrawOverlay writes on the screen: the badges and the plate of Insight, and labels and a tree where they are asked for.
func (in *Insight) DrawOverlay(screen *ebiten.Image, s *scene.Scene, seen []characters.VisibleEnemy, layout Layout) {
	if in.openness == 0 && !in.subject.Labels {
		return
	}
	near := nearest(s, pointersTo(seen), maxLabels)
	taken := slices.Concat([]image.Rectangle{playerArea(s)}, layout.Covered, layout.Controls)
	var tree diagram
	var place placement
	if in.subject.Trees && in.focus != nil {
		tree, place = in.fitPanel(s, near, layout, screen.Bounds().Size())
	}
	before := len(taken)
	taken = append(taken, place.area)
	if in.openness > 0 {
		taken = in.drawForesight(screen, s, near, layout, taken)
	}
	covers := slices.Clone(taken[before:])
	if in.subject.Labels {
		covers = append(covers, in.drawMinds(screen, s, near, layout, slices.Concat(taken, layout.Hints))...)
	}
	if place.scale > 0 {
		in.drawPanel(screen, s, &tree, place)
	}
	redrawHostileShots(screen, s, &in.overlay, covers)
}

// drawForesight writes the badges and the plate, and adds the room that they take to taken.
func (in *Insight) drawForesight(
	screen *ebiten.Image, s *scene.Scene, near []*characters.VisibleEnemy, layout Layout, taken []image.Rectangle,
) []image.Rectangle {
	o := &in.overlay
	o.begin(layout.plateScale(s.Camera.Zoom()), in.openness)
	taken = drawReachNote(o, reachNote(s, in.subject.Outlook), screen.Bounds(), taken)
	taken = in.future.drawBadges(o, s, layout.Hints, taken)
	if p, ok := in.plate(s, layout); ok {
		area := in.platePlacer.place(&p, o.scale, screen.Bounds(), in.obstacles(s, near, taken))
		p.draw(o, area)
		taken = append(taken, area)
	}
	o.draw(screen)
	return taken
}

// drawMinds labels the enemies but for the one whose tree is shown, and returns where the labels are.
func (in *Insight) drawMinds(
	screen *ebiten.Image, s *scene.Scene, near []*characters.VisibleEnemy, layout Layout, taken []image.Rectangle,
) []image.Rectangle {
	o := &in.overlay
	o.begin(layout.treeScale(), 1)
	for _, v := range near {
		taken = append(taken, onScreen(s, v.Bounds()))
	}
	if in.subject.Trees && in.focus != nil {
		near = slices.DeleteFunc(near, func(v *characters.VisibleEnemy) bool { return v == in.focus })
		if in.openness > 0 && in.subject.Senses {
			taken = labelFloorMarks(o, s, in.focus, taken)
		}
	}
	labels := drawLabels(o, s, near, screen.Bounds(), taken)
	o.draw(screen)
	return labels
}

// redrawHostileShots draws again the hostile shots that the panel and the labels hide: time is
// slow, but it hasn't stopped.
func redrawHostileShots(screen *ebiten.Image, s *scene.Scene, o *overlay, covers []image.Rectangle) {
	o.Reset(image.Point{})
	shots := s.World.Projectiles()
	zoom := s.Camera.Zoom()
	for i := range shots {
		shot := &shots[i]
		at := s.OnScreen(paint.Snap(props.ShotPlace(s, shot)))
		if shot.Hit.By != entities.Mage && slices.ContainsFunc(covers, paint.Point(at).In) {
			o.Sprite(props.HostileSprite(s, shot), at, paint.Style{
				Turn: shot.Vel.Unit(), Scale: geom.V(zoom, zoom), Fade: 0.25,
			})
		}
	}
	o.Draw(screen)
}

// onScreen converts an area from level pixels to the screen's.
func onScreen(s *scene.Scene, area geom.Rect) image.Rectangle {
	return image.Rectangle{Min: paint.Point(s.OnScreen(area.Min)), Max: paint.Point(s.OnScreen(area.Max))}
}
