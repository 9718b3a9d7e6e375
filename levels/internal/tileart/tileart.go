// Package tileart draws the built-in tilesets, one for each area.
//
// The game never imports it: it reads the PNG and TSX files that go generate
// writes, as it would any designer's. Maps refer to tiles by position, so add
// new pieces at the end of a tileset. The drawing uses whole numbers throughout,
// which gives the same pixels on every CPU.
package tileart

//go:generate go run ./generate ../../maps/tilesets

import "image"

// Tileset is one area's tiles.
type Tileset struct {
	Name  string
	Image *image.NRGBA
	TSX   []byte // refers to the image as Name + ".png"
}

// Tilesets draws the tileset of every area.
func Tilesets() []Tileset {
	var sets []Tileset
	for _, a := range []*area{&glacier, &works, &furnace} {
		s := newTilesetBuilder(a.name)
		a.addWalls(s)
		a.addFloors(s)
		a.addPits(s)
		a.addProps(s)
		a.addFixtures(s)
		a.addFloorDetails(s)
		a.addPitDetails(s)
		sets = append(sets, Tileset{Name: a.name, Image: s.image(), TSX: s.tsx()})
	}
	return sets
}
