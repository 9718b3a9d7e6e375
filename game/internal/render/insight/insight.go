// Package insight shows the enemies' minds: what each senses and intends, and the live tree of the
// one that the player points at. It only reads them, so watching a mind never changes it.
package insight

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/cast"
	"github.com/rimefall/rimefall/game/internal/render/paint"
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
	near  []*cast.Sighting

	dock  dock
	sheet sheet
}

// Page is how text is put on the screen.
type Page struct {
	Scale   int               // screen pixels to one of the interface's
	Covered []image.Rectangle // by the HUD
}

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
	minds := in.nearest(s, seen, mostMinds)
	for _, v := range minds {
		if v != in.focus {
			drawMind(s, v, 0.55*in.level, false)
		}
	}
	if in.focus != nil {
		drawMind(s, in.focus, in.level, true)
	}
	for _, v := range minds {
		if v != in.focus {
			v.Highlight(&s.Thoughts, moodColor(v), in.level)
		}
	}
	if in.focus != nil {
		in.focus.Highlight(&s.Thoughts, paint.White, in.level)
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
		in.id, in.since = in.focus.ID, s.Real
	}
}

// nearest returns up to most enemies, those nearest the player first. It is good until the next call.
func (in *Insight) nearest(s *scene.Scene, seen []cast.Sighting, most int) []*cast.Sighting {
	player := s.World.Player().Pos
	in.near = in.near[:0]
	for i := range seen {
		v, at := &seen[i], len(in.near)
		for at > 0 && player.Dist(v.Pos) < player.Dist(in.near[at-1].Pos) {
			at--
		}
		if at < most {
			in.near = slices.Insert(in.near, at, v)[:min(len(in.near)+1, most)]
		}
	}
	return in.near
}

// Annotate writes on the screen: the tree of the enemy in focus, and labels on the others
// while Insight is open or minds is set.
func (in *Insight) Annotate(screen *ebiten.Image, s *scene.Scene, seen []cast.Sighting, page Page, minds bool) {
	var taken []image.Rectangle
	var tree diagram
	var place placement
	if in.focus != nil {
		tree, place = in.fit(s, page, screen.Bounds().Size())
		taken = append(taken, place.area, onScreen(s, in.focus.Bounds()))
	}
	opacity := in.level
	if minds {
		opacity = 1
	}
	if opacity > 0 {
		in.drawLabels(screen, s, in.nearest(s, seen, mostLabels), (page.Scale+1)/2, opacity, taken)
	}
	if place.scale > 0 {
		in.drawPanel(screen, s, &tree, place)
	}
}

// onScreen converts an area from level pixels to the screen's.
func onScreen(s *scene.Scene, area geom.Rect) image.Rectangle {
	return image.Rectangle{Min: paint.Point(s.OnScreen(area.Min)), Max: paint.Point(s.OnScreen(area.Max))}
}
