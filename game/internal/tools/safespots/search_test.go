package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestASampleOfTheCampaignHasNoSafeSpot(t *testing.T) {
	const every = 100
	names := []string{"coolant-canals", "furnace-heart"} // they have the most pits
	if testenv.SlowEnabled() {
		names = campaign()
	}
	var all findings
	for _, name := range names {
		loaded, err := content.Load(content.Source{Level: name})
		if err != nil {
			t.Fatal(err)
		}
		found, err := search(loaded.Config(1), every)
		if err != nil {
			t.Fatal(err)
		}
		for _, spot := range found.safe {
			t.Errorf("%s: %v", name, spot)
		}
		all.add(found)
	}
	if total := all.total(); total[answered] < 100 || total[gotAway] < 5 {
		t.Errorf("the sample is too small to show anything: %v duels are %v", total, endingNames)
	}
}

func TestHardSpotsAreNotSafe(t *testing.T) {
	for name, c := range map[string]struct {
		level string
		enemy int
		spot  geom.Vec
	}{
		"the nearest cover is across a vent":             {"ram-run", 7, geom.V(35.5, 9.5)},
		"no speed, and no way to see round the corner":   {"coolant-canals", 17, geom.V(47.5, 16.5)},
		"a quirk's weapon reaches, but waits for a bell": {"glass-lake", 142, geom.V(114.5, 27.5)},
		"on ice, the nearest cover is across the fire":   {"glass-lake", 91, geom.V(60.5, 15.5)},
		"a vent stops it just out of range":              {"menders-forge", 99, geom.V(34.5, 51.5)},
		"a vent stops it on its way to cover":            {"coolant-canals", 88, geom.V(133.5, 26.5)},
		"it comes within range before it has settled":    {"ram-run", 102, geom.V(23.5, 96.5)},
	} {
		loaded, err := content.Load(content.Source{Level: c.level})
		if err != nil {
			t.Fatal(err)
		}
		config := loaded.Config(1)
		enemies := opponents(config.Level)
		i := slices.IndexFunc(enemies, func(e levels.Enemy) bool { return e.ID == c.enemy })
		if i < 0 {
			t.Fatalf("%s has no enemy %d", c.level, c.enemy)
		}
		d, err := newDuel(config, enemies[i])
		if err != nil {
			t.Fatal(err)
		}
		if end, fought, err := d.judge(c.spot); err != nil || !fought || end == helpless {
			t.Errorf("%s: %s (fought: %v, error: %v), want a duel that is not helpless", name, endingNames[end], fought, err)
		}
	}
}

const pitRoom = `
	####################
	#..~~~.............#
	#P.~~~.s...........#
	#..~~~.............#
	####################`

func TestTheSearchFindsAnEnemyThatStandsToBeShot(t *testing.T) {
	found, err := search(worldtest.Room(t, pitRoom).WithTree("stomper", "idle").Config, 1)
	if err != nil {
		t.Fatal(err)
	}
	if len(found.safe) != 6 {
		t.Fatalf("%d of the player's 6 tiles are safe", len(found.safe))
	}
	const want = "from (1.5, 2.5), stomper 1:\n    ticks 1 to "
	if got := found.safe[0].String(); !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want it to begin with %q", got, want)
	}
}

func TestIceExcusesOnlyAnEnemyThatWouldHaveAnswered(t *testing.T) {
	room := strings.Replace(pitRoom, "s", "g", 1)
	const slowToFire = "{type: memory_sequence, children: [{type: wait, seconds: 1.5}, attack]}"
	for tree, want := range map[string]ending{"idle": helpless, slowToFire: frozen, "{type: selector, services: [attack], children: [idle]}": answered} {
		plan := worldtest.Room(t, room).WithTree("basic", tree)
		d, err := newDuel(plan.Config, *plan.Enemy(1))
		if err != nil {
			t.Fatal(err)
		}
		got, fought, err := d.judge(plan.Level.Player.Pos)
		if err != nil || !fought || got != want {
			t.Errorf("%s: %s (fought: %v, error: %v), want %s", tree, endingNames[got], fought, err, endingNames[want])
		}
	}
}
