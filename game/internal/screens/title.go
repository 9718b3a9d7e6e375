package screens

import (
	"cmp"
	"fmt"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// TitleActions are the ways out of the title page. A nil Mods or Quit is left out.
type TitleActions struct {
	Continue, NewGame, Levels, Horde, Lab, Mods, Settings, Quit func()
}

// Title is the first page.
type Title struct {
	basePage
	catalog  *Catalog
	progress func() campaign.Progress
	actions  TitleActions
}

// NewTitle returns the title page.
func NewTitle(catalog *Catalog, progress func() campaign.Progress, actions TitleActions) *Title {
	return &Title{basePage{noBack: true, noDim: true}, catalog, progress, actions}
}

func (p *Title) items() []ui.Item {
	var items []ui.Item
	add := func(label, help string, do func()) {
		items = append(items, ui.Item{Label: label, Help: help, Do: do})
	}
	progress := p.progress()
	if saved := progress.Campaign; saved != nil {
		help := fmt.Sprintf(words.ContinueAt, p.catalog.order.Number(saved.Level), p.catalog.level(saved.Level).Title)
		add(words.Continue, help, p.actions.Continue)
	}
	add(words.NewGame, cmp.Or(p.catalog.mod.About, words.NewHelp), p.actions.NewGame)
	if len(progress.Levels) > 0 {
		add(words.Levels, words.LevelsHelp, p.actions.Levels)
	}
	hordeHelp := words.HordeHelp
	if best := progress.Horde; best.Score > 0 {
		hordeHelp = fmt.Sprintf(words.HordeBest, best.Score, best.Wave)
	}
	add(words.Horde, hordeHelp, p.actions.Horde)
	add(words.Lab, words.LabHelp, p.actions.Lab)
	if p.actions.Mods != nil {
		add(words.Mods, words.ModsHelp, p.actions.Mods)
	}
	add(words.Settings, "", p.actions.Settings)
	if p.actions.Quit != nil {
		add(words.Quit, "", p.actions.Quit)
	}
	return items
}
