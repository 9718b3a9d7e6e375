package main

import (
	"fmt"
	"testing"

	"github.com/rimefall/rimefall/game/internal/testenv"
)

func runScenario(t *testing.T, number uint64, maxTicks int) {
	t.Helper()
	s, err := newScenario(number)
	if err != nil {
		t.Fatal(err)
	}
	if err := s.run(maxTicks); err != nil {
		t.Error(err)
	}
}

// In this scenario another enemy stands on a ram's home, and noises keep calling the ram away.
// It is blocked only briefly each time, and must still give up.
func TestShortTriesAddUpToAJam(t *testing.T) {
	runScenario(t, 6149, 1800)
}

func TestAWedgedEnemyBreaksFree(t *testing.T) {
	runScenario(t, 4000161, 7200)
}

// In this scenario a grunt has turned to and fro before a large body, and so must wait before each escape.
func TestAnEscapeOutlastsTheWaitAfterTurningBack(t *testing.T) {
	runScenario(t, 5000385, 3600)
}

func TestAFlankerDoesNotShiverBetweenTwoSpots(t *testing.T) {
	runScenario(t, 6000693, 7200)
}

func TestAnEnemyUnderFireDoesNotDitherOverItsAttack(t *testing.T) {
	runScenario(t, 8000352, 3600)
}

// In these scenarios a tinker walks along the edge of where a disarmed stomper can get to.
func TestAnErrandIsNotTakenUpAgainAtOnce(t *testing.T) {
	runScenario(t, 10002367, 7200)
	runScenario(t, 10003513, 7200)
}

func TestAGuardThatCannotWalkGivesUpLeaningOut(t *testing.T) {
	runScenario(t, 11000534, 7200)
}

func TestATurncoatDoesNotTurnBackEachTimeAFoeIsHidden(t *testing.T) {
	runScenario(t, 4000132, 7200)
}

// Four scenarios put both players on a built-in level and a random one. Forty cover every built-in level.
func TestShortSoak(t *testing.T) {
	count := uint64(4)
	if testenv.SlowEnabled() {
		count = 40
	}
	for n := range count {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			t.Parallel()
			runScenario(t, n, 3600)
		})
	}
}
