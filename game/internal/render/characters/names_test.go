package characters

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/game/world"
)

func TestACaptionClaimsItsRoomSoThatLabelsKeepOff(t *testing.T) {
	w := scenetest.World(t, scenetest.Level(lane))
	w.Step(world.Input{Commands: []world.Command{{Do: world.Fit, Enemy: w.Enemies()[0].ID, Name: "turncoat", Amount: 1}}})
	c, s := New(), scenetest.Scene(w)
	feet := paint.Point(s.OnScreen(sight(c, w).pose.feet))
	areas := c.DrawNames(ebiten.NewImage(16, 16), s, NameStyle{Scale: 1, Width: 1280})
	if len(areas) != 1 || areas[0].Min.Y <= feet.Y || areas[0].Min.X >= feet.X || areas[0].Max.X <= feet.X {
		t.Errorf("the feet are at %v, and the captions at %v", feet, areas)
	}
}

func TestACaptionMovesOutFromUnderAButton(t *testing.T) {
	w := scenetest.World(t, scenetest.Level(lane))
	w.Step(world.Input{Commands: []world.Command{{Do: world.Fit, Enemy: w.Enemies()[0].ID, Name: "turncoat", Amount: 1}}})
	c, s := New(), scenetest.Scene(w)
	sight(c, w)
	style := NameStyle{Scale: 2, Width: 1280}
	for range 4 { // under it, on either side, and over it
		areas := c.DrawNames(ebiten.NewImage(16, 16), s, style)
		if len(areas) != 1 || slices.ContainsFunc(style.Covered, areas[0].Overlaps) {
			t.Fatalf("with buttons at %v the captions are at %v", style.Covered, areas)
		}
		if foretold := c.NameAreas(s, style); !slices.Equal(foretold, areas) {
			t.Errorf("the captions are at %v, but NameAreas gives %v", areas, foretold)
		}
		middle := areas[0].Min.Add(areas[0].Max).Div(2)
		style.Covered = append(style.Covered, image.Rectangle{middle, middle}.Inset(-4))
	}
	if areas := c.NameAreas(s, style); len(areas) != 0 {
		t.Errorf("with no room, the captions are at %v", areas)
	}
}

func TestCaptionsKeepOffEachOtherAndStayOnTheScreen(t *testing.T) {
	w := scenetest.World(t, scenetest.Level(strings.Replace(lane, ".g.", "gg.", 1)))
	for _, e := range w.Enemies() {
		w.Step(world.Input{Commands: []world.Command{{Do: world.Fit, Enemy: e.ID, Name: "turncoat", Amount: 1}}})
	}
	s := scenetest.Scene(w)
	for _, width := range []int{1280, int(s.Camera.ToScreen(w.Enemies()[1].Pos).X)} {
		areas := New().NameAreas(s, NameStyle{Scale: 2, Width: width})
		if len(areas) != 2 || areas[0].Overlaps(areas[1]) || areas[0].Union(areas[1]).Max.X > width {
			t.Errorf("in a width of %d the captions are at %v", width, areas)
		}
	}
}
