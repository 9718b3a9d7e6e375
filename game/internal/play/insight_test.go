package play

import (
	"math"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// onPad aims west with a stick, whose aim doesn't depend on the camera.
func onPad(c *testLevel) {
	c.settings.AimAssist = 0
	c.Pads = []input.Pad{{Right: geom.V(-1, 0)}}
}

func TestInsightEndsWhenItsMeterRunsOutAndWaitsForANewPress(t *testing.T) {
	c := startLevel(t, content.Source{Level: "cold-gate"})
	c.Press("Tab")
	c.Frames(20)
	uitest.Want(t, "ticks foreseen", c.Play.view().Outlook.Plain.End()-c.Play.world.Tick() >= 119, true)
	frames := 20 + c.Until("the end of Insight", func() bool { return !c.Play.view().Insight })
	if math.Abs(float64(frames-360)) > 2 {
		t.Errorf("it lasted %d frames, want 360", frames)
	}
	c.Frames(180) // nobody fights here, so it refills
	uitest.Want(t, "on, while still held", c.Play.view().Insight || c.Play.view().Outlook != nil, false)
	c.Release("Tab")
	c.Frames(1)
	c.Press("Tab")
	c.Frames(1)
	uitest.Want(t, "on, after a new press", c.Play.view().Insight, true)
}

func TestTheLabAndTheSettingHaveNoMeter(t *testing.T) {
	for name, c := range map[string]*testLevel{
		"the Lab":     startLevel(t, content.Source{Level: "lab"}),
		"the setting": startLevel(t, corridorFile(t, ""), func(c *testLevel) { c.settings.InsightMeter = false }),
	} {
		c.Press("Tab")
		c.Frames(400)
		uitest.Want(t, "on with "+name, c.Play.view().Insight, true)
		uitest.Want(t, "spent with "+name, c.Play.insight.gauge.spent, 0)
	}
}

// previewed waits for a preview of the present tick. It returns the tick at which that ends,
// where it puts the only enemy then, and its first event of a kind.
func (c *testLevel) previewed(kind entities.EventKind) (end int, place geom.Vec, event foresight.Event) {
	c.T.Helper()
	c.Until("a preview", func() bool {
		o := c.Play.view().Outlook
		return o != nil && o.Preview != nil && o.Preview.Start() == c.Play.world.Tick()
	})
	preview := c.Play.view().Outlook.Preview
	i := slices.IndexFunc(preview.Events, func(e foresight.Event) bool { return e.Kind == kind })
	if i < 0 {
		c.T.Fatalf("the preview has no event of kind %d", kind)
	}
	return preview.End(), preview.Future().Enemies()[0].Pos, preview.Events[i]
}

func TestUnderInsightTheBellIsAimedAndThenDoesWhatWasShown(t *testing.T) {
	c := startLevel(t, corridorFile(t, "stutter"), onPad)
	w := c.Play.world
	c.Press("PadLT")
	c.Frames(10)
	c.Press("PadX")
	c.Frames(30)
	uitest.Want(t, "bell kept while it is aimed", w.Player().Bell.Ready(), true)
	end, place, rang := c.previewed(entities.BellRang)
	c.Release("PadX", "PadLT")
	c.Until("the throw", func() bool { return len(w.Player().Bells) > 0 })
	uitest.Want(t, "where it lands", w.Player().Bells[0].To, rang.Pos)
	c.Until("the preview's end", func() bool { return w.Tick() == end })
	uitest.Want(t, "the enemy's place", w.Enemies()[0].Pos, place)
}

func TestLeavingInsightFirstPutsTheBellAway(t *testing.T) {
	c := startLevel(t, corridorFile(t, ""), onPad)
	c.Press("PadLT")
	c.Frames(10)
	c.Press("PadX")
	c.Frames(10)
	c.Release("PadLT")
	c.Frames(30)
	c.Release("PadX")
	c.Frames(10)
	uitest.Want(t, "bell kept", c.Play.world.Player().Bell.Ready(), true)
	c.Tap("PadX")
	c.Frames(2)
	uitest.Want(t, "bell kept after a plain press", c.Play.world.Player().Bell.Ready(), false)
}

func TestAnOpenEnemysCogIsPreviewedForFreeAndThenDoesWhatWasShown(t *testing.T) {
	c := startLevel(t, corridorFile(t, ""), onPad)
	w := c.Play.world
	c.Play.Step(world.Command{Do: world.Afflict, Name: "freeze", Seconds: 3})
	c.Tap("PadA")
	c.Frames(20)
	c.Pads[0].Left = geom.V(0.3, -1)
	c.Pads[0].Right = geom.Vec{}
	c.Frames(2)
	c.Pads[0].Left = geom.Vec{}
	end, place, pulled := c.previewed(entities.CogPulled)
	uitest.Want(t, "meter", c.Play.insight.meter.State(w), foresight.Full)
	c.Tap("PadA")
	c.Until("the preview's end", func() bool { return w.Tick() == end })
	uitest.Want(t, "the cog in hand", w.Player().Hand()[0], pulled.Name)
	uitest.Want(t, "the enemy's place", w.Enemies()[0].Pos, place)
}

func TestEachChangeOfTheMeterHasItsSound(t *testing.T) {
	story := []foresight.MeterState{
		foresight.Full, foresight.Usable, foresight.Low, foresight.Low, foresight.Dry, foresight.Low, foresight.Usable, foresight.Full,
	}
	var got []audio.Cue
	for i := 1; i < len(story); i++ {
		got = append(got, meterCue(story[i-1], story[i]))
	}
	want := []audio.Cue{"", audio.InsightLow, "", audio.InsightEmpty, audio.InsightReady, "", audio.InsightReady}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
