package world_test

import (
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world/worldtest"
)

func TestHealingNeverRoundsPastFullHealth(t *testing.T) {
	b := entities.Body{Health: 0.34153860399103975, MaxHealth: 5.54153860399104}
	b.Restore(10)
	equal(t, "health", b.Health, b.MaxHealth)
}

// The grunt's own service finds the player out of a lunge's range, which is none of its business.
func TestAServiceLeavesAloneAWindUpAtSomeoneElse(t *testing.T) {
	r := worldtest.Room(t, `
		##############
		#............#
		#.P.......g..#
		#..........w.#
		##############`).WithTree("watcher", "idle").Watch()
	r.Do(fit(1, "lunge"))
	r.Wait(seconds(0.8))
	equal(t, "wind-ups", len(happened(r, entities.WoundUp, 1)), 1)
	equal(t, "it hurt its neighbour", hurt(r, 1, 2), true)
}

// The mechanic is just within the 24 tiles that a disarmed enemy knows of, and the way to it first leads away.
func TestAnErrandOutlastsADetour(t *testing.T) {
	p := worldtest.Room(t, `
		##################################
		#......g#......................t.#
		#.#######........................#
		#.#P#............................#
		#.###............................#
		#................................#
		##################################`)
	p.Enemy(2).Pos.X -= 0.2
	r := p.Watch()
	r.Do(pull(1, "shoot"))
	r.Wait(seconds(8))
	equal(t, "its story", r.Tracks[1].Story(), "get_refitted")
}

func TestALargeBodyWithNoRoomToPaceStandsStill(t *testing.T) {
	p := worldtest.Room(t, `
		##############
		#.....~......#
		#.....~......#
		#..F..~....P.#
		#.....~......#
		#.....~......#
		##############`).WithTree("furnace", "chase")
	p.Enemy(1).Hunt = true
	between(t, "tiles walked", p.Watch().Wait(seconds(10)).Tracks[1].Travelled(), 0, 2)
}
