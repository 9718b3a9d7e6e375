package input_test

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
)

func TestOnATouchScreenAHintNeverSaysToHoldAToggle(t *testing.T) {
	r := input.NewReader(inputtest.New(), input.DefaultBindings())
	for device, want := range map[input.Device]string{input.Keyboard: "Hold ",
		input.Gamepad: "Hold ", input.Touchscreen: "Tap "} {
		r.Device = device
		got := r.Fill("Hold {insight} to read its mind")
		if got != want+r.Prompt(input.Insight)+" to read its mind" {
			t.Errorf("device %d: got %q, want it to begin with %q", device, got, want)
		}
	}
}
