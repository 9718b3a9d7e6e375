package save

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/rimefall/rimefall/game/internal/input"
)

// Settings is settings.json. Its numbers are percentages.
type Settings struct {
	Version    Number         `json:"version"`
	Volume     Number         `json:"volume"`
	Music      Number         `json:"music"`
	Effects    Number         `json:"effects"`
	Fullscreen Switch         `json:"fullscreen"`
	Shake      Number         `json:"shake"`
	Flashes    Number         `json:"flashes"`
	AimAssist  Number         `json:"aim_assist"`
	Speed      Number         `json:"speed"`
	Controls   input.Bindings `json:"controls"`
}

// The range of Settings.Speed. The other percentages run from 0 to 100.
const (
	MinSpeed = 50
	MaxSpeed = 150
)

// DefaultSettings returns the settings of a new player.
func DefaultSettings() Settings {
	return Settings{
		Version: version, Volume: 80, Music: 70, Effects: 100,
		Shake: 100, Flashes: 100, AimAssist: 70, Speed: 100, Controls: input.DefaultBindings(),
	}
}

func (s *Settings) check() error {
	for _, f := range []struct {
		name             string
		value, low, high Number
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

// Number is a whole number, which a person who edits the file may put in quotes.
type Number int

// Share returns a percentage as a fraction.
func (n Number) Share() float64 { return float64(n) / 100 }

// UnmarshalJSON implements json.Unmarshaler.
func (n *Number) UnmarshalJSON(data []byte) error {
	f, err := strconv.ParseFloat(strings.Trim(string(data), `" `), 64)
	if err != nil || f != math.Trunc(f) || math.Abs(f) > math.MaxInt32 {
		return fmt.Errorf("%.40s is no whole number", data)
	}
	*n = Number(f)
	return nil
}

// Switch is true or false, which a person who edits the file may put in quotes.
type Switch bool

// UnmarshalJSON implements json.Unmarshaler.
func (s *Switch) UnmarshalJSON(data []byte) error {
	on, err := strconv.ParseBool(strings.Trim(string(data), `" `))
	if err != nil {
		return fmt.Errorf("%.40s is neither true nor false", data)
	}
	*s = Switch(on)
	return nil
}
