package insight

import (
	"image"
	"maps"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/game/world/worldtest"
	"github.com/rimefall/rimefall/levels/geom"
)

// The second grunt sees the player. The others are too far off.
const powderRoom = `
	####################
	#..................#
	#..............g...#
	#.............BB...#
	#.P.....g......Bg..#
	#..............g...#
	#..................#
	####################`

// command returns the input that rewires the second grunt.
func command(do world.Verb, cog string) world.Input {
	return world.Input{Commands: []world.Command{{Do: do, Enemy: 2, Name: cog, Amount: 1}}}
}

func foresee(w *world.World, plan world.Input) *foresight.Outlook {
	var f foresight.Forecaster
	var o foresight.Outlook
	for range 10 {
		o = f.Look(w, plan)
	}
	return &o
}

// showOn returns Insight on a scene, with the forecast of a plan.
func showOn(s *scene.Scene, aim geom.Vec, plan world.Input) *Insight {
	in := &Insight{openness: 1}
	c := characters.New()
	c.Draw(s)
	in.AddToScene(s, c, Subject{Aim: aim, Outlook: foresee(s.World, plan), Rewiring: len(plan.Commands) > 0})
	return in
}

func fatesOf(in *Insight) map[int]fate {
	fates := map[int]fate{}
	for _, b := range in.future.badges {
		fates[b.id] = b.fate
	}
	return fates
}

func TestOnlyThreatsAndTheEnemyPointedAtAreDrawn(t *testing.T) {
	w := worldtest.Room(t, powderRoom).Play().Wait(20).World
	in := showOn(scenetest.Scene(w), w.Enemy(4).Pos, world.Input{})
	roles := map[int]role{}
	for _, a := range in.future.cast {
		roles[a.id] = a.role
	}
	if want := map[int]role{2: hitting, 4: pointedAt}; !maps.Equal(roles, want) {
		t.Errorf("the roles are %v, want %v", roles, want)
	}
	if got, want := fatesOf(in), (map[int]fate{entities.PlayerID: hit}); !maps.Equal(got, want) {
		t.Errorf("the badges are %v, want %v", got, want)
	}
	if len(in.future.ghosts) != 1 {
		t.Errorf("%d ghosts, want only that of the grunt that moves", len(in.future.ghosts))
	}
	var victims []int
	for shot := range in.future.forecast.Shots() {
		if id, hits := victimOf(in.future.forecast, shot); hits {
			victims = append(victims, id)
		}
	}
	if !slices.Equal(victims, []int{entities.PlayerID}) {
		t.Errorf("the shots' lines end on %v, want one on the player", victims)
	}
}

func TestAPreviewMarksWhoIsDestroyedAndWhatBursts(t *testing.T) {
	w := worldtest.Room(t, powderRoom).Play().Wait(20).World
	w.Player().Stats.InsightAhead = 3 // time for the whole chain
	in := showOn(scenetest.Scene(w), w.Enemy(2).Pos, command(world.Fit, "charge"))
	want := map[int]fate{entities.PlayerID: spared, 1: destroyed, 2: destroyed, 3: destroyed, 4: destroyed}
	for _, b := range w.Barrels() {
		want[b.ID] = bursts
	}
	if got := fatesOf(in); !maps.Equal(got, want) {
		t.Errorf("the badges are %v, want %v", got, want)
	}
}

func TestTheVerdictTellsOnlyWhatTheActionChanges(t *testing.T) {
	w := worldtest.Room(t, powderRoom).Play().Wait(20).World
	bellAt := func(at geom.Vec) world.Input { return world.NewInput(geom.Vec{}, at.Sub(w.Player().Pos), world.Bell) }
	for _, c := range []struct {
		ahead float64 // seconds
		plan  world.Input
		want  []string
	}{
		{3, command(world.Fit, "charge"), []string{"Spares you", "Destroys 4 enemies", "Bursts 3 barrels"}},
		{2, command(world.Pull, "shoot"), []string{"Spares you"}},
		{2, command(world.Pull, "go_home"), []string{"You'd still be hit"}},
		{2, bellAt(w.Enemy(2).Pos), []string{"Spares you", "Stuns the grunt", "Shows you to 3 enemies"}},
	} {
		w.Player().Stats.InsightAhead = c.ahead
		var got []string
		for _, line := range verdict(w, foresee(w, c.plan)) {
			got = append(got, line.words)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %q, want %q", c.plan, got, c.want)
		}
	}
}

func TestAThoughtLiesBesideItsBodyAndHidesNeitherItNorTheMageNorAControl(t *testing.T) {
	for angle := 0.0; angle < 360; angle += 45 {
		for _, distance := range []float64{2, 6} {
			w := arena(t, "grunt", geom.Dir(angle).Scale(distance))
			w.Step(world.Input{})
			for _, screen := range phones() {
				_, s, layout := openOnPhone(w, screen)
				at := w.Player().Pos // with no tree to make room for, the mage stays in the middle
				s.Camera.Follow(camera.Target{Screen: screen.Pixels, Player: at, Aim: at, Centred: true}, 0)
				s.Begin()
				in := showOn(s, w.Enemies()[0].Pos, world.Input{})
				p, ok := in.plate(s, layout)
				if !ok {
					t.Fatalf("at %v° on %+v it says nothing", angle, screen)
				}
				scale := layout.plateScale(s.Camera.Zoom())
				bounds := image.Rectangle{Max: screen.Pixels}
				keep := append(slices.Clone(layout.Controls), playerArea(s))
				area := in.platePlacer.place(&p, scale, bounds, in.obstacles(s, nil, keep))
				from, to := connectorEnds(area, p.owner)
				if !area.In(bounds) || area.Overlaps(p.owner) || slices.ContainsFunc(keep, area.Overlaps) ||
					from.Dist(to) > float64(80*scale) {
					t.Errorf("%v tiles off at %v° on %+v: the thought is at %v, and the body at %v", distance, angle, screen, area, p.owner)
				}
			}
		}
	}
}

func TestAThoughtBreaksBetweenItsSentences(t *testing.T) {
	got := wrapThought("Good dog. Am I a very good dog?")
	if want := []string{"Good dog.", "Am I a very good dog?"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACrowdThatShortensTheForecastIsAnnounced(t *testing.T) {
	s := scenetest.Scene(arena(t, "grunt", geom.V(5, 0)))
	for reach, want := range map[int]string{120: "", 75: "Crowded: 1.25s ahead", 0: "Too many to foresee"} {
		if got := reachNote(s, &foresight.Outlook{Reach: reach}); got != want {
			t.Errorf("with %d ticks: got %q, want %q", reach, got, want)
		}
	}
}

func TestABadgeKeepsOffAName(t *testing.T) {
	w := worldtest.Room(t, powderRoom).Play().World
	s := scenetest.Scene(w)
	f := future{scene: s, badges: []badge{{id: 1, at: w.Enemy(1).Pos, fate: destroyed}}, forecast: foresee(w, world.Input{}).Plain}
	var o overlay
	o.begin(1, 1)
	usual := f.drawBadges(&o, s, nil, nil)
	moved := f.drawBadges(&o, s, usual, nil)
	if len(usual) != 1 || len(moved) != 1 || moved[0].Overlaps(usual[0]) {
		t.Errorf("with a name at %v, the badge is at %v", usual, moved)
	}
}

func TestACogThatChangesNothingYetGetsNoVerdict(t *testing.T) {
	for cog, wantVerdict := range map[string]bool{"go_home": false, "chase": true} {
		w := arena(t, "grunt", geom.V(5, 0))
		w.Player().Invisible = !wantVerdict
		for range 30 { // until it has noticed a mage whom it can see
			w.Step(world.Input{})
		}
		_, s, layout := openOnPhone(w, phones()[0])
		pull := world.Input{Commands: []world.Command{{Do: world.Pull, Enemy: 1, Name: cog, Amount: 1}}}
		if p, ok := showOn(s, w.Enemies()[0].Pos, pull).plate(s, layout); ok != wantVerdict {
			t.Errorf("pulling %s: shown is %v, with %+v", cog, ok, p.lines)
		}
	}
}
