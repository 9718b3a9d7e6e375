package save

import (
	"fmt"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/lenient"
)

// Settings is settings.json. Its numbers are percentages.
type Settings struct {
	Version    lenient.Int    `json:"version"`
	Volume     Percent        `json:"volume"`
	Music      Percent        `json:"music"`
	Effects    Percent        `json:"effects"`
	Fullscreen lenient.Bool   `json:"fullscreen"`
	Shake      Percent        `json:"shake"`
	Flashes    Percent        `json:"flashes"`
	AimAssist  Percent        `json:"aim_assist"`
	Speed      Percent        `json:"speed"`
	Controls   input.Bindings `json:"controls"`

	InsightToggle lenient.Bool `json:"insight_toggle"` // a press switches Insight on and off
	InsightMeter  lenient.Bool `json:"insight_meter"`  // Insight can run out
}

// The range of Settings.Speed. The other percentages run from 0 to 100.
const (
	MinSpeed = 50
	MaxSpeed = 150
)

// DefaultSettings returns the settings of a new player.
func DefaultSettings() Settings {
	return Settings{
		Version: settingsVersion, Volume: 80, Music: 70, Effects: 100,
		Shake: 100, Flashes: 100, AimAssist: 70, Speed: 100, Controls: input.DefaultBindings(), InsightMeter: true,
	}
}

// check also raises the version of older settings, which the next change writes with every field of today's.
func (s *Settings) check() error {
	s.Version = settingsVersion
	for _, f := range []struct {
		name             string
		value, low, high Percent
	}{
		{"volume", s.Volume, 0, 100}, {"music", s.Music, 0, 100}, {"effects", s.Effects, 0, 100},
		{"shake", s.Shake, 0, 100}, {"flashes", s.Flashes, 0, 100}, {"aim_assist", s.AimAssist, 0, 100},
		{"speed", s.Speed, MinSpeed, MaxSpeed},
	} {
		if f.value < f.low || f.value > f.high {
			return fmt.Errorf("%s is %d, but must be from %d to %d", f.name, f.value, f.low, f.high)
		}
	}
	return nil
}

// Percent is a whole percentage.
type Percent lenient.Int

// Share returns p as a fraction.
func (p Percent) Share() float64 { return float64(p) / 100 }

// UnmarshalJSON implements json.Unmarshaler.
func (p *Percent) UnmarshalJSON(data []byte) error { return (*lenient.Int)(p).UnmarshalJSON(data) }
