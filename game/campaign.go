package game

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// campaign is the order of the levels, and what the menus show of them.
type campaign struct {
	levels []string

	// Those that have been asked for.
	loaded    map[string]*levels.Level
	postcards map[string]*ebiten.Image
}

func newCampaign() campaign {
	c := campaign{loaded: map[string]*levels.Level{}, postcards: map[string]*ebiten.Image{}}
	for _, e := range levels.List() {
		if e.Campaign {
			c.levels = append(c.levels, e.Name)
		}
	}
	return c
}

// number returns a level's place, counted from 1, or 0 if it is not in the campaign.
func (c campaign) number(name string) int { return slices.Index(c.levels, name) + 1 }

// level never fails: a saved level that has gone is reported when it is played.
func (c campaign) level(name string) *levels.Level {
	if c.loaded[name] == nil {
		c.loaded[name] = &levels.Level{Title: name, Grid: geom.NewGrid(1, 1)}
		if found, err := content.Load(content.Source{Level: name}); err == nil {
			c.loaded[name] = found.Level
		}
	}
	return c.loaded[name]
}

func (c campaign) title(name string) string { return c.level(name).Title }
