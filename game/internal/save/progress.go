package save

import (
	"errors"
	"strings"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/lenient"
)

// progressDocument is progress.json.
type progressDocument struct {
	Version lenient.Int `json:"version"`
	campaign.Progress
}

func newProgress() progressDocument {
	return progressDocument{Version: progressVersion, Progress: campaign.NewProgress()}
}

func (p *progressDocument) check(known campaign.Known) error {
	if faults := p.Repair(known); len(faults) > 0 {
		return repairedError{errors.New(strings.Join(faults, ", "))}
	}
	return nil
}
