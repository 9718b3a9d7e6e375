package thoughts

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/world/worldtest"
)

// A kind, a node or a cog that was renamed would silence its rows without an error.
func TestTheBuiltInRowsNameOnlyWhatExists(t *testing.T) {
	rules := worldtest.Room(t, worldtest.Hall).Play().Rules()
	trees := strings.Join(slices.Collect(maps.Values(assets.Trees())), " ") + assets.Tables()["cogs"]
	for _, r := range BuiltIn().rows {
		if r.Kind != "" && rules.Kind(r.Kind) == nil || r.Lacks != "" && rules.Cog(r.Lacks) == nil {
			t.Errorf("%q is for a kind or a cog that doesn't exist", r.Say[0])
		}
		for _, node := range r.Doing {
			if !regexp.MustCompile(`\b` + node + `\b`).MatchString(trees) {
				t.Errorf("%q is for the node %s, which no tree has", r.Say[0], node)
			}
		}
	}
}

func TestTheTableDescribesEveryFactAndSubject(t *testing.T) {
	header, _, _ := strings.Cut(assets.Thoughts(), "\n\n")
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(facts)), maps.Keys(subjects)) {
		if !slices.Contains(strings.Fields(header), name) {
			t.Errorf("the comment at the top leaves out %s", name)
		}
	}
}
