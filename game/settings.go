package game

import (
	"fmt"

	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// settingsPage changes the settings in place. They are saved when it closes.
type settingsPage struct{ sheet }

func (p *settingsPage) items(g *game) []ui.Item {
	s := &g.store.Settings
	speed := slider(words.Speed, words.SpeedHelp, &s.Speed)
	speed.Slider.Min, speed.Slider.Max = save.MinSpeed, save.MaxSpeed
	volume, music, effects := slider(words.Volume, "", &s.Volume), slider(words.Music, "", &s.Music), slider(words.Effects, "", &s.Effects)
	shake, flashes := slider(words.Shake, "", &s.Shake), slider(words.Flashes, words.FlashesHelp, &s.Flashes)
	assist := slider(words.AimAssist, words.AimAssistHelp, &s.AimAssist)
	fullscreen := ui.Item{Label: words.Fullscreen, Value: onOff(bool(s.Fullscreen)), Do: func() { s.Fullscreen = !s.Fullscreen }}
	controls := ui.Item{Label: words.Rebind, Value: "▶", Help: words.RebindHelp, Do: func() { g.open(&controlsPage{}) }}
	if g.screen.Phone && !g.screen.Upright() { // ten rows would be too low for a finger
		const rows, gap = 5, 6
		size := g.rowSize(246, rows)
		items := []ui.Item{volume, shake, music, flashes, effects, assist, speed, fullscreen, controls, g.backButton()}
		return ui.Grid(items, g.screen.W/2, (g.screen.H-rows*(size.Y+gap))/2+10, 2, size, gap)
	}
	return g.list(270, volume, music, effects, fullscreen, shake, flashes, assist, speed, controls, g.backButton())
}

func slider(label, help string, n *save.Number) ui.Item {
	return ui.Item{
		Label: label, Help: help, Value: fmt.Sprintf(words.Percent, *n),
		Slider: &ui.Slider{Value: int(*n), Max: 100, Step: 10, Set: func(v int) { *n = save.Number(v) }},
	}
}

func onOff(on bool) string {
	if on {
		return words.On
	}
	return words.Off
}

func (p *settingsPage) draw(g *game, c ui.Canvas) { p.frame(g, c, words.Settings) }
