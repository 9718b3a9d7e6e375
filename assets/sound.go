package assets

import (
	"github.com/rimefall/rimefall/assets/internal/music"
	"github.com/rimefall/rimefall/assets/internal/sfx"
	"github.com/rimefall/rimefall/assets/internal/synth"
)

// SampleRate is the number of samples a second in every Sound and Music.
const SampleRate = synth.Rate

// Sound is a mono effect. It is synthesized only as far as it has been asked
// for, so no call takes long. It is not safe for concurrent use.
type Sound struct{ clip *synth.Clip }

// NewSound returns the effect with that name, or nil if there is none.
func NewSound(name string) *Sound {
	for _, e := range sfx.Effects {
		if e.Name == name {
			return &Sound{e.Clip()}
		}
	}
	return nil
}

// Samples returns at least the first n samples. It returns fewer only when
// they are the whole sound. The caller must not change them.
func (s *Sound) Samples(n int) []float32 { return s.clip.Samples(n) }

// Music is a theme that plays for ever, synthesized as it is read. It is not
// safe for concurrent use.
type Music struct{ player *music.Player }

// NewMusic starts the theme with that name, or returns nil if there is none.
func NewMusic(name string) *Music {
	for _, s := range music.Scores {
		if s.Name == name {
			return &Music{music.NewPlayer(s)}
		}
	}
	return nil
}

// SetIntensity fades layers in and out: 0 is calm, 1 searched for and 2 combat.
// In the boss's theme they are its three phases.
func (m *Music) SetIntensity(intensity int) { m.player.SetIntensity(intensity) }

// Read fills frames with the left and right samples that come next.
func (m *Music) Read(frames [][2]float32) { m.player.Read(frames) }
