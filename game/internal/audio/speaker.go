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

	InsightEmpty Cue = "insight_empty"
	InsightLow   Cue = "insight_low"
	InsightGain  Cue = "insight_gain"
	InsightReady Cue = "insight_ready"
	CogsOpen     Cue = "cogs_open"
	CogsClose    Cue = "cogs_close"
	CogPoint     Cue = "cog_point"
	CogStow      Cue = "cog_stow"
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

// Speaker is the game's sound. Its methods are for the game's goroutine, never
// wait for the device, and may be called every frame. A nil Speaker is silent.
type Speaker struct {
	mixer    *mixer
	chosen   Theme // by the scene
	playing  Theme
	insight  bool
	listener listener
}

// Open returns at once, and looks for a sound device in the background. If
// there is none, the Speaker stays silent.
func Open() *Speaker {
	s := &Speaker{mixer: newMixer()}
	go connect(s.mixer)
	return s
}

// SetVolumes takes three slider positions from 0 to 1.
func (s *Speaker) SetVolumes(master, music, effects float64) {
	if s != nil {
		s.mixer.setVolumes(loudness(master)*loudness(music), loudness(master)*loudness(effects))
	}
}

// loudness turns a slider's position into a gain. Squaring spreads what the ear
// hears as even steps along the slider.
func loudness(slider float64) float32 {
	if slider > 0 {
		return float32(min(slider*slider, 1))
	}
	return 0
}

// SetTheme fades over to a theme, unless it is the one already chosen.
func (s *Speaker) SetTheme(theme Theme) {
	if s != nil && theme != s.chosen {
		s.chosen = theme
		s.playTheme(theme)
	}
}

func (s *Speaker) playTheme(theme Theme) {
	if theme != s.playing {
		s.playing = theme
		s.mixer.setTheme(theme)
	}
}

// SetInsight muffles the mix while Insight is held, and marks its start and end.
func (s *Speaker) SetInsight(held bool) {
	if s == nil || held == s.insight {
		return
	}
	s.insight = held
	s.mixer.setMuffled(held)
	if held {
		s.Play("insight_in")
	} else {
		s.Play("insight_out")
	}
}

// SetPaused ducks the music while the game is paused.
func (s *Speaker) SetPaused(paused bool) {
	if s != nil {
		s.mixer.setPaused(paused)
	}
}

// Play plays a cue.
func (s *Speaker) Play(cue Cue) {
	if s != nil {
		s.mixer.play(string(cue), placement{gain: 1, unfiltered: true})
	}
}
