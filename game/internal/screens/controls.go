package screens

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// waitTime is the seconds for which a slot waits for its new control. The wait
// ends by itself, because the player may not have the device that it is for.
const waitTime = 5

// Controls is the page for rebinding: a table of the actions, with a column for each slot.
type Controls struct {
	basePage
	store   SettingsStore
	picture func(input.Control) string
	speaker *audio.Speaker

	action  input.Action // with slot, what is being rebound
	slot    input.Slot
	waiting float64 // seconds left to press its new control
	message string
}

// NewControls returns the controls page. picture gives the text markup that shows a control.
func NewControls(store SettingsStore, picture func(input.Control) string, speaker *audio.Speaker) *Controls {
	return &Controls{store: store, picture: picture, speaker: speaker}
}

func (p *Controls) items() []ui.Item {
	var items []ui.Item
	bindings := p.store.Settings().Controls
	for _, a := range input.Actions {
		for slot := range input.Slots {
			label := cmp.Or(p.picture(bindings[a][slot]), words.Unbound)
			if p.waiting > 0 && a == p.action && slot == p.slot {
				label = text.Em(words.Waiting)
			}
			items = append(items, ui.Item{Label: label, Do: func() { p.Ask(a, slot) }})
		}
	}
	question := Question{Heading: words.ResetQuestion, Loss: words.ResetLoss, Yes: words.ResetControls}
	reset := ui.Item{Label: words.ResetControls, Do: p.afterAsking(question, p.reset)}
	return append(items, reset, p.backButton())
}

func (p *Controls) reset() {
	p.store.ChangeSettings(func(s *save.Settings) { s.Controls = input.DefaultBindings() })
	p.message = words.ControlsReset
}

// Ask waits for the player to press the new control for a slot.
func (p *Controls) Ask(a input.Action, slot input.Slot) {
	prompt := words.PressKey
	if slot == input.PadSlot {
		prompt = words.PressButton
	}
	p.action = a
	p.slot = slot
	p.waiting = waitTime
	p.message = fmt.Sprintf(prompt, text.Em(a.Title()))
}

func (p *Controls) handleInput(in *input.Reader, dt float64) bool {
	if p.waiting <= 0 {
		return false
	}
	pressed := in.Any()
	p.waiting -= dt
	if in.Menu.Confirm && p.waiting > waitTime-doubleClickTime { // the key that chose the slot, pressed twice
		return true
	}
	if pressed == "" && p.waiting > 0 {
		return true
	}
	p.waiting = 0
	p.message = ""
	if pressed != "" && !in.Menu.Pause {
		p.bind(pressed)
	}
	return true
}

func (p *Controls) bind(c input.Control) {
	var (
		given input.Control // what the slot had
		other input.Action  // the action that had c
		err   error
	)
	p.store.ChangeSettings(func(s *save.Settings) {
		given = s.Controls[p.action][p.slot]
		other, err = s.Controls.Bind(p.action, p.slot, c)
	})
	name := text.Em(other.Title())
	switch {
	case errors.Is(err, input.ErrReserved):
		p.message = fmt.Sprintf(words.Reserved, p.picture(c))
	case errors.Is(err, input.ErrWrongDevice):
		p.message = fmt.Sprintf(words.WrongColumn, p.picture(c))
	case errors.Is(err, input.ErrLastControl):
		p.message = fmt.Sprintf(words.LastControl, p.picture(c), name)
	case other != "" && given != "":
		p.message = fmt.Sprintf(words.Swapped, name, p.picture(given))
	case other != "":
		p.message = fmt.Sprintf(words.Taken, name)
	}
	if err != nil {
		p.speaker.Play(audio.MenuDenied)
	} else {
		p.speaker.Play(audio.MenuConfirm)
	}
}
