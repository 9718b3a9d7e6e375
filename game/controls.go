package game

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// listenTime is the seconds for which a slot waits for its new control. It
// ends by itself, because the player may not have the device that it waits for.
const listenTime = 5

// controlsPage is a table of the actions, with a column for each slot.
type controlsPage struct {
	sheet
	action    input.Action
	slot      input.Slot
	listening float64 // seconds left
	message   string
}

func (p *controlsPage) items(g *game) []ui.Item {
	var items []ui.Item
	for _, a := range input.Actions {
		for slot := range input.Slots {
			label := cmp.Or(g.input.Picture(g.input.Bindings[a][slot]), words.Unbound)
			if p.listening > 0 && a == p.action && slot == p.slot {
				label = text.Em(words.Waiting)
			}
			items = append(items, ui.Item{Label: label, Do: func() { p.ask(a, slot) }})
		}
	}
	const labelWidth = 84
	rows := len(input.Actions) + 2
	size := g.rowSize(min(76, (g.screen.W-labelWidth-16)/3), rows)
	size.Y = max(size.Y, 17)
	ui.Grid(items, (g.screen.W+labelWidth)/2, (g.screen.H-rows*(size.Y+1))/2+20, int(input.Slots), size, 1)
	reset := ui.Item{Label: words.ResetControls, Do: func() {
		maps.Copy(g.input.Bindings, input.DefaultBindings())
		p.message = words.ControlsReset
	}}
	last := items[len(items)-1].Box
	return append(items, ui.Grid([]ui.Item{reset, g.backButton()}, g.screen.W/2, last.Max.Y+4, 2, image.Pt(100, size.Y), 6)...)
}

func (p *controlsPage) ask(a input.Action, slot input.Slot) {
	prompt := words.PressKey
	if slot == input.PadSlot {
		prompt = words.PressButton
	}
	p.action, p.slot, p.listening = a, slot, listenTime
	p.message = fmt.Sprintf(prompt, text.Em(words.Actions[string(a)]))
}

func (p *controlsPage) listen(g *game, dt float64) bool {
	if p.listening <= 0 {
		return false
	}
	c := g.input.Any()
	if p.listening -= dt; c == "" && p.listening > 0 {
		return true
	}
	p.listening, p.message = 0, ""
	if c != "" && !g.input.Menu.Pause {
		p.bind(g, c)
	}
	return true
}

func (p *controlsPage) bind(g *game, c input.Control) {
	given := g.input.Bindings[p.action][p.slot]
	other, err := g.input.Bindings.Bind(p.action, p.slot, c)
	name := text.Em(words.Actions[string(other)])
	switch {
	case errors.Is(err, input.ErrReserved):
		p.message = fmt.Sprintf(words.Reserved, g.input.Picture(c))
	case errors.Is(err, input.ErrWrongDevice):
		p.message = fmt.Sprintf(words.WrongColumn, g.input.Picture(c))
	case errors.Is(err, input.ErrLastControl):
		p.message = fmt.Sprintf(words.LastControl, g.input.Picture(c), name)
	case other != "" && given != "":
		p.message = fmt.Sprintf(words.Swapped, name, g.input.Picture(given))
	case other != "":
		p.message = fmt.Sprintf(words.Taken, name)
	}
	if err != nil {
		g.speaker.Play(audio.MenuDenied)
	} else {
		g.speaker.Play(audio.MenuConfirm)
	}
}

func (p *controlsPage) draw(g *game, c ui.Canvas) {
	items := p.menu.Items
	c = c.Faded(p.age / 0.15)
	drawHeading(c, words.Rebind, items[0].Box.Min.Y-47)
	for i, name := range words.Slots {
		c.Text(name, ui.Middle(items[i].Box).X, items[i].Box.Min.Y-13, ui.Label(ui.Mist, text.Centre))
	}
	for row, a := range input.Actions {
		box, tint := items[row*int(input.Slots)].Box, ui.Mist
		if row == p.menu.Focus/int(input.Slots) {
			tint = ui.Ice
		}
		c.Text(words.Actions[string(a)], box.Min.X-7, ui.Middle(box).Y-6, ui.Label(tint, text.Right))
	}
	c.Text(g.input.Fill(p.message), c.W/2, items[len(items)-1].Box.Max.Y+5, ui.Paragraph(ui.Paper, c.W-24))
}
