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

func TestSimPlaysWithTheReaderUnlessToldOtherwise(t *testing.T) {
	for flags, rewires := range map[string]bool{"": true, "--bot reader": true, "--bot shooter": false} {
		status, out, problems := run(strings.Fields("sim --level lab --ticks 1800 " + flags)...)
		if status != 0 || strings.Contains(out, `"rewired":{"`) != rewires {
			t.Errorf("%q: status %d: %s%s", flags, status, out, problems)
		}
	}
}

func TestSimRefusesABotOrABuildThatItLacks(t *testing.T) {
	for flags, want := range map[string]string{
		"--bot sniper":                     `"reader","shooter"`,
		"--bot shooter --build clocksmith": "the shooter's builds are blizzard, shatter, bellringer, mixed, none",
	} {
		status, _, problems := run(strings.Fields("sim " + flags)...)
		if status == 0 || !strings.Contains(problems, want) {
			t.Errorf("%s: status %d: %s, want %s", flags, status, problems, want)
		}
	}
}
