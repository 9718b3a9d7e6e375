// Package insight shows the enemies' minds: what each senses and intends, and the live tree of the
// one that the player points at. It only reads them, so watching a mind never changes it.
package insight

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/entities"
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
)

// Insight is the state of the overlay. Its zero value is closed.
type Insight struct {
	openness  float64
	focus     *characters.VisibleEnemy // good for one frame
	focusID   int
	focusedAt float64 // the real time at which it was picked

	placer  placer
	overlay overlay
}

// Layout is how text is put on the screen.
type Layout struct {
	Scale    int               // screen pixels to one of the interface's
	MinScale int               // the least scale at which text can be read
	Covered  []image.Rectangle // by the HUD
	Controls []image.Rectangle // the touch controls, which the tree never lies under
	Hints    []image.Rectangle // which labels keep off too. The tree needn't: they fade as it opens.
}

// treeScale returns the scale of the tree. It grows more slowly than the interface's, to leave the world in view.
func (l Layout) treeScale() int { return max((2*l.Scale+2)/3, l.MinScale) }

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

// AddToScene picks the enemy nearest the aim, and adds to the scene what the enemies sense and intend.
func (in *Insight) AddToScene(s *scene.Scene, seen []characters.VisibleEnemy, aim geom.Vec) {
	in.focus = nil
	if in.openness == 0 {
		in.focusID = 0
		in.placer = placer{}
		return
	}
	in.pickFocus(s, seen, scene.Px(aim))
	if in.openness < 1 { // the camera may still be making room
		in.placer.attempt = 0
	}
	// One that is off the screen counts too, if it can see into it.
	for _, e := range nearest(s, slices.Values(s.World.Enemies()), maxMinds) {
		if (in.focus == nil || e != in.focus.Enemy) && s.Shows(e.Pos, e.Mind.Profile().Sight) {
			drawMind(s, e, 0.55*in.openness, false)
		}
	}
	if in.focus != nil {
		drawMind(s, in.focus.Enemy, in.openness, true)
		in.focus.Outline(s, paint.White.Fade(in.openness))
		drawBrackets(&s.Top, in.focus.Bounds(), s.RealTime-in.focusedAt, in.openness)
	}
}

func (in *Insight) pickFocus(s *scene.Scene, seen []characters.VisibleEnemy, aim geom.Vec) {
	least := math.Inf(1)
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

// DrawOverlay writes on the screen: the tree of the enemy in focus, and labels on the others
// while Insight is open or minds is set.
func (in *Insight) DrawOverlay(
	screen *ebiten.Image, s *scene.Scene, seen []characters.VisibleEnemy, layout Layout, minds bool,
) {
	opacity := in.openness
	limit := maxLabels / 3
	full := fullLabels
	if minds {
		opacity = 1
		limit = maxLabels
		full = maxLabels
	}
	if opacity == 0 {
		return
	}
	near := nearest(s, pointersTo(seen), limit)
	taken := slices.Concat([]image.Rectangle{playerArea(s)}, layout.Covered, layout.Controls, layout.Hints)
	for _, v := range near {
		taken = append(taken, onScreen(s, v.Bounds()))
	}
	var tree diagram
	var place placement
	if in.focus != nil {
		tree, place = in.fitPanel(s, near, layout, screen.Bounds().Size())
		in.overlay.begin(layout.treeScale(), in.openness)
		taken = labelFloorMarks(&in.overlay, s, in.focus, append(taken, place.area, onScreen(s, in.focus.Bounds())))
		in.overlay.draw(screen)
	}
	in.overlay.begin(layout.treeScale(), opacity)
	others := slices.DeleteFunc(near, func(v *characters.VisibleEnemy) bool { return v == in.focus })
	covers := drawLabels(&in.overlay, s, others, full, screen.Bounds(), taken)
	in.overlay.draw(screen)
	if place.scale > 0 {
		in.drawPanel(screen, s, &tree, place)
	}
	redrawHostileShots(screen, s, &in.overlay, append(covers, place.area))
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
