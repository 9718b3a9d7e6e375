package screens

import (
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Question is something to be asked before progress is destroyed.
type Question struct {
	Heading string // such as "Start again?"
	Loss    string // what would be lost
	Yes     string // names the deed, such as "Replace it"
}

// Confirm is the page that asks a Question. The focus starts on Cancel, so a key pressed twice destroys nothing.
type Confirm struct {
	basePage
	question Question
	yes      func()
}

// NewConfirm returns a page that closes on either answer, and calls yes if that is the one.
func NewConfirm(q Question, yes func()) *Confirm { return &Confirm{question: q, yes: yes} }

func (p *Confirm) items() []ui.Item {
	agree := func() {
		p.close()
		p.yes()
	}
	return []ui.Item{{Label: words.Cancel, Do: p.close}, {Label: p.question.Yes, Do: agree}}
}
