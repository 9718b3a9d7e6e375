package save

import (
	"errors"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/lenient"
)

// progressDocument is progress.json.
type progressDocument struct {
	Version lenient.Int `json:"version"`
	campaign.Progress
}

func newProgress() progressDocument {
	return progressDocument{Version: version, Progress: campaign.NewProgress()}
}

func (p *progressDocument) check() error {
	if p.Levels == nil {
		p.Levels = map[string]campaign.Record{}
	}
	if p.Campaign != nil && p.Campaign.Level == "" {
		return errors.New("the campaign has no level")
	}
	return nil
}
