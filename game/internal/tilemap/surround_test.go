package tilemap

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
)

func TestEveryBuiltInLevelHasRockToGoOnPastItsEdges(t *testing.T) {
	for _, entry := range levels.List() {
		level, err := levels.Load(levels.Builtin(), entry.Path, content.Known(""))
		if err != nil {
			t.Fatal(err)
		}
		rock := New(level).paintRock()
		if rock == nil || !rock.Opaque() {
			t.Errorf("%s has no rock along its top row", entry.Name)
		}
		level.Art = nil
		if New(level).paintRock() != nil {
			t.Errorf("%s has rock even without artwork", entry.Name)
		}
	}
}
