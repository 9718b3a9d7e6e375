package insight

import (
	"image"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

func phones() (all []ui.Screen) {
	for _, size := range []geom.Vec{{X: 568, Y: 260}, {X: 800, Y: 280},
		{X: 667, Y: 375}, {X: 375, Y: 553}, {X: 320, Y: 568}} {
		for _, ratio := range []float64{1, 1.5, 2, 2.625, 3} {
			all = append(all, ui.Fit(size.X, size.Y, ratio))
		}
	}
	return all
}

// openOnPhone returns Insight on the only enemy of a world, with the camera where the renderer puts it.
func openOnPhone(w *world.World, screen ui.Screen) (*Insight, *scene.Scene, Layout) {
	var touch input.Touch
	touch.Arrange(paint.Vec(screen.Pixels), screen.TouchUnit())
	layout := Layout{Scale: screen.Unit, MinScale: screen.FinePrint(), Controls: touch.Areas()}

	s := scenetest.Scene(w)
	target := camera.Target{Screen: screen.Pixels, Player: w.Player().Pos, Aim: w.Player().Pos, Centred: true}
	s.Camera.Follow(target, 0)
	target.Offset = MakeRoom(layout, screen.Pixels, s.Camera.ToScreen(target.Player), s.Camera.Zoom())
	s.Camera.Follow(target, 0)
	s.Begin()
	c := characters.New()
	c.Draw(s)
	in := &Insight{openness: 1}
	in.AddToScene(s, c, Subject{Aim: w.Enemies()[0].Pos, Labels: true, Trees: true})
	return in, s, layout
}

func TestOnAPhoneEveryTreeIsReadableAndUnderNoControl(t *testing.T) {
	for _, kind := range arena(t, "grunt", geom.V(5, 0)).Rules().Kinds {
		for angle := 0.0; angle < 360; angle += 45 {
			w := arena(t, kind.Name, geom.Dir(angle).Scale(6))
			for range 30 {
				w.Step(world.Input{})
			}
			for _, screen := range phones() {
				in, s, layout := openOnPhone(w, screen)
				_, place := in.fitPanel(s, nil, layout, screen.Pixels)
				letter := float64(place.scale*text.CapitalHeight) / screen.Ratio
				covered := slices.Concat(layout.Controls, []image.Rectangle{playerArea(s)})
				cramped := screen.Pixels.X/screen.FinePrint() < 260 // there it may cover its owner, as it may a boss
				if !kind.Boss() && !cramped {
					covered = append(covered, onScreen(s, in.focus.Bounds()))
				}
				if letter < 7 || !place.area.In(image.Rectangle{Max: screen.Pixels}) ||
					slices.ContainsFunc(covered, place.area.Overlaps) {
					t.Errorf("%s at %v° on %+v: the panel is at %+v", kind.Name, angle, screen, place)
				}
			}
		}
	}
}
