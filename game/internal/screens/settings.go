package screens

import (
	"fmt"

	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// SettingsStore is where the pages read and change the settings.
type SettingsStore interface {
	Settings() save.Settings
	ChangeSettings(change func(*save.Settings))
}

// Fullscreen is the window's fullscreen mode.
type Fullscreen interface {
	On() bool
	Toggle()
}

// Settings is the page of volumes and other options.
type Settings struct {
	basePage
	store        SettingsStore
	fullscreen   Fullscreen
	openControls func()
}

// NewSettings returns the settings page. With a nil fullscreen that item is left out.
func NewSettings(store SettingsStore, fullscreen Fullscreen, openControls func()) *Settings {
	return &Settings{store: store, fullscreen: fullscreen, openControls: openControls}
}

func (p *Settings) items() []ui.Item {
	speed := p.slider(words.Speed, words.SpeedHelp, func(s *save.Settings) *save.Percent { return &s.Speed })
	speed.Slider.Min = save.MinSpeed
	speed.Slider.Max = save.MaxSpeed
	items := []ui.Item{
		p.slider(words.Volume, "", func(s *save.Settings) *save.Percent { return &s.Volume }),
		p.slider(words.Music, "", func(s *save.Settings) *save.Percent { return &s.Music }),
		p.slider(words.Effects, "", func(s *save.Settings) *save.Percent { return &s.Effects }),
	}
	if p.fullscreen != nil {
		items = append(items, ui.Item{Label: words.Fullscreen, Value: ui.OnOff(p.fullscreen.On()), Do: p.fullscreen.Toggle})
	}
	return append(items,
		p.slider(words.Shake, "", func(s *save.Settings) *save.Percent { return &s.Shake }),
		p.slider(words.Flashes, words.FlashesHelp, func(s *save.Settings) *save.Percent { return &s.Flashes }),
		p.slider(words.AimAssist, words.AimAssistHelp, func(s *save.Settings) *save.Percent { return &s.AimAssist }),
		speed,
		p.insightControl(),
		p.insightMeter(),
		ui.Item{Label: words.Rebind, Value: "▶", Help: words.RebindHelp, Do: p.openControls},
		p.backButton(),
	)
}

func (p *Settings) insightControl() ui.Item {
	value := words.InsightHold
	if p.store.Settings().InsightToggle {
		value = words.InsightToggle
	}
	flip := func() { p.store.ChangeSettings(func(s *save.Settings) { s.InsightToggle = !s.InsightToggle }) }
	return ui.Item{Label: words.InsightControl, Value: value, Help: words.InsightControlHelp, Do: flip}
}

func (p *Settings) insightMeter() ui.Item {
	value := ui.OnOff(bool(p.store.Settings().InsightMeter))
	flip := func() { p.store.ChangeSettings(func(s *save.Settings) { s.InsightMeter = !s.InsightMeter }) }
	return ui.Item{Label: words.InsightMeter, Value: value, Help: words.InsightMeterHelp, Do: flip}
}

// slider returns the item for the setting that field picks out.
func (p *Settings) slider(label, help string, field func(*save.Settings) *save.Percent) ui.Item {
	settings := p.store.Settings()
	value := int(*field(&settings))
	set := func(to int) { p.store.ChangeSettings(func(s *save.Settings) { *field(s) = save.Percent(to) }) }
	return ui.Item{
		Label: label, Help: help, Value: fmt.Sprintf(words.Percent, value),
		Slider: &ui.Slider{Value: value, Max: 100, Step: 10, Set: set},
	}
}
