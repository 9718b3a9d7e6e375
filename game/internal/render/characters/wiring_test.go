package characters

import (
	"testing"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestEveryCogAndUpgradeHasAnIconOfItsOwn(t *testing.T) {
	rules := scenetest.World(t, scenetest.Level(lane)).Rules()
	for _, cog := range rules.Cogs {
		if got := paint.CogSign(cog.Icon); got != "cog/"+cog.Name {
			t.Errorf("%s has the sign %s", cog.Name, got)
		}
	}
	for _, u := range rules.Upgrades {
		if assets.Sprites().Animation("upgrade/"+u.ID) == nil {
			t.Errorf("%s has no icon", u.ID)
		}
	}
	if got := paint.CogSign("from a mod"); assets.Sprites().Animation(got) == nil {
		t.Errorf("an unknown cog has the sign %s, which doesn't exist", got)
	}
}

func TestADisarmedEnemyShowsIt(t *testing.T) {
	w := scenetest.World(t, scenetest.Level(lane))
	w.Step(world.Input{Commands: []world.Command{{Do: world.Pull, Enemy: w.Enemies()[0].ID, Name: "shoot", Amount: 1}}})
	v := sight(New(), w)
	if mark, _ := v.mark(0); mark != "mark/disarmed" || v.pose.weaponStyle(v.pose.body.Mounts[0], paint.Style{}).Turn.X > 0.9 {
		t.Errorf("it has the mark %q, and its weapon doesn't hang", mark)
	}
}

func TestOnlyAGrudgeAgainstAnEnemyHasAMark(t *testing.T) {
	for foe, want := range map[int]bool{entities.PlayerID: false, 99: true} {
		w := scenetest.World(t, scenetest.Level(lane))
		e := w.Enemies()[0]
		e.Mind.Provoke(foe, e.Pos, e.Pos)
		if mark, _ := sight(New(), w).mark(0); (mark == "mark/grudge") != want {
			t.Errorf("against %d it has the mark %q", foe, mark)
		}
	}
}

func TestATurncoatCountsDownAndSaysWhenItHasBurntOut(t *testing.T) {
	w := scenetest.World(t, scenetest.Level(lane))
	c := New()
	w.Step(world.Input{Commands: []world.Command{{Do: world.Fit, Enemy: w.Enemies()[0].ID, Name: "turncoat", Amount: 1}}})
	for _, want := range []string{"Yours for 15 s", "Yours for 1 s", "Burnt out!", ""} {
		for shown := "?"; shown != want; {
			if w.Tick() > 20*entities.TicksPerSecond {
				t.Fatalf("its caption was never %q", want)
			}
			w.Step(world.Input{})
			c.Observe(w)
			shown, _ = sight(c, w).caption(scenetest.Scene(w))
		}
	}
}

func TestCogsAreNotRaisedOverAnotherEnemy(t *testing.T) {
	at := func(x, y float64) *entities.Enemy {
		return &entities.Enemy{Body: entities.Body{Pos: geom.V(x, y), Radius: 0.4}}
	}
	front, back, apart := at(5, 5), at(5.3, 4), at(8, 5)
	all := []*entities.Enemy{front, back, apart}
	for e, want := range map[*entities.Enemy]bool{front: true, back: false, apart: false} {
		if got := hasEnemyBehind(e, all); got != want {
			t.Errorf("at %v: got %v, want %v", e.Pos, got, want)
		}
	}
}
