package screens

import (
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Ending is the page that closes the campaign. It goes over a Snowfield with Ending set.
type Ending struct {
	basePage
	ModStory string // if not empty, it is told in place of the Furnace's end
	run      *campaign.Playthrough
	toTitle  func()
}

// NewEnding returns the ending, with the totals of a playthrough.
func NewEnding(run *campaign.Playthrough, toTitle func()) *Ending {
	return &Ending{basePage: basePage{noBack: true, noDim: true, inputDelay: 1}, run: run, toTitle: toTitle}
}

func (p *Ending) items() []ui.Item { return []ui.Item{{Label: words.Continue, Do: p.toTitle}} }
