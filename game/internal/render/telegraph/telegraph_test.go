package telegraph

import (
	"math"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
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
	t.Run("on a wall", func(t *testing.T) { crashes(t, scenetest.Level(hall)) })
	t.Run("on a barrel", func(t *testing.T) {
		level := scenetest.Level(hall)
		level.Player.Pos.X = 6.5
		level.Barrels = []levels.Barrel{{Pos: geom.V(3.5, 3.7)}}
		crashes(t, level)
	})
}

func crashes(t *testing.T, level *levels.Level) {
	t.Helper()
	w := scenetest.World(t, level)
	ram := w.Enemies()[0]
	scenetest.Until(t, w, "locked aim", func() bool { attack, _ := ram.Attack(); return attack.Locked })
	attack, a := ram.Attack()
	from := ram.Pos
	promised := rushLength(w, ram, attack.Aim, a)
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

func TestEveryVolleyIsTelegraphed(t *testing.T) {
	level := scenetest.Level(hall)
	level.Enemies[0].Kind = "furnace"
	w := scenetest.World(t, level)
	boss := w.Enemies()[0]
	quads := func(i int, a entities.Ability, volley int) int {
		s := scenetest.Scene(w)
		drawAttack(s, boss, ai.Attack{Ability: i, Aim: geom.V(-1, 0),
			Progress: 1, Released: volley > 0, Volley: volley}, &a)
		return s.Warnings.Len()
	}
	for i, a := range boss.Kind.Abilities {
		for volley := range a.Volleys - 1 {
			last := *a
			last.Volleys = volley + 1
			if quads(i, *a, volley+1) == 0 || quads(i, *a, volley) <= quads(i, last, volley) {
				t.Errorf("%s gives no warning of volley %d", a.Tag, volley+2)
			}
		}
	}
}

func TestTheLaneEndsWhereAChilledHoundLands(t *testing.T) {
	for _, speed := range []float64{1, 0.5} {
		w := scenetest.World(t, scenetest.Level(`
			####################
			#.........P..h.....#
			####################`))
		hound := w.Enemies()[0]
		w.Step(world.Input{Commands: []world.Command{{Do: world.Afflict, Name: "chill", Seconds: 20, Amount: speed}}})
		scenetest.Until(t, w, "lunge", func() bool { return hound.Rushing() != nil })
		attack, a := hound.Attack()
		from := hound.Prev
		promised := rushLength(w, hound, attack.Aim, a)
		scenetest.Until(t, w, "landing", func() bool { return hound.Rushing() == nil })
		if ran := from.Dist(hound.Pos) + hound.Radius; math.Abs(ran-promised) > 0.5 {
			t.Errorf("at %v of its speed the lane was %.2f tiles long, and the hound got %.2f", speed, promised, ran)
		}
	}
}
