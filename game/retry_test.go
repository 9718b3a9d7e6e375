package game

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

// lessonRoom has a lesson a few steps east of the start, and a grunt at its far end.
var lessonRoom = strings.Replace(uitest.Map(`
	################################
	#P........................g..E.#
	################################`, ""), "</objectgroup>", `
	<object id="999" type="lesson" x="64" y="16" width="64" height="16">
		<properties><property name="text" value="Go on"/></properties>
	</object></objectgroup>`, 1)

func TestARetryFromACheckpointIsOneRunAndIsCountedOnce(t *testing.T) {
	dir := t.TempDir()
	c := startOn(t, save.Dir(dir), Options{}, campaign.Order{uitest.Write(t, dir, "room.tmx", lessonRoom)})
	c.choose(uitest.ByKeys, words.NewGame)
	c.choose(uitest.ByKeys, "Normal")
	walkTo := func(w *world.World, x float64) {
		c.Press("D")
		c.Until("the walk", func() bool { return w.Player().Pos.X > x })
		c.Release("D")
	}
	die := func(w *world.World) (ticks int) {
		walkTo(w, 21)
		c.Tap("E") // the grunt hears the nova
		c.Until("death", func() bool { return w.Outcome() == world.Lost })
		return w.Tick()
	}
	w := c.playing()
	c.Frames(240)
	walkTo(w, 5)
	c.Frames(240)
	played := die(w)
	c.choose(uitest.ByKeys, words.Retry)

	w = c.playing()
	resumedAt := w.Tick()
	uitest.Want(t, "resumed at the lesson", resumedAt > 240 && w.Player().Pos.X > 4, true)
	played += die(w) - resumedAt
	if counted := int(c.store.Progress().Campaign.Ticks); max(counted-played, played-counted) > 2 {
		t.Errorf("%d ticks were played, and %d counted", played, counted)
	}
	recording, err := replay.Open(uitest.Write(t, dir, "retry.replay", string(c.recorder.Latest())))
	if err == nil {
		_, err = recording.Verify()
	}
	if err != nil {
		t.Error(err)
	}

	c.choose(uitest.ByKeys, words.Retry)
	c.playing()
	c.Tap(input.Escape)
	c.choose(uitest.ByKeys, words.Restart)
	uitest.Want(t, "Restart starts from the beginning", c.playing().Tick() <= 2, true)
}
