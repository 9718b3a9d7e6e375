package uitest

import (
	"slices"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
)

// Chooser picks an item of a menu with one device.
type Chooser func(d *Driver, m *ui.Menu, item int)

// ByKeys chooses with the arrows and Enter.
func ByKeys(d *Driver, m *ui.Menu, item int) {
	d.chooseByButtons(m, item, "ArrowDown", "ArrowRight", "Enter")
}

// ByPad chooses with a pad's cross and A.
func ByPad(d *Driver, m *ui.Menu, item int) {
	d.chooseByButtons(m, item, input.PadDown, input.PadRight, input.PadA)
}

// clickPause is the frames that keep a click apart from the last one, so that they are no double click.
const clickPause = 31

// ByTouch chooses with a finger.
func ByTouch(d *Driver, m *ui.Menu, item int) {
	d.Frames(clickPause)
	d.TapScreen(d.Centre(m.Items[item].Box))
}

// ByMouse chooses with a click.
func ByMouse(d *Driver, m *ui.Menu, item int) {
	d.Frames(clickPause)
	d.Click(d.Centre(m.Items[item].Box))
}

func (d *Driver) chooseByButtons(m *ui.Menu, item int, down, right, confirm input.Control) {
	for tries := 0; m.Focus != item; tries++ {
		if tries == 50 {
			d.T.Fatalf("%q can't be reached with %s and %s", m.Items[item].Label, down, right)
		}
		if !m.InOrder && m.Items[m.Focus].Box.Min.Y == m.Items[item].Box.Min.Y {
			d.Tap(right)
		} else {
			d.Tap(down)
		}
	}
	d.Tap(confirm)
}

// Labels returns those of a menu's items.
func Labels(m *ui.Menu) []string {
	var labels []string
	for _, it := range m.Items {
		labels = append(labels, it.Label)
	}
	return labels
}

// ChooseFrom picks the first item of a menu that has a label.
func (d *Driver) ChooseFrom(m *ui.Menu, by Chooser, label string) {
	d.T.Helper()
	d.Frames(1)
	item := slices.Index(Labels(m), label)
	if item < 0 {
		d.T.Fatalf("%q is not among %q", label, Labels(m))
	}
	by(d, m, item)
}
