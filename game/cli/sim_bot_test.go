//go:build !js

package cli_test

import (
	"strings"
	"testing"
)

func TestSimStopsWhenTheBotWins(t *testing.T) {
	status, out, _ := run("sim", "--ticks", "20000", "--difficulty", "easy")
	if status != 0 || !strings.Contains(out, `"outcome":"won"`) || strings.Contains(out, `"ticks":20000`) {
		t.Errorf("status %d: %s", status, out)
	}
}

func TestSimGivesTheBotItsDifficultyAndBuild(t *testing.T) {
	// The six upgrades of the bellringer include two more health.
	for flags, health := range map[string]string{
		"--build none":                   `"health":6}`,
		"--build none --difficulty easy": `"health":10}`,
		"--build bellringer":             `"health":8}`,
	} {
		_, out, problems := run(strings.Fields("sim --trace --ticks 1 --level menders-forge " + flags)...)
		if player, _, _ := strings.Cut(out, "enemies"); !strings.Contains(player, health) {
			t.Errorf("%s: %s%s, want %s", flags, player, problems, health)
		}
	}
}
