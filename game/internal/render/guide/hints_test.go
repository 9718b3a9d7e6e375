package guide

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestAHintMovesOutOfTheMagesWay(t *testing.T) {
	half := geom.V(50, 6)
	for y := -60.0; y < 60; y++ {
		shift := sidestep(geom.Vec{}, half, geom.V(40, y))
		if shift+half.Y > y-mageHeight && shift-half.Y < y+gaugeDepth {
			t.Errorf("with the feet at %v the hint moves by %v, and is still covered", y, shift)
		}
		if shift := sidestep(geom.Vec{}, half, geom.V(90, y)); shift != 0 {
			t.Errorf("the hint moves by %v for a mage who is beside it", shift)
		}
	}
}

func TestAHintUnderATouchControlMovesClearOfIt(t *testing.T) {
	half := geom.V(80, 6)
	pad := []image.Rectangle{image.Rect(20, 400, 100, 480)}
	for y, want := range map[float64]float64{300: 0, 410: -20, 470: 20} {
		if got := dodge(geom.V(100, y), half, 553, pad); got != want {
			t.Errorf("a hint at y = %v moves by %v, want %v", y, got, want)
		}
	}
}

func TestAHintGivesWayToAnEnemysHead(t *testing.T) {
	hint := geom.Rect{Max: geom.V(100, 12)}
	body := func(top float64) geom.Rect { return geom.Rect{Min: geom.V(40, top), Max: geom.V(56, top+22)} }
	fighting, calm, aside := opacityOver(hint, body(8), false), opacityOver(hint, body(8), true), opacityOver(hint, body(30), false)
	if fighting != 0 || calm < 0.6 || aside < 1 {
		t.Errorf("its opacity is %v over one that fights, %v over a calm one and %v beside one", fighting, calm, aside)
	}
}

func TestAHintMovesOffACalmEnemyAndShowsWhole(t *testing.T) {
	level := scenetest.Level(`
		############
		#..........#
		#.g......P.#
		#..........#
		############`)
	level.Hints = []levels.Hint{{Pos: level.Enemies[0].Pos, Text: "Mind the guard"}}
	s := scenetest.Scene(scenetest.World(t, level))
	s.RealTime = 9
	cast := characters.New()
	cast.Draw(s)
	var h Hints
	plates := h.Draw(ebiten.NewImage(1280, 720), s, cast.Visible(), HintStyle{Scale: 2, Opacity: 1})
	bodies, _ := bodyAreas(s, cast.Visible())
	if len(plates) != 1 || plates[0].Overlaps(bodies[0]) || h.opacities[0] < 0.99 {
		t.Errorf("the guard is at %v, and the hint at %v with an opacity of %v", bodies, plates, h.opacities)
	}
}
