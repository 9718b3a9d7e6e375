package tilemap

import (
	"image"
	"image/color"
	"image/draw"
	"iter"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// The colours of tiles that the artwork doesn't draw.
var (
	outlineColor = color.RGBA{0x0b, 0x0d, 0x17, 0xff}
	groutColor   = color.RGBA{0x1c, 0x22, 0x36, 0xff}
	floorColor   = color.RGBA{0x28, 0x31, 0x49, 0xff}
	faceColor    = color.RGBA{0x3e, 0x49, 0x66, 0xff}
	wallColor    = color.RGBA{0x5c, 0x6b, 0x8a, 0xff}
	rimColor     = color.RGBA{0x84, 0x95, 0xb4, 0xff}
)

// tiles yields the column and row of each tile that overlaps an area, and the tile's pixels.
func tiles(area image.Rectangle) iter.Seq2[image.Point, image.Rectangle] {
	return func(yield func(image.Point, image.Rectangle) bool) {
		for y := area.Min.Y / TileSize; y*TileSize < area.Max.Y; y++ {
			for x := area.Min.X / TileSize; x*TileSize < area.Max.X; x++ {
				if !yield(image.Pt(x, y), image.Rect(x*TileSize, y*TileSize, (x+1)*TileSize, (y+1)*TileSize)) {
					return
				}
			}
		}
	}
}

func fill(dst *image.RGBA, area image.Rectangle, c color.Color) {
	draw.Draw(dst, area, image.NewUniform(c), image.Point{}, draw.Over)
}

func isDrawn(level *levels.Level, at image.Point) bool {
	return level.Art != nil && level.Art.Drawn(at.X, at.Y)
}

// paintFloor paints what lies under the artwork: the map's background colour if it has one, or else flagstones.
func paintFloor(dst *image.RGBA, level *levels.Level) {
	fill(dst, dst.Rect, groutColor)
	if level.Art != nil && level.Art.Background.A != 0 {
		fill(dst, dst.Rect, level.Art.Background)
		return
	}
	for at, r := range tiles(dst.Rect) {
		if !isDrawn(level, at) {
			fill(dst, image.Rectangle{r.Min, r.Max.Sub(image.Pt(1, 1))}, floorColor)
		}
	}
}

// paintObstacles paints the walls and pits that the artwork doesn't show, and all those in an area
// whose image is damaged.
func paintObstacles(dst *image.RGBA, level *levels.Level, damaged image.Rectangle) {
	for at, r := range tiles(dst.Rect) {
		cell := level.Grid.At(at.X, at.Y)
		if cell == geom.Floor || isDrawn(level, at) && !r.Overlaps(damaged) {
			continue
		}
		ends := func(dx, dy int) bool { return level.Grid.At(at.X+dx, at.Y+dy) != cell }
		part := func(x0, y0, x1, y1 int, c color.RGBA) { fill(dst, image.Rect(x0, y0, x1, y1).Add(r.Min), c) }
		const n = TileSize
		if cell == geom.Pit {
			part(0, 0, n, n, outlineColor)
			if ends(0, -1) {
				part(0, 0, n, 4, groutColor)
				part(0, 0, n, 1, faceColor)
			}
			continue
		}
		part(0, 0, n, n, wallColor)
		if ends(0, -1) {
			part(0, 1, n, 2, rimColor)
			part(0, 0, n, 1, outlineColor)
		}
		if ends(0, 1) {
			part(0, n-7, n, n-6, rimColor)
			part(0, n-6, n, n, faceColor)
			part(0, n-1, n, n, outlineColor)
		}
		if ends(-1, 0) {
			part(0, 0, 1, n, outlineColor)
		}
		if ends(1, 0) {
			part(n-1, 0, n, n, outlineColor)
		}
	}
}
