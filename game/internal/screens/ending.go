package screens

import (
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Ending is the page that closes the campaign. It goes over a Snowfield with Ending set.
type Ending struct {
	basePage
	run     *campaign.Playthrough
	toTitle func()
}

// NewEnding returns the ending, with the totals of a playthrough.
func NewEnding(run *campaign.Playthrough, toTitle func()) *Ending {
	return &Ending{basePage{noBack: true, noDim: true, inputDelay: 1}, run, toTitle}
}

func (p *Ending) items() []ui.Item { return []ui.Item{{Label: words.Continue, Do: p.toTitle}} }
