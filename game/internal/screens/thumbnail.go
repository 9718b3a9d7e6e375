package screens

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/tilemap"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// thumbnailSize is in interface pixels. A thumbnail shows twice as many of the level's.
var thumbnailSize = image.Pt(118, 56)

// thumbnail returns a view of a level, with the enemy that it is about standing in front.
func (c *Catalog) thumbnail(name string) *ebiten.Image {
	if c.thumbnails[name] != nil {
		return c.thumbnails[name]
	}
	level := c.level(name)
	at := image.Pt(brightestSpot(level).Scale(tilemap.TileSize).Tile())
	picture := ebiten.NewImageFromImage(tilemap.New(level).Picture(image.Rectangle{at.Sub(thumbnailSize),
		at.Add(thumbnailSize)}, 0))
	c.thumbnails[name] = picture

	canvas := ui.NewCanvas(picture, ui.Screen{Unit: 2})
	canvas.Down(image.Rect(0, thumbnailSize.Y/2, thumbnailSize.X, thumbnailSize.Y), color.RGBA{}, ui.Alpha(ui.Ink, 0.6))
	featured := c.mod.Rules.Kind(c.featuredKind(name))
	switch {
	case featured == nil:
	case featured.Boss(): // only its face fits
		canvas.Figure(featured.Sprite, "idle", 0, 1, image.Pt(66, 90))
	default:
		canvas.Figure(featured.Sprite, "walk", 0, 1, image.Pt(46, 42))
		canvas.Figure(featured.Sprite, "walk", 0.2, 1, image.Pt(86, 52))
	}
	return picture
}

// featuredKind returns the kind of enemy that a level is about: the commonest of those that it
// brings into the campaign.
func (c *Catalog) featuredKind(name string) (featured string) {
	var known []string
	for _, earlier := range c.order[:max(c.order.Number(name)-1, 0)] {
		known = append(known, kindsIn(c.level(earlier))...)
	}
	kinds := kindsIn(c.level(name))
	rank := map[string]int{}
	for _, kind := range kinds {
		rank[kind]++
		if !slices.Contains(known, kind) {
			rank[kind] += len(kinds)
		}
		if rank[kind] > rank[featured] {
			featured = kind
		}
	}
	return featured
}

func kindsIn(level *levels.Level) (kinds []string) {
	for _, e := range level.Enemies {
		kinds = append(kinds, e.Kind)
	}
	for _, s := range level.Spawners {
		kinds = append(kinds, s.Kind)
	}
	return kinds
}

// brightestSpot returns the place with the most lamplight, among those where enemies stand.
func brightestSpot(level *levels.Level) geom.Vec {
	tiles := tilemap.New(level)
	best := level.Player.Pos
	most := 0.0
	for _, e := range level.Enemies {
		light := 0.0
		for lamp := range tiles.Lights(geom.Square(e.Pos, 1)) {
			light += lamp.Radius
		}
		if light > most {
			best = e.Pos
			most = light
		}
	}
	return best
}
