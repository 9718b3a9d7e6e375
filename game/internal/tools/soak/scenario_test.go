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

// Each of these scenarios has shown the fault that its name denies.
func TestScenariosThatFoundAFault(t *testing.T) {
	for _, c := range []struct {
		name   string
		number uint64
		ticks  int
	}{
		{"a ram whose home is taken gives up, though noises keep each try short", 6149, 1800},
		{"a turncoat does not turn back each time a foe is hidden", 4000132, 7200},
		{"a wedged enemy breaks free", 4000161, 7200},
		{"an escape from a large body outlasts the wait after turning back", 5000385, 3600},
		{"a flanker does not shiver between two spots", 6000693, 7200},
		{"an enemy under fire does not dither over its attack", 8000352, 3600},
		{"a disarmed stomper rests after a tinker leaves its reach", 10002367, 7200},
		{"a disarmed stomper does not take its errand up again at once", 10003513, 7200},
		{"a guard that cannot walk gives up leaning out", 11000534, 7200},
		{"a hound stays in cover while its cog attacks", 11001088, 3600},
		{"a grunt past its leash settles before it turns for home", 13001991, 4800},
		{"a lefty on its way home does not flinch for one tick", 14001187, 1800},
		{"a hound that swings to and fro behind a boss knows that it is stuck", 15001699, 5400},
	} {
		t.Run(c.name, func(t *testing.T) { runScenario(t, c.number, c.ticks) })
	}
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
