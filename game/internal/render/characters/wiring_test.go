package characters

import (
	"strings"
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
	for name, c := range map[string]struct {
		other geom.Vec
		want  bool
	}{
		"behind": {geom.V(0.3, -1), true}, "in front": {geom.V(-0.3, 1), false}, "apart": {geom.V(3, 0), false},
		"behind and aside, under the outermost cog": {geom.V(1.3, -1), true},
	} {
		level := scenetest.Level(strings.Replace(lane, "P.......g", "P...gg...", 1))
		level.Enemies[1].Pos = level.Enemies[0].Pos.Add(c.other)
		characters := New()
		if got := sight(characters, scenetest.World(t, level)).cogsWouldHideAnother(characters.Visible()); got != c.want {
			t.Errorf("with another %s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestADisarmedEnemyShowsTheAttackThatItLost(t *testing.T) {
	for kind, cog := range map[string]string{"g": "shoot", "r": "charge", "s": "slam", "h": "lunge", "u": "spray"} {
		w := scenetest.World(t, scenetest.Level(strings.Replace(lane, "g", kind, 1)))
		e := w.Enemies()[0]
		for _, name := range []string{"search", cog, "go_home"} {
			w.Step(world.Input{Commands: []world.Command{{Do: world.Pull, Enemy: e.ID, Name: name, Amount: 1}}})
		}
		if got := LostAttackSign(w.Rules(), e.Wiring().Pulled); !e.Disarmed() || got != "cog/"+cog {
			t.Errorf("a %s without %s shows %s", e.Kind.Name, cog, got)
		}
	}
}
