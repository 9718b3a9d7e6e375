package render

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/render/ambience"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/game/internal/render/telegraph"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const yard = `
	################
	#..............#
	#..P...........#
	#..............#
	#.......w......#
	################`

// Any kind may be given any weapon, so no pose, effect or telegraph may count on the kind's own.
func TestEveryKindIsDrawnAndTelegraphedWithEveryCog(t *testing.T) {
	w := scenetest.World(t, scenetest.Level(yard))
	start := w.Snapshot()
	r := New(w)
	rules := w.Rules()
	windUps := 0
	for _, kind := range rules.Kinds {
		for _, cog := range rules.Cogs {
			if err := w.Restore(start); err != nil {
				t.Fatal(err)
			}
			r.reset()
			w.Step(world.Input{Commands: []world.Command{{Do: world.Spawn, Name: kind.Name, At: geom.V(6.5, 3), Amount: 1}}})
			e := w.Enemies()[len(w.Enemies())-1]
			in := world.Input{Commands: []world.Command{
				{Do: world.Fit, Enemy: e.ID, Name: cog.Name, Amount: 1}, {Do: world.Wear, Name: cog.Name, Amount: 1},
			}}
			for tick := range 90 {
				w.Step(in)
				in.Commands = nil
				r.Observe()
				if tick%10 != 0 {
					continue
				}
				r.Update(0.1, r.view)
				r.fillScene(ambience.Of(w.Level().Area))
				if attack, ability := e.Attack(); ability != nil && !attack.Released && e.Alive() { // the watcher has no attack
					windUps++
					r.scene.Begin()
					telegraph.Draw(&r.scene)
					if r.scene.Warnings.Len() == 0 {
						t.Errorf("a %s with %s winds up %s with no warning", kind.Name, cog.Name, ability.Tag)
					}
				}
			}
		}
	}
	if windUps < len(rules.Kinds)*len(rules.Cogs) {
		t.Errorf("only %d wind-ups were seen", windUps)
	}
}
