package screens_test

import (
	"image"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/tools/staging"
	"github.com/rimefall/rimefall/game/internal/ui"
)

func TestEveryMenuFitsEveryDisplay(t *testing.T) {
	displays := append([]staging.Display{
		{Name: "least", Screen: ui.Fit(ui.LongSide, ui.ShortSide, 1), Device: input.Keyboard},
		{Name: "least upright", Screen: ui.Fit(ui.ShortSide, ui.LongSide, 1), Device: input.Touchscreen},
	}, staging.Displays...)
	for _, sample := range staging.Samples {
		studio, err := sample.Show(staging.Displays[0])
		if err != nil {
			t.Fatal(err)
		}
		for _, d := range displays {
			studio.Resize(d.Screen)
			studio.Input.Device = d.Device
			if studio.Top() != nil {
				checkFit(t, sample.Name+", "+d.Name, studio.Menu().Items, d.Screen)
			}
		}
		studio.Close()
	}
}

func checkFit(t *testing.T, where string, items []ui.Item, s ui.Screen) {
	t.Helper()
	for i, it := range items {
		if !it.Box.In(image.Rect(0, 0, s.W, s.H)) || it.Box.Dy() < 14 {
			t.Errorf("%s: %q is at %v", where, it.Label, it.Box)
		}
		if it.Paint == nil && text.Measure(it.Label+it.Value, text.Style{}).X > it.Box.Dx()-4 {
			t.Errorf("%s: %q is wider than its button", where, it.Label)
		}
		for _, other := range items[:i] {
			if it.Box.Overlaps(other.Box) {
				t.Errorf("%s: %q overlaps %q", where, it.Label, other.Label)
			}
		}
	}
}
