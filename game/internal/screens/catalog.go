package screens

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// Catalog is what the menus show of the campaign's levels. It loads each when it is first asked for.
type Catalog struct {
	mod        *mod.Mod
	order      campaign.Order
	loaded     map[string]*levels.Level
	thumbnails map[string]*ebiten.Image
}

// NewCatalog returns the catalog of some levels of a mod.
func NewCatalog(m *mod.Mod, order campaign.Order) *Catalog {
	return &Catalog{mod: m, order: order, loaded: map[string]*levels.Level{}, thumbnails: map[string]*ebiten.Image{}}
}

// level never fails: a level that doesn't load is reported when it is played.
func (c *Catalog) level(name string) *levels.Level {
	if c.loaded[name] == nil {
		c.loaded[name] = &levels.Level{Title: name, Grid: geom.NewGrid(1, 1)}
		if found, err := content.Load(content.Source{Mod: c.mod, Level: name}); err == nil {
			c.loaded[name] = found.Level
		}
	}
	return c.loaded[name]
}
