package ai_test

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
)

// wardRoom has a gunner in a fight, and a grunt round a corner whose tree is up to the test.
const wardRoom = `
	######################
	#.g..#...............#
	#....#...............#
	#....#...u.....P.....#
	#....................#
	#....................#
	######################`

func woundedGunner(t *testing.T, services string) *worldtest.Run {
	t.Helper()
	r := worldtest.Room(t, wardRoom).WithTree("basic", "{type: selector, services: ["+services+"], children: [idle]}").Watch()
	r.Wait(seconds(0.5)).Enemy(2).Health = 4
	return r
}

func TestTheWoundedFallBackToAnyAllyThatRepairs(t *testing.T) {
	r := woundedGunner(t, "repair").Wait(seconds(9))
	story := r.Tracks[2].Story()
	equal(t, "start of the story "+story, strings.HasPrefix(story, "idle skirmish fall_back"), true)
	equal(t, "its behavior in the end", r.Enemy(2).Mind.Behavior(), "skirmish")
	between(t, "its health", r.Enemy(2).Health, 8, 10)
}

func TestNobodyFallsBackToAnAllyThatCannotRepair(t *testing.T) {
	equal(t, "story with no service", woundedGunner(t, "").Wait(seconds(5)).Tracks[2].Story(), "idle skirmish")

	r := woundedGunner(t, "repair")
	r.Enemy(2).Health = 10
	r.Do(world.Command{Do: world.Afflict, Enemy: 1, Name: "freeze", Seconds: 60})
	r.Enemy(2).Health = 4
	equal(t, "story with a frozen healer", r.Wait(seconds(5)).Tracks[2].Story(), "idle skirmish")
}

func TestFallingBackEndsWhenItDoesNoGood(t *testing.T) {
	r := woundedGunner(t, "{type: repair, health: 0}").Wait(seconds(12))
	between(t, "ticks of falling back to a useless healer", len(r.Tracks[2].During("fall_back")), seconds(6)-1, seconds(6)+2)

	r = woundedGunner(t, "repair")
	r.Until("it falls back", func() bool { return r.Enemy(2).Mind.Behavior() == "fall_back" })
	r.Enemy(2).Health = 1
	equal(t, "behavior once it is shot up", r.Wait(2).Enemy(2).Mind.Behavior(), "skirmish")
}
