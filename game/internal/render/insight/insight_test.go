package insight

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

var hd = image.Pt(1280, 720)

// arena returns a world with the player in the middle and one enemy at an offset.
func arena(t *testing.T, kind string, offset geom.Vec) *world.World {
	level := scenetest.Level(strings.Repeat(strings.Repeat(".", 60)+" ", 40))
	level.Player.Pos = geom.V(30, 20)
	level.Enemies = []levels.Enemy{{ID: 1, Kind: kind, Pos: level.Player.Pos.Add(offset), Facing: offset.Angle() + 180}}
	level.NextID = 2
	return scenetest.World(t, level)
}

// open returns Insight on a world, aimed at a place.
func open(w *world.World, aim geom.Vec) (*Insight, *scene.Scene) {
	in := &Insight{openness: 1}
	s := scenetest.Scene(w)
	c := characters.New()
	c.Draw(s)
	in.AddToScene(s, c, Subject{Aim: aim, Labels: true, Trees: true})
	return in, s
}

func TestTheDiagramShowsWhatFailedAndWhatRuns(t *testing.T) {
	w := arena(t, "tinker", geom.V(5, 0))
	scenetest.Until(t, w, "fight", func() bool { return w.Enemies()[0].Mind.Behavior() == "fight" })
	d := newDiagram(w.Enemies()[0].Mind.Brain(), folded)
	got := map[string]nodeResult{}
	for _, b := range d.boxes {
		got[b.name] = b.result
	}
	want := map[string]nodeResult{
		"TinkerRoot": running, "repair": running, "call_allies": running,
		"sidestep": failed, "take_cover": failed,
		"heal": failed, "flee": failed, "fight": running, "attack": running, "chase": running,
		"search": untried, "return_to_aggro": untried, "patrol": untried, "idle": untried,
	}
	if !maps.Equal(got, want) || d.leaf != "chase" {
		t.Errorf("got %v with the leaf %q, want %v with chase", got, d.leaf, want)
	}
}

func TestEveryKindsTreeIsReadableAndCoversNeitherPlayerNorOwner(t *testing.T) {
	for _, kind := range arena(t, "grunt", geom.V(5, 0)).Rules().Kinds {
		for angle := 0.0; angle < 360; angle += 45 {
			w := arena(t, kind.Name, geom.Dir(angle).Scale(6))
			e := w.Enemies()[0]
			for _, health := range []float64{1, 0.5, 0.2} {
				e.Health = health * e.MaxHealth
				for range 30 {
					w.Step(world.Input{})
				}
				in, s := open(w, e.Pos)
				if in.focus == nil { // it has fled
					continue
				}
				d, place := in.fitPanel(s, nil, Layout{Scale: 2}, hd)
				if place.scale != 2 || !place.area.In(image.Rectangle{Max: hd}) ||
					place.area.Overlaps(playerArea(s)) || place.area.Overlaps(onScreen(s, in.focus.Bounds())) {
					t.Fatalf("%s at %v with health %v: the panel is at %+v", kind.Name, e.Pos, health, place)
				}
				for i, b := range d.boxes {
					if slices.ContainsFunc(d.boxes[:i], func(other box) bool { return other.Overlaps(b.Rectangle) }) {
						t.Fatalf("%s: the box of %s overlaps another", kind.Name, b.name)
					}
				}
			}
		}
	}
}

func TestAHugeTreeIsNarrowedToItsRunningPath(t *testing.T) {
	children := append(slices.Repeat([]ai.Node{ai.Chase()}, 3000), ai.Idle().Named("asleep"), ai.Patrol())
	w := arena(t, "grunt", geom.V(15, 0))
	w.Enemies()[0].Mind.Swap(bt.MustCompile(bt.Selector(children...)))
	w.Step(world.Input{})
	in, s := open(w, geom.Vec{})
	d, place := in.fitPanel(s, nil, Layout{Scale: 2}, hd)
	if place.scale == 0 || !slices.ContainsFunc(d.boxes, func(b box) bool {
		return b.name == "asleep" && b.result == running
	}) {
		t.Errorf("the panel is at %+v with %d boxes, and doesn't show the running leaf", place, len(d.boxes))
	}
}

func TestTheEnemyNearestTheAimIsInFocus(t *testing.T) {
	w := scenetest.World(t, scenetest.Level("g....P....h...t"))
	for aim, want := range map[float64]string{2: "grunt", 8: "hound", 14.5: "tinker"} {
		if in, _ := open(w, geom.V(aim, 0.5)); in.focus.Kind.Name != want {
			t.Errorf("aiming at x = %v picks the %s, want the %s", aim, in.focus.Kind.Name, want)
		}
	}
}

func TestEveryCaptionFitsThePanel(t *testing.T) {
	captions := slices.Collect(maps.Values(words.Deeds))
	for _, caption := range slices.AppendSeq(captions, maps.Values(effectCaptions)) {
		if textWidth(caption) > minPanelWidth {
			t.Errorf("%q is %d pixels wide, and the panel %d", caption, textWidth(caption), minPanelWidth)
		}
	}
}

func TestF1AloneShowsATreeOnlyForAnEnemyThatIsPointedAt(t *testing.T) {
	w := arena(t, "grunt", geom.V(5, 0))
	for offset, want := range map[float64]bool{0: true, 5: false} {
		var in Insight
		s := scenetest.Scene(w)
		c := characters.New()
		c.Draw(s)
		in.AddToScene(s, c, Subject{Aim: w.Enemies()[0].Pos.Add(geom.V(offset, 0)), Labels: true, Trees: true})
		if shown := in.focus != nil; shown != want || in.speaks() {
			t.Errorf("aiming %v tiles off: a tree is shown: %v; it speaks: %v", offset, shown, in.speaks())
		}
	}
}
