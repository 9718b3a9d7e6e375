package world_test

import (
	"fmt"
	"testing"

	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestRoutePlayerWalksAtItsSpeed(t *testing.T) {
	p := worldtest.Room(t, `
		##########
		#P..1....#
		#........#
		#...2...3#
		##########`)
	p.Level.Player.Speed = 2
	r := p.Watch()
	for _, want := range []geom.Vec{{X: 3.5, Y: 1.5}, {X: 4.5, Y: 2.5}, {X: 5.5, Y: 3.5}, {X: 7.5, Y: 3.5}, {X: 8.5, Y: 3.5}, {X: 8.5, Y: 3.5}} {
		between(t, fmt.Sprint("tiles from ", want), r.Wait(60).Player().Pos.Dist(want), 0, 0.03)
	}
}
