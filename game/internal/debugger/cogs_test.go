package debugger

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/world"
)

func TestARewiredFightShowsItsChangedTreesLiveAndRecorded(t *testing.T) {
	live, file := lab(t), filepath.Join(t.TempDir(), "run")
	live.play(100)
	live.debugger.Step(live.world, world.Input{Commands: []world.Command{
		{Do: world.Pull, Enemy: basic, Name: "search", Amount: 1},
		{Do: world.Fit, Enemy: basic, Name: "flee", Amount: 1},
	}})
	live.play(60)
	if err := replay.Save(file, live.debugger.run.config, live.debugger.run.inputs); err != nil {
		t.Fatal(err)
	}
	rec, err := replay.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	for name, f := range map[string]*fight{"live": live, "recorded": reopen(t, rec)} {
		for tick, want := range map[int]string{
			100: "BasicEnemyRoot chase search return_to_aggro patrol idle",
			101: "BasicEnemyRoot flee chase return_to_aggro patrol idle",
		} {
			var shown struct {
				Original struct{ Mind struct{ Tree string } }
				Shapes   map[string]struct{ Nodes []struct{ Name string } }
			}
			f.ask(request{Do: "frame", Enemy: basic, Tick: tick}, &shown)
			var names []string
			for _, n := range shown.Shapes[shown.Original.Mind.Tree].Nodes {
				names = append(names, n.Name)
			}
			if got := strings.Join(names, " "); got != want {
				t.Errorf("%s, at tick %d the tree is %q, want %q", name, tick, got, want)
			}
		}
	}
}

func TestTheLabOpensOnTheGruntWithTheServiceAndNotOnAGuard(t *testing.T) {
	var setting struct {
		FirstEnemy int `json:"lead"`
	}
	lab(t).ask(request{Do: "setting"}, &setting)
	if setting.FirstEnemy != basic {
		t.Errorf("the page first watches enemy %d", setting.FirstEnemy)
	}
}
