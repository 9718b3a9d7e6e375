package trial_test

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/bot/trial"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

const first, last = "cold-gate", "furnace-heart"

// play fails the test if any run is stuck.
func play(t *testing.T, way trial.Trial, seeds int) trial.Runs {
	t.Helper()
	runs, err := way.Play(seeds)
	if err != nil {
		t.Fatal(err)
	}
	for i, r := range runs {
		if r.Outcome == world.Running {
			t.Errorf("%+v is stuck with seed %d", way, i+1)
		}
	}
	return runs
}

func wins(runs trial.Runs) int { return len(runs.That(world.Won)) }

func campaign() (names []string) {
	for _, e := range levels.List() {
		if e.Campaign {
			names = append(names, e.Name)
		}
	}
	return names
}

func TestTheFirstLevelIsKind(t *testing.T) {
	if won := wins(play(t, trial.Trial{Level: first}, 20)); won < 18 {
		t.Errorf("%d wins of 20, want 18 or more", won)
	}
}

func TestTheLastLevelIsHardButFair(t *testing.T) {
	if won := wins(play(t, trial.Trial{Level: last}, 20)); won < 5 || won > 16 {
		t.Errorf("%d wins of 20, want 5 to 16", won)
	}
}

func TestEachBuildFinishesTheCampaign(t *testing.T) {
	for _, build := range bot.Builds(content.Rules()) {
		for _, level := range campaign() {
			// Most levels fall at the first try, so the longer series is seldom played.
			way := trial.Trial{Level: level, Build: build}
			if wins(play(t, way, 1)) == 0 && wins(play(t, way, 4)) == 0 && wins(play(t, way, 12)) == 0 {
				t.Errorf("%s never won %s", build, level)
			}
		}
	}
}

func TestTheBoltAloneDoesClearlyWorse(t *testing.T) {
	whole, alone := 0, 0
	for _, level := range campaign()[1:] {
		whole += wins(play(t, trial.Trial{Level: level}, 2))
		alone += wins(play(t, trial.Trial{Level: level, Without: trial.BoltAlone}, 2))
	}
	if 3*alone > 2*whole {
		t.Errorf("%d wins with the bolt alone, against %d with everything", alone, whole)
	}
}

func TestOnEasyEvenTheBossFalls(t *testing.T) {
	if won := wins(play(t, trial.Trial{Level: last, Difficulty: "easy"}, 6)); won < 5 {
		t.Errorf("%d wins of 6", won)
	}
}

func TestTheIceOfTheLakeNeverHoldsIt(t *testing.T) {
	if won := wins(play(t, trial.Trial{Level: "glass-lake", Difficulty: "easy"}, 20)); won < 18 {
		t.Errorf("%d wins of 20", won)
	}
}
