package telegraph

import (
	"math"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/levels/geom"
)

const hall = `
	##############
	#............#
	#............#
	#.P.......r..#
	#............#
	#............#
	##############`

func TestEveryAttackIsTelegraphed(t *testing.T) {
	for _, kind := range scenetest.World(t, scenetest.Level(hall)).Rules().Kinds {
		level := scenetest.Level(hall)
		level.Enemies[0].Kind = kind.Name
		w := scenetest.World(t, level)
		for i, a := range kind.Abilities {
			s := scenetest.Scene(w)
			drawAttack(s, w.Enemies()[0], ai.Attack{Ability: i, Aim: geom.V(-1, 0), Progress: 0.5}, a)
			if s.Warnings.Len() == 0 {
				t.Errorf("%s's %s shows no warning", kind.Name, a.Tag)
			}
		}
	}
}

func TestTheLaneEndsWhereTheRamCrashes(t *testing.T) {
	w := scenetest.World(t, scenetest.Level(hall))
	ram := w.Enemies()[0]
	scenetest.Until(t, w, "locked aim", func() bool { attack, _ := ram.Attack(); return attack.Locked })
	attack, a := ram.Attack()
	from, promised := ram.Pos, rushLength(w, ram, attack.Aim, a)
	var crash entities.Event
	scenetest.Until(t, w, "crash", func() bool {
		for _, crash = range w.Events() {
			if crash.Kind == entities.Crashed {
				return true
			}
		}
		return false
	})
	if ran := from.Dist(crash.Pos) + ram.Radius; math.Abs(ran-promised) > 0.4 {
		t.Errorf("the lane was %.2f tiles long, and the ram's brow got %.2f", promised, ran)
	}
}
