package world_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
)

var recordRules = flag.Bool("record-rules", false, "store the hashes of a new world.RulesVersion, or of a new scenario")

// hashEvery is the ticks between a scenario's stored hashes.
const hashEvery = 300

// hashFile holds a line "scenario@tick hash" for each stored hash of this version of the rules.
var hashFile = fmt.Sprintf("%s/hashes/%d.txt", rulesDir, world.RulesVersion)

func parseHashes(data []byte) map[string]string {
	hashes := map[string]string{}
	for line := range strings.Lines(string(data)) {
		key, hash, _ := strings.Cut(strings.TrimSpace(line), " ")
		hashes[key] = hash
	}
	return hashes
}

// recordHashes adds hashes to hashFile. Those that git has under this version stay as
// they are, even if the file was deleted, so only a new version can take new ones.
func recordHashes(t *testing.T, hashes map[string]string) {
	tracked, err := exec.Command("git", "ls-tree", "HEAD", hashFile).Output()
	if err != nil {
		t.Fatal("recording needs git and a checkout:", err)
	}
	hashes = maps.Clone(hashes)
	if len(tracked) > 0 {
		committed, err := exec.Command("git", "show", "HEAD:./"+hashFile).Output()
		must(t, err)
		maps.Copy(hashes, parseHashes(committed))
	}
	var text []byte
	for _, key := range slices.Sorted(maps.Keys(hashes)) {
		text = fmt.Appendln(text, key, hashes[key])
	}
	must(t, os.WriteFile(hashFile, text, 0o600))
}

func TestHashesChangeOnlyWithTheRulesVersion(t *testing.T) {
	t.Parallel()
	got := map[string]string{}
	seen := coverage{}
	var rules *entities.Rules
	for name := range pinned(t, "scenarios") {
		rules = playScenario(t, name, func(w *world.World) {
			seen.note(w)
			if w.Tick()%hashEvery == 0 {
				got[fmt.Sprintf("%s@%05d", name, w.Tick())] = fmt.Sprintf("%016x", w.Hash())
			}
		}).Rules()
	}
	seen.check(t, rules)

	if *recordRules {
		recordHashes(t, got)
	}
	data, err := os.ReadFile(hashFile)
	if err != nil {
		t.Fatalf("version %d of the rules has no hashes; store them with -record-rules: %v", world.RulesVersion, err)
	}
	want := parseHashes(data)
	for _, key := range slices.Sorted(maps.Keys(want)) {
		if got[key] != want[key] {
			t.Fatalf("%s has the hash %q, and had %s. Old replays no longer verify.\n"+
				"If that is meant, raise world.RulesVersion and run this test with -record-rules.", key, got[key], want[key])
		}
	}
	equal(t, "stored hashes (add a new scenario's with -record-rules)", len(want), len(got))
}

// coverage is the set of things that happened in the scenarios.
type coverage map[any]bool

type (
	kindSeen    string
	upgradeSeen string
)

func (c coverage) note(w *world.World) {
	c[w.Outcome()] = true
	for _, e := range w.Events() {
		c[e.Kind] = true
		switch {
		case e.Kind == entities.Upgraded:
			c[upgradeSeen(e.Name)] = true
		case e.Kind == entities.Attacked:
			c[e.Ability.Tag] = true
		case e.Kind == entities.Died && e.Enemy != nil:
			c[kindSeen(e.Enemy.Name)] = true
		}
	}
}

// check fails unless the scenarios had every outcome, every event up to Won (the
// player's abilities among them), every attack, every upgrade, and a death of every kind.
func (c coverage) check(t *testing.T, rules *entities.Rules) {
	wanted := []any{world.Won, world.Lost}
	for kind := range entities.Won + 1 {
		wanted = append(wanted, kind)
	}
	for _, a := range rules.Abilities {
		wanted = append(wanted, a.Tag)
	}
	for _, k := range rules.Kinds {
		wanted = append(wanted, kindSeen(k.Name))
	}
	for _, u := range rules.Upgrades {
		wanted = append(wanted, upgradeSeen(u.ID))
	}
	for _, thing := range wanted {
		if !c[thing] {
			t.Errorf("no scenario covers the %T %[1]v", thing)
		}
	}
}
