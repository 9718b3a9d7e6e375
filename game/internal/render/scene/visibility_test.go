package scene_test

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestTheHorizonStopsAtWallsAndFindsTheirCorners(t *testing.T) {
	s := scenetest.Scene(scenetest.World(t, scenetest.Level(`
		...............
		...............
		...............
		.P...#.........
		...............
		...............
		...............`)))
	eye := s.World.Player().Pos
	corner := geom.V(5, 3)
	nearest := 9.0
	for _, p := range s.VisibleOutline(eye, 9, -30, 60) {
		if !s.World.Level().Grid.Sees(eye, p.Toward(eye, 0.01)) || eye.Dist(p) > 9.001 {
			t.Errorf("%v is on the rim, but out of sight", p)
		}
		nearest = min(nearest, p.Dist(corner))
	}
	if nearest > 1.0/16 {
		t.Errorf("the rim misses the pillar's corner by %.2f tiles, more than a pixel", nearest)
	}
}
