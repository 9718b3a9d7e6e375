package game

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/tilemap"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// postcardSize is in interface pixels. A postcard shows twice as many of the level's.
var postcardSize = image.Pt(118, 56)

// postcard returns a view of a level, with the enemy that it is about standing in front.
func (c campaign) postcard(name string) *ebiten.Image {
	if c.postcards[name] != nil {
		return c.postcards[name]
	}
	level := c.level(name)
	at := image.Pt(landmark(level).Scale(tilemap.TileSize).Tile())
	card := ebiten.NewImageFromImage(tilemap.New(level).Picture(image.Rectangle{at.Sub(postcardSize), at.Add(postcardSize)}, 0))
	c.postcards[name] = card

	canvas := ui.NewCanvas(card, ui.Screen{Unit: 2})
	canvas.Down(image.Rect(0, postcardSize.Y/2, postcardSize.X, postcardSize.Y), color.RGBA{}, ui.Alpha(ui.Ink, 0.6))
	switch star := content.Rules().Kind(c.star(name)); {
	case star == nil:
	case star.Boss(): // only its face fits
		canvas.Figure(star.Sprite, "idle", 0, 1, image.Pt(66, 90))
	default:
		canvas.Figure(star.Sprite, "walk", 0, 1, image.Pt(46, 42))
		canvas.Figure(star.Sprite, "walk", 0.2, 1, image.Pt(86, 52))
	}
	return card
}

// star returns the kind of enemy that a level is about: the commonest of those that it brings into the campaign.
func (c campaign) star(name string) (star string) {
	var known []string
	for _, earlier := range c.levels[:max(c.number(name)-1, 0)] {
		known = append(known, kindsIn(c.level(earlier))...)
	}
	kinds, rank := kindsIn(c.level(name)), map[string]int{}
	for _, kind := range kinds {
		if rank[kind]++; !slices.Contains(known, kind) {
			rank[kind] += len(kinds)
		}
		if rank[kind] > rank[star] {
			star = kind
		}
	}
	return star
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

// landmark returns the place with the most lamplight, among those where enemies stand.
func landmark(level *levels.Level) geom.Vec {
	tiles, best, most := tilemap.New(level), level.Player.Pos, 0.0
	for _, e := range level.Enemies {
		light := 0.0
		for lamp := range tiles.Lights(geom.Square(e.Pos, 1)) {
			light += lamp.Radius
		}
		if light > most {
			best, most = e.Pos, light
		}
	}
	return best
}
