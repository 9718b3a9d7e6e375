package art

import (
	"testing"

	px "github.com/rimefall/rimefall/assets/internal/pixel"
)

// Grids check themselves as they are read. Shapes and swaps name their inks unchecked.
func TestEveryDotIsInThePalette(t *testing.T) {
	for _, a := range All() {
		for i, f := range a.Frames {
			for y := f.Rect.Min.Y; y < f.Rect.Max.Y; y++ {
				for _, d := range f.Row(y) {
					if d.Ink != px.None && !d.Ink.Valid() {
						t.Fatalf("%s frame %d has the ink %q", a.Name, i, d.Ink)
					}
				}
			}
		}
	}
}

func TestNoNameIsUsedTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, a := range All() {
		if seen[a.Name] {
			t.Errorf("%s is drawn twice", a.Name)
		}
		seen[a.Name] = true
	}
}

func TestSlickTilesMeetWithoutARim(t *testing.T) {
	const right, left = 2, 8
	for y := -5; y < 5; y++ {
		a, b := slick(right).At(7, y), slick(left).At(-8, y)
		if a != b || a.Ink != 'I' {
			t.Errorf("row %d: %v meets %v", y, a, b)
		}
	}
}
