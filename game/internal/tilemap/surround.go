package tilemap

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/levels/geom"
)

// sampledTiles is how much of a map's top row is searched for its solid rock.
const sampledTiles = 64

// drawSurround carries the map's solid rock on past its edges, so that the view never shows where it ends.
func (m *Map) drawSurround(dst *ebiten.Image, camera ebiten.GeoM, view image.Rectangle) {
	const maxSide = 64 * chunkSize // a view any wider shows no texture anyway
	if view.In(m.bounds) || view.Dx() > maxSide || view.Dy() > maxSide {
		return
	}
	if !m.hasSurround {
		m.hasSurround = true
		if rock := m.paintRock(); rock != nil {
			m.surround = ebiten.NewImageFromImage(rock)
		}
	}
	if m.surround == nil {
		return
	}
	op := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	for y := view.Min.Y &^ (chunkSize - 1); y < view.Max.Y; y += chunkSize {
		for x := view.Min.X &^ (chunkSize - 1); x < view.Max.X; x += chunkSize {
			area := image.Rect(x, y, x+chunkSize, y+chunkSize)
			if !area.In(m.bounds) {
				drawInto(dst, m.surround, transform(camera, area), op)
			}
		}
	}
}

// paintRock returns a chunk of the tiles that recur deep in the wall along the map's top, or nil if none do.
func (m *Map) paintRock() *image.RGBA {
	if m.level.Art == nil {
		return nil
	}
	width, _ := m.level.Grid.Size()
	width = min(width, sampledTiles)
	row := m.Picture(image.Rect(0, 0, width*TileSize, TileSize), 0)
	seen := map[string]int{}
	var rock []*image.RGBA
	for at, area := range tiles(row.Rect) {
		if !m.isDeepWall(at.X) || !isDrawn(m.level, at) {
			continue
		}
		tile := image.NewRGBA(image.Rect(0, 0, TileSize, TileSize))
		draw.Draw(tile, tile.Rect, row, area.Min, draw.Src)
		seen[string(tile.Pix)]++
		if seen[string(tile.Pix)] > width/10+1 { // so no ornament that happens to lie there
			rock = append(rock, tile)
		}
	}
	if len(rock) == 0 {
		return nil
	}
	chunk := image.NewRGBA(image.Rect(0, 0, chunkSize, chunkSize))
	for at, area := range tiles(chunk.Rect) {
		scrambled := at.X*at.X*7 + at.Y*at.Y*13 + at.X*at.Y*5 + at.X
		draw.Draw(chunk, area, rock[scrambled%len(rock)], image.Point{}, draw.Src)
	}
	return chunk
}

// isDeepWall reports whether a column begins with more wall than a wall's top and face take up.
func (m *Map) isDeepWall(x int) bool {
	for y := range 4 {
		if m.level.Grid.At(x, y) != geom.Wall {
			return false
		}
	}
	return true
}
