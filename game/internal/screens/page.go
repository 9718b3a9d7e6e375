// Package screens is the menus, and the stack that shows them over a stage.
//
// A page is given the data that it shows and a function for each way out of it.
// It knows nothing of the game, or of where those ways lead.
// What a page offers is in NAME.go,
// and where that goes and how it looks is in NAME_draw.go.
package screens

import (
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Page is a menu screen. It embeds basePage.
type Page interface {
	// items returns what the menu offers now. It is asked afresh in every frame.
	items() []ui.Item
	// layout gives each item its box, and a Paint function if it is no plain button.
	layout(items []ui.Item, f ui.FrameInfo) []ui.Item
	// draw draws what is behind the items. The reader gives the prompts of the device in use.
	draw(c ui.Canvas, f ui.FrameInfo, in *input.Reader)

	base() *basePage
}

// inputHandler is a page that reads some input itself.
type inputHandler interface {
	// handleInput reports whether it used up this frame's input.
	handleInput(in *input.Reader, dt float64) bool
}

// basePage is what every page has.
type basePage struct {
	menu       ui.Menu
	frame      frame   // for a page that has one, as last arranged
	age        float64 // seconds on show
	inputDelay float64 // seconds at first in which presses are ignored, since they were meant for the fight
	noBack     bool    // Escape doesn't close it
	noDim      bool    // the stage behind it stays bright

	// The stack that shows the page sets these.
	close func()
	open  func(Page)
}

func (p *basePage) base() *basePage { return p }

// afterAsking returns an action that asks a question first.
func (p *basePage) afterAsking(q Question, action func()) func() {
	return func() { p.open(NewConfirm(q, action)) }
}

func (p *basePage) backButton() ui.Item { return ui.Item{Label: words.Back, Do: p.close} }
