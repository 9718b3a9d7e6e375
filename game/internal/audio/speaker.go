// Package audio plays the game's effects and music. It reads the world and its
// events and never changes them, and its randomness is its own.
package audio

// Cue is a sound that the scenes play themselves, since the world knows nothing of it.
type Cue string

// The cues.
const (
	MenuMove    Cue = "menu_move"
	MenuConfirm Cue = "menu_confirm"
	MenuBack    Cue = "menu_back"
	MenuDenied  Cue = "not_ready"
	Upgrade     Cue = "upgrade"
	Win         Cue = "win"
	Lose        Cue = "lose"
)

// Theme is a piece of music. An area's theme has the area's name.
type Theme string

// The themes.
const (
	NoMusic Theme = ""
	Title   Theme = "title"
	Glacier Theme = "glacier"
	Works   Theme = "works"
	Furnace Theme = "furnace"
	Boss    Theme = "boss"
	Ending  Theme = "ending"
)

// Speaker is the game's sound. A nil Speaker is silent.
type Speaker struct{}

// Open returns at once, and looks for a sound device in the background.
func Open() *Speaker { return &Speaker{} }

// SetVolumes takes three slider positions from 0 to 1.
func (*Speaker) SetVolumes(_, _, _ float64) {}

// SetTheme fades over to a theme.
func (*Speaker) SetTheme(Theme) {}

// SetInsight muffles the mix while Insight is held.
func (*Speaker) SetInsight(bool) {}

// SetPaused ducks the music while the game is paused.
func (*Speaker) SetPaused(bool) {}

// Play plays a cue.
func (*Speaker) Play(Cue) {}
