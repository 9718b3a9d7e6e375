package ui

import (
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/words"
)

// FrameInfo is what all that is on the screen may know about the present frame.
type FrameInfo struct {
	Screen   Screen
	Clock    float64 // seconds since the game started, for idle animations
	MenuOpen bool    // a menu has the input, and is drawn on top
	Dim      float64 // how far the picture behind a menu has faded, from 0 to 1
}

// OnOff returns the value of an item that is a switch.
func OnOff(on bool) string {
	if on {
		return words.On
	}
	return words.Off
}

var feedbackCues = map[Feedback]audio.Cue{Moved: audio.MenuMove, Confirmed: audio.MenuConfirm, Denied: audio.MenuDenied}

// Sound plays the sound that goes with f, if any does.
func (f Feedback) Sound(speaker *audio.Speaker) {
	if cue, ok := feedbackCues[f]; ok {
		speaker.Play(cue)
	}
}
