package input

import "testing"

func TestWhichKeysAreLeftToTheBrowser(t *testing.T) {
	rebound := DefaultBindings()
	rebound[Dash] = [Slots]Control{"ControlLeft", "F5"}
	for _, c := range []struct {
		event            keyEvent
		usually, rebound bool
	}{
		{keyEvent{code: "F5"}, true, false},
		{keyEvent{code: "F12"}, true, true},
		{keyEvent{code: "KeyR", ctrl: true}, true, false},
		{keyEvent{code: "KeyR", meta: true}, true, true},
		{keyEvent{code: "Equal", ctrl: true}, true, false},
		{keyEvent{code: "KeyI", meta: true, alt: true}, true, true},
		{keyEvent{code: "ArrowLeft", alt: true}, true, true},
		{keyEvent{code: "AudioVolumeUp"}, true, true},
		{keyEvent{code: "KeyR"}, false, false},
		{keyEvent{code: "Tab"}, false, false},
		{keyEvent{code: "F1"}, false, false},
		{keyEvent{code: "F3"}, false, false},
		{keyEvent{code: "F11"}, false, false},
		{keyEvent{code: "Enter", alt: true}, false, false},
		{keyEvent{code: "ControlLeft", ctrl: true}, false, false},
		{keyEvent{code: "KeyD", ctrl: true, repeat: true}, false, false},
		{keyEvent{}, false, false},
	} {
		if got := DefaultBindings().isBrowserShortcut(c.event); got != c.usually {
			t.Errorf("%+v: got %v with the default controls", c.event, got)
		}
		if got := rebound.isBrowserShortcut(c.event); got != c.rebound {
			t.Errorf("%+v: got %v with Dash on Ctrl and F5", c.event, got)
		}
	}
}
