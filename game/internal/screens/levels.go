package screens

import (
	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// LevelSelect is the page that starts any level that has been reached.
type LevelSelect struct {
	basePage
	catalog  *Catalog
	progress func() campaign.Progress
	start    func(level string)
}

// NewLevelSelect returns the choice of a level.
func NewLevelSelect(catalog *Catalog, progress func() campaign.Progress, start func(level string)) *LevelSelect {
	return &LevelSelect{catalog: catalog, progress: progress, start: start}
}

func (p *LevelSelect) items() []ui.Item {
	var items []ui.Item
	progress := p.progress()
	for _, name := range p.catalog.order {
		if _, reached := progress.Levels[name]; !reached {
			items = append(items, ui.Item{Label: words.NotReached, Disabled: true})
			continue
		}
		it := ui.Item{Label: p.catalog.level(name).Title, Do: func() { p.start(name) }}
		if progress.Campaign != nil {
			it.Help = words.CampaignStays
		}
		items = append(items, it)
	}
	return append(items, p.backButton())
}
