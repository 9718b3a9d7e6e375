package worldview

import (
	"slices"
	"testing"

	"github.com/rimefall/rimefall/levels/geom"
)

func TestFiltersKeepTheRightItemsInOrder(t *testing.T) {
	positions := []geom.Vec{geom.V(9, 0), geom.V(0, 4), geom.V(-2, 0), geom.V(5, 3), geom.V(0, 1)}
	position := func(i int) geom.Vec { return positions[i] }
	for name, c := range map[string]struct {
		filter Filter
		want   []int
	}{
		"all":                     {All, []int{0, 1, 2, 3, 4}},
		"first":                   {First(2), []int{0, 1}},
		"nearest":                 {Nearest(geom.Vec{}, 3), []int{1, 2, 4}},
		"nearest, with room":      {Nearest(geom.Vec{}, 9), []int{0, 1, 2, 3, 4}},
		"within":                  {Within(geom.Vec{}, geom.V(5, 3), 9), []int{2, 3, 4}},
		"within, over the limit":  {Within(geom.Vec{}, geom.V(5, 3), 2), []int{2, 4}},
		"within, round its point": {Within(geom.V(9, 1), geom.V(1, 1), 9), []int{0}},
	} {
		if got := c.filter(len(positions), position); !slices.Equal(got, c.want) {
			t.Errorf("%s keeps %v, want %v", name, got, c.want)
		}
	}
}
