package fx

import (
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/levels/geom"
)

const hall = `
	#########
	#.......#
	#...P...#
	#.......#
	#########`

func stage(t *testing.T) (*Effects, *scene.Scene) {
	s := scenetest.Scene(scenetest.World(t, scenetest.Level(hall)))
	s.Now = 0
	return New(s.World, s.Camera), s
}

// pass lets some seconds go by, and returns the quads that the effects then draw.
func (f *Effects) pass(s *scene.Scene, seconds float64) int {
	for end := f.now + seconds; f.now < end; f.now += entities.TickSeconds {
		f.expire()
	}
	s.Now = f.now
	s.Begin()
	f.Draw(s)
	return s.Standing.Len() + s.Effects.Len() + s.Top.Len() + s.Lights().Len()
}

// events returns an event of a kind for each way that it can come.
func events(kind entities.EventKind, rules *entities.Rules) (all []entities.Event) {
	e := entities.Event{Kind: kind, Faction: entities.Mage, Pos: geom.V(4.5, 2.5), Dir: geom.V(1, 0), Amount: 2}
	if kind != entities.Attacked {
		all = append(all, e)
	}
	e.Faction = entities.Foundry
	for _, e.Enemy = range []*entities.Kind{rules.Kind("grunt"), rules.Kind("furnace")} {
		for _, e.Ability = range e.Enemy.Abilities {
			for _, e.Name = range []string{"", "ice", "frost", "nova"} {
				all = append(all, e)
			}
		}
	}
	return all
}

func TestEveryEventShowsAndThenEnds(t *testing.T) {
	_, s := stage(t)
	for kind := range entities.EventKinds {
		if reactions[kind] == nil {
			t.Fatalf("event kind %d has no reaction", kind)
		}
		for _, e := range events(kind, s.World.Rules()) {
			f := New(s.World, s.Camera)
			reactions[kind](f, e, scene.Px(e.Pos))
			if f.pass(s, 0.05)+f.pass(s, 0.25) == 0 {
				t.Errorf("nothing shows for %+v", e)
			}
			if left := f.pass(s, 4); left != 0 {
				t.Errorf("%d quads are left four seconds after %+v", left, e)
			}
		}
	}
}

func TestAnEndlessFightTakesBoundedMemory(t *testing.T) {
	f, s := stage(t)
	for range 60 {
		for kind := range entities.EventKinds {
			for _, e := range events(kind, s.World.Rules()) {
				reactions[kind](f, e, scene.Px(e.Pos))
			}
		}
		f.pass(s, 0.05)
		if len(f.particles) > maxParticles || len(f.shapes) > maxShapes ||
			len(f.flashes) > maxFlashes || len(f.timers) > maxShapes {
			t.Fatalf("%d particles, %d waves, %d flashes, %d timers",
				len(f.particles), len(f.shapes), len(f.flashes), len(f.timers))
		}
	}
	f.pass(s, 60)
	if len(f.decals.ring) != maxDecals {
		t.Errorf("%d marks stay on the floor, want the limit of %d", len(f.decals.ring), maxDecals)
	}
}

func TestMarksKeepOffTheWalls(t *testing.T) {
	f, _ := stage(t)
	f.addDecal("decal/scorch", geom.V(8, 8), 0)
	f.addDecal("decal/scorch", geom.V(18, 18), 0)
	if len(f.decals.ring) != 1 || f.decals.ring[0].floor.Min != paint.Point(geom.V(16, 16)) {
		t.Errorf("a mark in a wall and one in a corner gave %+v, want one that is cut at (16, 16)", f.decals.ring)
	}
}

func TestWallsStopANovasRing(t *testing.T) {
	_, s := stage(t)
	quads := func(radius float64) int {
		s.Begin()
		w := shape{at: geom.V(72, 40), radius: radius, color: paint.Azure}
		shockwave(&w, s, 0.9)
		iceSpikes(&w, s, 0.9)
		return s.Effects.Len()
	}
	within, beyond := quads(20), quads(120)
	if within == 0 || beyond != 0 {
		t.Errorf("a ring within the hall has %d quads, and one that has passed all its walls %d", within, beyond)
	}
}
