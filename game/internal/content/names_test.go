package content_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
)

// Users' saves, maps and trees hold these names. Never rewrite the file.
func TestTheNamesOfRelease1StillExist(t *testing.T) {
	known := content.Known("")
	names := map[string][]string{"kind": known.Kinds, "tree": known.Trees}
	add := func(group, name string) { names[group] = append(names[group], name) }
	for _, e := range levels.List() {
		add("level", e.Name)
	}
	for _, u := range content.Rules().Upgrades {
		add("upgrade", u.ID)
	}
	for _, a := range content.Rules().Abilities {
		add("ability", string(a.Tag))
	}
	for _, declared := range content.Registry().Types() {
		switch declared.Kind {
		case bt.ServiceKind:
			add("service", declared.Name)
		case bt.ScorerKind:
			add("scorer", declared.Name)
		default:
			add("node", declared.Name)
		}
	}

	stored, err := os.ReadFile("testdata/release1-names.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.SplitSeq(strings.TrimSpace(string(stored)), "\n") {
		group, name, _ := strings.Cut(line, " ")
		if !slices.Contains(names[group], name) {
			t.Errorf("release 1 has the %s %q, and it is gone", group, name)
		}
	}
}
