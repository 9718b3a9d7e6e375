package replay

import (
	"fmt"
	"testing"

	"github.com/rimefall/rimefall/game/world"
)

func TestARewiredFightVerifiesAndItsViewsShowTheCogs(t *testing.T) {
	inputs := make([]world.Input, 200)
	inputs[70].Commands = []world.Command{
		{Do: world.Afflict, Name: "freeze", Seconds: 1},
		{Do: world.Pull, Enemy: 1, Name: "shoot"},
		{Do: world.Fit, Enemy: 2, Name: "turncoat", Amount: 1},
		{Do: world.Wear, Name: "repair", Amount: 1},
	}
	file, played := record(t, yard(), inputs)
	r := read(t, file)
	if again, err := r.Verify(); err != nil || again.Hash() != played.Hash() {
		t.Errorf("another run came back: %v", err)
	}
	shown := func(tick int) string {
		v := r.Views().At(tick)
		grunt, stomper := v.Enemies[0], v.Enemies[1]
		return fmt.Sprintln(v.Hand, v.Worn, grunt.Pulled, grunt.Rewired, grunt.Disarmed, stomper.Fitted, stomper.Turned)
	}
	for tick, want := range map[int]string{66: "[]  [] false false [] false\n", 72: "[shoot] repair [shoot] true true [turncoat] true\n"} {
		if got := shown(tick); got != want {
			t.Errorf("the view of tick %d has %swant %s", tick, got, want)
		}
	}
}
