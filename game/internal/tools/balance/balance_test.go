package main

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/world"
)

const (
	firstLevel = "cold-gate"
	lastLevel  = "furnace-heart"
)

// countWins plays the seeds from 1 to seeds, and fails the test if any run is stuck.
func countWins(t *testing.T, s setup, seeds int) int {
	t.Helper()
	all, err := s.play(seeds)
	if err != nil {
		t.Fatal(err)
	}
	for i, r := range all {
		if r.Outcome == world.Running {
			t.Errorf("%+v is stuck with seed %d", s, i+1)
		}
	}
	return len(all.won())
}

func TestTheFirstLevelIsKind(t *testing.T) {
	wins := countWins(t, setup{Level: firstLevel}, 20)
	if wins < 18 {
		t.Errorf("%d wins of 20, want 18 or more", wins)
	}
}

func TestTheLastLevelIsHardButFair(t *testing.T) {
	testenv.Slow(t, "many seeds")
	wins := countWins(t, setup{Level: lastLevel}, 20)
	if wins < 5 || wins > 16 {
		t.Errorf("%d wins of 20, want 5 to 16", wins)
	}
}

// A build plays each level with the seeds from 1 to buildSeeds.
const (
	buildSeeds      = 8
	minWinsPerLevel = 2
)

func TestEachBuildWinsEveryLevelAndThreeRunsInFour(t *testing.T) {
	testenv.Slow(t, "many seeds")
	for _, build := range bot.Builds(content.Rules()) {
		t.Run(build, func(t *testing.T) {
			total := 0
			for _, level := range campaignLevels() {
				wins := countWins(t, setup{Level: level, Build: build}, buildSeeds)
				if wins < minWinsPerLevel {
					t.Errorf("%s: %d wins of %d, want %d or more", level, wins, buildSeeds, minWinsPerLevel)
				}
				total += wins
			}
			runs := buildSeeds * len(campaignLevels())
			t.Logf("%d wins of %d", total, runs)
			if 4*total < 3*runs {
				t.Error("want three quarters or more")
			}
		})
	}
}

// This shows that the bound above can fail: a build whose upgrades did nothing would miss it.
func TestWithoutUpgradesTheLastLevelMissesABuildsBound(t *testing.T) {
	wins := countWins(t, setup{Level: lastLevel, Build: bot.Bare}, buildSeeds)
	if wins >= minWinsPerLevel {
		t.Errorf("%d wins of %d, want fewer than %d", wins, buildSeeds, minWinsPerLevel)
	}
}

func TestTheBoltAloneDoesClearlyWorse(t *testing.T) {
	testenv.Slow(t, "many seeds")
	var withAll, withBolt int
	for _, level := range campaignLevels()[1:] {
		withAll += countWins(t, setup{Level: level}, 2)
		withBolt += countWins(t, setup{Level: level, Without: allButBolt}, 2)
	}
	if 3*withBolt > 2*withAll {
		t.Errorf("%d wins with the bolt alone, against %d with everything", withBolt, withAll)
	}
}

func TestOnEasyEvenTheBossFalls(t *testing.T) {
	wins := countWins(t, setup{Level: lastLevel, Difficulty: "easy"}, 6)
	if wins < 5 {
		t.Errorf("%d wins of 6, want 5 or more", wins)
	}
}

func TestTheBotNeverGetsStuckOnTheIceOfTheLake(t *testing.T) {
	testenv.Slow(t, "many seeds")
	wins := countWins(t, setup{Level: "glass-lake", Difficulty: "easy"}, 20)
	if wins < 18 {
		t.Errorf("%d wins of 20, want 18 or more", wins)
	}
}
