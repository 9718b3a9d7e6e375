package characters

import (
	"slices"
	"testing"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

const lane = `
	##############
	#............#
	#............#
	#.P.......g..#
	#............#
	#............#
	##############`

func plays(a *assets.Animation, f *assets.Frame) bool {
	return slices.ContainsFunc(a.Frames, func(other assets.Frame) bool { return other.Rect == f.Rect })
}

// sight returns the only enemy as it is drawn now.
func sight(c *Characters, w *world.World) *VisibleEnemy {
	c.Draw(scenetest.Scene(w))
	return &c.Visible()[0]
}

func TestLegsWalkWhileTheWeaponWindsUp(t *testing.T) {
	w := scenetest.World(t, scenetest.Level(lane))
	c := New()
	scenetest.Until(t, w, "wind-up on the move", func() bool {
		attack, a := w.Enemies()[0].Attack()
		return a != nil && attack.Progress > 0.5 && w.Enemies()[0].Vel.Len() > 2
	})
	f := sight(c, w).pose
	if !plays(f.spriteSet.legs[walk], f.legs) || !plays(f.spriteSet.body[windup], f.body) {
		t.Error("want walking legs under a body that winds up")
	}
}

func TestTheFrozenHoldTheirPose(t *testing.T) {
	w := scenetest.World(t, scenetest.Level(lane))
	c := New()
	w.Step(world.Input{Commands: []world.Command{{Do: world.Afflict, Name: "freeze", Seconds: 5}}})
	before := sight(c, w).pose
	for range 40 {
		w.Step(world.Input{})
		if now := sight(c, w).pose; now != before || !now.frozen {
			t.Fatalf("tick %d: the figure moved in its ice", w.Tick())
		}
	}
}

func TestEachStateHasItsMark(t *testing.T) {
	for want, commands := range map[string][]world.Command{
		"mark/notice":  nil,
		"mark/stun":    {{Do: world.Afflict, Name: "stun", Seconds: 1}},
		"mark/stagger": {{Do: world.Afflict, Name: "stagger", Seconds: 1}},
		"mark/search":  {{Do: world.Invisible, Amount: 1}},
		"mark/home":    {{Do: world.Invisible, Amount: 1}},
	} {
		w := scenetest.World(t, scenetest.Level(lane))
		c := New()
		scenetest.Until(t, w, "noticing", func() bool { c.Observe(w); return w.Score().Spotted > 0 })
		w.Step(world.Input{Commands: commands})
		scenetest.Until(t, w, want, func() bool {
			got, _ := sight(c, w).mark(float64(w.Tick()) * entities.TickSeconds)
			return got == want
		})
	}
}

func TestEveryKindAndPhaseHasSpritesOfItsOwn(t *testing.T) {
	w := scenetest.World(t, scenetest.Level(lane))
	c := New()
	owners := map[*assets.Animation]string{}
	for _, kind := range w.Rules().Kinds {
		for phase := range len(kind.Phases) + 1 {
			body := c.spritesOf(kind, phase).body[idle]
			if other, ok := owners[body]; ok {
				t.Errorf("%s in phase %d looks like %s", kind.Name, phase, other)
			}
			owners[body] = kind.Name
		}
	}
	body := c.spritesOf(&entities.Kind{Sprite: "unknown"}, 1).body[idle]
	if owners[body] != fallbackKind {
		t.Errorf("a kind with no sprites looks like %q, want %q", owners[body], fallbackKind)
	}
}

func TestEnemiesOffTheScreenAreNotDrawn(t *testing.T) {
	w := scenetest.World(t, scenetest.Level("P..g........................................g"))
	c := New()
	c.Draw(scenetest.Scene(w))
	if len(c.Visible()) != 1 {
		t.Errorf("%d enemies were drawn, want only the near one", len(c.Visible()))
	}
}

func TestTheScarfTrailsAndNeverStretches(t *testing.T) {
	var s scarf
	neck := geom.V(100, 100)
	for tick := range 60 {
		neck.Y += 4
		s.step(neck, -1, float64(tick)/60)
	}
	tail := s.knots[scarfKnots-1].Sub(neck)
	if tail.Y > -10 || tail.Len() > scarfKnots*knotGap {
		t.Errorf("running south, the scarf ends at %v from the neck", tail)
	}
}
