//go:build !js

package cli_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestSimRewiresAsTheTickStartsAndTheRunVerifies(t *testing.T) {
	file := filepath.Join(t.TempDir(), "run.replay")
	status, out, problems := run("sim", "--level", duel(t, ""), "--player", "still", "--ticks", "200", "--trace", "--record", file,
		"--rewire", "3:7:pull:shoot", "--rewire", "60:7:Fit:flee", "--rewire", "90:7:pull:flee")
	if status != 0 || strings.Contains(problems, "rewire") {
		t.Fatalf("status %d: %s", status, problems)
	}
	lines := strings.Split(strings.TrimSpace(out), "\n")
	for tick, want := range map[int]string{
		2: "idle [shoot chase search go_home]", 3: "idle [chase search go_home]", 59: "chase [chase search go_home]",
		60: "flee [chase search go_home flee]", 90: "chase [chase search go_home]",
	} {
		var line struct {
			Enemies []struct {
				Behavior string
				Cogs     []string
			}
		}
		if err := json.Unmarshal([]byte(lines[tick-1]), &line); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(line.Enemies[0].Behavior, " ", line.Enemies[0].Cogs); got != want {
			t.Errorf("tick %d: %s, want %s", tick, got, want)
		}
	}
	summary := lines[200]
	if want := `"shots":0,"health_lost":0,"rewired":{"flee":2,"shoot":1},"infighting":0}`; !strings.HasSuffix(summary, want) {
		t.Errorf("the summary is %s, want it to end %s", summary, want)
	}
	if status, verified, problems := run("replay", file, "--verify"); status != 0 || strings.TrimSpace(verified) != summary {
		t.Errorf("verifying gives status %d and %s%s", status, verified, problems)
	}
}

func TestSimRefusesABadRewireAndWarnsOfOneThatMisses(t *testing.T) {
	for flag, want := range map[string]string{
		"1:7:fit:chrage":  `unknown cog "chrage"; did you mean "charge"?`,
		"1:7:wear:shoot":  "the actions are pull and fit",
		"1:x:pull:shoot":  `the id "x" is not a whole number`,
		"1.5:7:fit:shoot": `the tick "1.5"`,
		"1:7:shoot":       "want TICK:ID:pull|fit:COG",
	} {
		if status, out, problems := run("sim", "--rewire", flag); status == 0 || out != "" || !strings.Contains(problems, want) {
			t.Errorf("%s gives status %d and %q, want %q", flag, status, problems, want)
		}
	}
	status, out, problems := run("sim", "--level", duel(t, ""), "--player", "still", "--ticks", "5",
		"--rewire", "1:8:fit:flee", "--rewire", "2:7:pull:shoot", "--rewire", "2:7:pull:shoot", "--rewire", "9:7:fit:flee")
	want := `--rewire 1:8:fit:flee: no living enemy has the id 8
--rewire 2:7:pull:shoot: enemy 7 has no cog shoot; it has chase, search, go_home
--rewire 9:7:fit:flee: the run ended before that tick, at 5
`
	if status != 0 || !strings.HasSuffix(problems, want) || !strings.Contains(out, `"rewired":{"shoot":1}`) {
		t.Errorf("status %d, %s\nwarnings:\n%s\nwant:\n%s", status, out, problems, want)
	}
}

func TestCheckKnowsTheCogsThatAGuardMayHold(t *testing.T) {
	status, out, problems := run("check", duel(t, `<property name="cogs" value="Spin, turncote"/>`))
	if want := `unknown cog "turncote"; did you mean "turncoat"?`; status == 0 || !strings.Contains(out+problems, want) {
		t.Errorf("status %d: %s%s", status, out, problems)
	}
	_, out, _ = run("sim", "--level", duel(t, `<property name="cogs" value="Spin, turncoat spin"/>`), "--ticks", "1", "--trace")
	if want := `"cogs":["shoot","chase","search","spin","turncoat"]`; !strings.Contains(out, want) {
		t.Errorf("the trace lacks %s: %s", want, out)
	}
}
