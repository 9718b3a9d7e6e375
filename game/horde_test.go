package game

import (
	"bytes"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/world"
)

func TestHordeStopsForTheChoiceOfAnUpgradeAndItsReplayHasIt(t *testing.T) {
	c := startGame(t, t.TempDir(), Options{Level: "horde"})
	w := c.playing()
	c.Until("the second wave", func() bool {
		if len(w.Enemies()) > 0 {
			c.stack.Stage().(*play.Play).Step(world.Command{Do: world.Remove})
		}
		return c.stack.Top() != nil
	})
	tick := w.Tick()
	offered := w.Offer()
	labels := await[*screens.UpgradeChoice](c)
	uitest.Want(t, "tick while choosing", w.Tick(), tick)
	c.choose(uitest.ByMouse, labels[2])
	c.playing()
	c.Frames(30)
	if got := w.Player().Upgrades; !slices.Equal(got, []string{offered[2].ID}) {
		t.Errorf("the player has %v, want only %s", got, offered[2].ID)
	}
	recording, err := replay.Read(bytes.NewReader(c.recorder.Latest()))
	if err != nil {
		t.Fatal(err)
	}
	again, err := recording.Verify()
	if err != nil || again.Hash() != w.Hash() {
		t.Errorf("the replay differs: %v", err)
	}
}
