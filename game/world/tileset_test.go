package world

import (
	"testing"

	"github.com/rimefall/rimefall/levels/geom"
)

// A place query asks about points beyond the level's edge.
func TestNoTileOffTheGridIsInASet(t *testing.T) {
	set := newTileSet(geom.NewGrid(3, 2), []geom.Rect{{Max: geom.V(3, 2)}})
	for y := -3; y < 6; y++ {
		for x := -3; x < 6; x++ {
			want := x >= 0 && x < 3 && y >= 0 && y < 2
			if set.has(geom.TileCentre(x, y)) != want {
				t.Errorf("tile (%d, %d): want %v", x, y, want)
			}
		}
	}
}
