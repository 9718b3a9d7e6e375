package characters

import (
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
	areas := c.DrawNames(ebiten.NewImage(16, 16), s, 1)
	if len(areas) != 1 || areas[0].Min.Y <= feet.Y || areas[0].Min.X >= feet.X || areas[0].Max.X <= feet.X {
		t.Errorf("the feet are at %v, and the captions at %v", feet, areas)
	}
}
