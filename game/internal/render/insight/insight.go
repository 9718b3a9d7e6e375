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
	"github.com/rimefall/rimefall/game/internal/render/cast"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/props"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	openTime  = 0.22 // seconds
	closeTime = 0.14
	loyalty   = 10 // level pixels by which another enemy must be nearer the aim to take the focus
)

// Insight is the state of the overlay. Its zero value is closed.
type Insight struct {
	level float64
	focus *cast.Sighting // good for one frame
	id    int            // of the focus
	since float64        // the real time at which it was picked

	dock  dock
	sheet sheet
}

// Page is how text is put on the screen.
type Page struct {
	Scale   int               // screen pixels to one of the interface's
	Covered []image.Rectangle // by the HUD
	Hints   []image.Rectangle // which labels keep off too. The tree needn't: they fade as it opens.
}

// large returns the scale of the tree. It grows more slowly than the interface's, to leave the world in view.
func (p Page) large() int { return (2*p.Scale + 2) / 3 }

// Update opens or closes the overlay for dt seconds.
func (in *Insight) Update(dt float64, held bool) {
	if held {
		in.level = min(in.level+dt/openTime, 1)
	} else {
		in.level = max(in.level-dt/closeTime, 0)
	}
}

// Level returns how far the overlay is open, from 0 to 1.
func (in *Insight) Level() float64 { return in.level }

// Compose picks the enemy nearest the aim, and adds to the scene what the enemies sense and intend.
func (in *Insight) Compose(s *scene.Scene, seen []cast.Sighting, aim geom.Vec) {
	in.focus = nil
	if in.level == 0 {
		in.id, in.dock = 0, dock{}
		return
	}
	in.pick(s, seen, scene.Px(aim))
	// One that is off the screen counts too, if it can see into it.
	for _, e := range nearest(s, slices.Values(s.World.Enemies()), mostMinds) {
		if (in.focus == nil || e != in.focus.Enemy) && s.Shows(e.Pos, e.Mind.Profile().Sight) {
			drawMind(s, e, 0.55*in.level, false)
		}
	}
	if in.focus != nil {
		drawMind(s, in.focus.Enemy, in.level, true)
		in.focus.Outline(s, paint.White.Fade(in.level))
		drawBrackets(&s.Top, in.focus.Bounds(), s.Real-in.since, in.level)
	}
}

func (in *Insight) pick(s *scene.Scene, seen []cast.Sighting, aim geom.Vec) {
	least := math.Inf(1)
	for i := range seen {
		v := &seen[i]
		body := v.Bounds()
		// Anywhere on a figure is on it, and of two that overlap the middle decides.
		d := body.Clamp(aim).Dist(aim) + 0.1*body.Centre().Dist(aim)
		if v.ID == in.id {
			d = max(d-loyalty, 0.8*min(d, 1))
		}
		if d < least && s.Shows(v.Pos, v.Radius) {
			in.focus, least = v, d
		}
	}
	if in.focus != nil && in.focus.ID != in.id {
		in.id, in.since, in.dock.try = in.focus.ID, s.Real, 0
	}
}

// nearest returns up to most of some entities, those nearest the player first.
func nearest[E entities.Entity](s *scene.Scene, all iter.Seq[E], most int) (near []E) {
	player := s.World.Player().Pos
	for e := range all {
		at := len(near)
		for at > 0 && player.Dist(e.Core().Pos) < player.Dist(near[at-1].Core().Pos) {
			at--
		}
		if at < most {
			near = slices.Insert(near, at, e)[:min(len(near)+1, most)]
		}
	}
	return near
}

func each(seen []cast.Sighting) iter.Seq[*cast.Sighting] {
	return func(yield func(*cast.Sighting) bool) {
		for i := range seen {
			if !yield(&seen[i]) {
				return
			}
		}
	}
}

// Annotate writes on the screen: the tree of the enemy in focus, and labels on the others
// while Insight is open or minds is set.
func (in *Insight) Annotate(screen *ebiten.Image, s *scene.Scene, seen []cast.Sighting, page Page, minds bool) {
	opacity, most, full := in.level, mostLabels/3, fewLabels
	if minds {
		opacity, most, full = 1, mostLabels, mostLabels
	}
	if opacity == 0 {
		return
	}
	near := nearest(s, each(seen), most)
	taken := slices.Concat([]image.Rectangle{playerArea(s)}, page.Covered, page.Hints)
	for _, v := range near {
		taken = append(taken, onScreen(s, v.Bounds()))
	}
	var tree diagram
	var place placement
	if in.focus != nil {
		tree, place = in.fit(s, near, page, screen.Bounds().Size())
		in.sheet.begin(page.large(), in.level)
		taken = nameLandmarks(&in.sheet, s, in.focus, append(taken, place.area, onScreen(s, in.focus.Bounds())))
		in.sheet.draw(screen)
	}
	in.sheet.begin(page.large(), opacity)
	covers := drawLabels(&in.sheet, s, slices.DeleteFunc(near, func(v *cast.Sighting) bool { return v == in.focus }), full, screen.Bounds(), taken)
	in.sheet.draw(screen)
	if place.scale > 0 {
		in.drawPanel(screen, s, &tree, place)
	}
	drawThreats(screen, s, &in.sheet, append(covers, place.area))
}

// drawThreats draws again the hostile shots that the panel and the labels hide: time is slow, but it hasn't stopped.
func drawThreats(screen *ebiten.Image, s *scene.Scene, p *sheet, covers []image.Rectangle) {
	p.Reset(image.Point{})
	shots, zoom := s.World.Projectiles(), s.Camera.Zoom()
	for i := range shots {
		shot := &shots[i]
		if at := s.OnScreen(paint.Snap(props.ShotPlace(s, shot))); shot.Hit.By != entities.Mage && slices.ContainsFunc(covers, paint.Point(at).In) {
			p.Sprite(props.HostileSprite(s, shot), at, paint.Style{Turn: shot.Vel.Unit(), Scale: geom.V(zoom, zoom), Fade: 0.25})
		}
	}
	p.Draw(screen)
}

// onScreen converts an area from level pixels to the screen's.
func onScreen(s *scene.Scene, area geom.Rect) image.Rectangle {
	return image.Rectangle{Min: paint.Point(s.OnScreen(area.Min)), Max: paint.Point(s.OnScreen(area.Max))}
}
