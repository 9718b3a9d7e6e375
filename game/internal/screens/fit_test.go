package screens_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/tools/staging"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels/geom"
)

// A window's size in CSS pixels.
type size struct{ w, h float64 }

var (
	phones     = []size{{568, 260}, {800, 280}, {640, 300}, {568, 320}, {667, 375}, {844, 390}, {915, 412}, {553, 375}}
	tablets    = []size{{1024, 768}, {960, 540}}
	desktops   = []size{{520, 500}, {800, 600}, {1051, 643}, {1280, 720}, {1920, 1080}, {3440, 1440}, {3840, 2160}}
	ratios     = []float64{1, 2, 2.625, 3}
	moreRatios = []float64{1.25, 1.5, 1.75, 3.5} // among the slow checks
)

// displays returns every size at every ratio, upright and sideways, for a device.
func displays(device input.Device) (all []staging.Display) {
	ratios := ratios
	if testenv.SlowEnabled() {
		ratios = slices.Concat(ratios, moreRatios)
	}
	add := func(sizes []size, fit func(w, h, ratio float64) ui.Screen) {
		for _, s := range sizes {
			for _, ratio := range ratios {
				for _, s := range []size{s, {s.h, s.w}} {
					name := fmt.Sprintf("%vx%v at %v", s.w, s.h, ratio)
					all = append(all, staging.Display{Name: name, Screen: fit(s.w, s.h, ratio), Device: device})
				}
			}
		}
	}
	add(phones, ui.Fit)
	if device == input.Touchscreen {
		add(tablets, ui.FitTouch)
	} else {
		add(desktops, ui.Fit)
	}
	return all
}

// instant is a frame in which too little time passes for anything to move.
const instant = 1e-6

func TestEveryScreenFitsEveryDisplay(t *testing.T) {
	for _, device := range []input.Device{input.Touchscreen, input.Keyboard} {
		all := displays(device)
		for _, sample := range staging.Samples {
			studio, err := sample.Show(all[0])
			if err != nil {
				t.Fatal(err)
			}
			faults := 0
			for _, d := range all {
				studio.Resize(d.Screen)
				studio.Update(instant)
				studio.Input.Device = device
				c := checker{Studio: studio, screen: d.Screen}
				c.checkAll()
				if len(c.faults) > 0 && faults < 3 {
					faults++
					t.Errorf("%s, %s (%dx%d), device %d: %s", sample.Name,
						d.Name, d.Screen.W, d.Screen.H, device, c.faults[0])
				}
			}
			studio.Close()
		}
	}
}

// checker finds what is wrong with the layout of what a studio shows.
type checker struct {
	*staging.Studio
	screen ui.Screen
	faults []string
}

func (c *checker) fault(format string, args ...any) {
	c.faults = append(c.faults, fmt.Sprintf(format, args...))
}

func (c *checker) checkAll() {
	if c.Top() == nil {
		c.checkText(nil)
		c.checkPlay()
		return
	}
	c.checkButtons(c.Menu().Items, c.Menu().Visible)
	c.checkText(c.Menu())
	if c.Input.Device == input.Touchscreen {
		c.checkReachByTouch()
	} else {
		c.checkReachByKeys()
	}
}

func (c *checker) trace() (all []ui.Traced) {
	c.DrawOn(ui.NewTracingCanvas(c.screen, func(w ui.Traced) { all = append(all, w) }))
	return all
}

// ink returns the part of a text that letters fill. A line has two empty rows above its capitals, and two for tails.
func ink(w ui.Traced) image.Rectangle { return w.Box.Inset(2 * w.Scale).Intersect(w.Clip) }

// checkCover checks that no panel or bar is drawn over text, the logo or a boss's health, and that the
// boss's is under no control.
func (c *checker) checkCover(all []ui.Traced) {
	for i, under := range all {
		bossBar := under.Panel == "ui/bossbar"
		if under.Text == "" && !bossBar && under.Panel != "ui/logo" {
			continue
		}
		for _, over := range all[i+1:] {
			box := over.Box.Intersect(over.Clip)
			large := min(box.Dx(), box.Dy()) > 10*over.Scale
			if over.Text == "" && large && box.Overlaps(ink(under)) {
				c.fault("%q is covered by %q at %v", under.Text+under.Panel, over.Panel, box)
			}
		}
		_, playing := c.Stage().(*play.Play)
		if bossBar && playing && c.Input.Device == input.Touchscreen &&
			slices.ContainsFunc(c.Input.Touch.Areas(), under.Box.Overlaps) {
			c.fault("the boss's health is under a touch control")
		}
	}
}

// leastLetter returns the least height of a capital letter in CSS pixels. It is 7, except where
// an upright screen has too few pixels across for the next whole scale.
func (c *checker) leastLetter() float64 {
	if c.screen.Pixels.X < 400 {
		return 7 / c.screen.Ratio
	}
	return 7
}

func (c *checker) checkText(menu *ui.Menu) {
	traced := c.trace()
	c.checkCover(traced)
	all := slices.DeleteFunc(traced, func(w ui.Traced) bool { return w.Text == "" })
	if len(all) == 0 && c.Input.Device == input.Touchscreen {
		c.fault("nothing is written")
	}
	whole := image.Rectangle{Max: c.screen.Pixels}
	for i, w := range all {
		letter := float64(text.CapitalHeight*w.Scale) / c.screen.Ratio
		if letter < c.leastLetter() {
			c.fault("%q has letters of %.1f px", w.Text, letter)
		}
		if !ink(w).Empty() && (!w.Box.Inset(w.Scale).In(whole) &&
			w.Clip == whole || w.Box.Min.X < 0 || w.Box.Max.X > whole.Max.X) {
			c.fault("%q is off the screen", w.Text)
		}
		for _, other := range all[:i] {
			if ink(w).Overlaps(ink(other)) && w.Text != "▼" && other.Text != "▼" {
				c.fault("%q overlaps %q", w.Text, other.Text)
			}
		}
		if menu == nil {
			continue
		}
		for _, it := range menu.Items {
			box := c.screen.InPixels([]image.Rectangle{menu.Visible(it)})[0]
			if ink(w).Overlaps(box) && !ink(w).In(box.Inset(-c.screen.Unit)) {
				c.fault("%q crosses the edge of the button %q", w.Text, it.Label)
			}
		}
	}
}

func (c *checker) checkButtons(items []ui.Item, visible func(ui.Item) image.Rectangle) {
	s := c.screen
	for i, it := range items {
		if !visible(it).In(image.Rect(0, 0, s.W, s.H)) {
			c.fault("the button %q is off the screen", it.Label)
		}
		side := float64(min(it.Box.Dx(), it.Box.Dy())*s.Unit) / s.Ratio
		if s.Touch && side < 44 || side < 17 {
			c.fault("the button %q has a side of %.1f px", it.Label, side)
		}
		for _, other := range items[:i] {
			if visible(it).Overlaps(visible(other)) {
				c.fault("the button %q overlaps %q", it.Label, other.Label)
			}
		}
	}
}

// checkPlay checks the touch controls, and the Lab's buttons against them.
func (c *checker) checkPlay() {
	stage, playing := c.Stage().(*play.Play)
	if !playing {
		return
	}
	c.checkButtons(stage.LabItems(), func(it ui.Item) image.Rectangle { return it.Box })
	if c.Input.Device != input.Touchscreen {
		return
	}
	touch := &c.Input.Touch
	for i, b := range touch.Buttons {
		if 2*b.Radius/c.screen.Ratio < 44 {
			c.fault("the touch button %s is %.1f px across", b.Action, 2*b.Radius/c.screen.Ratio)
		}
		others := append(slices.Clone(touch.Buttons[:i]),
			input.TouchButton{Action: "move", Centre: touch.Move.Home, Radius: touch.Move.Radius},
			input.TouchButton{Action: "aim", Centre: touch.Aim.Home, Radius: touch.Aim.Radius})
		for _, other := range others {
			if b.Centre.Near(other.Centre, b.Radius+other.Radius) {
				c.fault("the touch button %s overlaps %s", b.Action, other.Action)
			}
		}
	}
	for _, area := range touch.Areas() {
		if !area.In(image.Rectangle{Max: c.screen.Pixels}) {
			c.fault("a touch control is off the screen, at %v", area)
		}
		for _, it := range stage.LabItems() {
			if area.Overlaps(c.screen.InPixels([]image.Rectangle{it.Box})[0]) {
				c.fault("the button %q overlaps a touch control", it.Label)
			}
		}
	}
}

// checkReachByKeys follows the arrow keys from the first item. They must lead to every item, and bring it into sight.
func (c *checker) checkReachByKeys() {
	reached := []int{0}
	for next := 0; next < len(reached); next++ {
		for _, nav := range []input.Nav{{Y: 1}, {Y: -1}, {X: 1}, {X: -1}} {
			menu := c.Menu()
			menu.Focus = reached[next]
			if nav.X != 0 && menu.Items[menu.Focus].Slider != nil {
				continue
			}
			menu.Update(nav, input.Pointer{}, c.screen, instant)
			if slices.Contains(reached, menu.Focus) {
				continue
			}
			reached = append(reached, menu.Focus)
			it := c.Menu().Items[menu.Focus]
			if menu.Visible(it) != it.Box {
				c.fault("the button %q has the focus out of sight", it.Label)
			}
			if it.Help != "" {
				c.checkText(menu)
			}
		}
	}
	if len(reached) != len(c.Menu().Items) {
		c.fault("the keys reach only the items %v", reached)
	}
}

// checkReachByTouch drags each item into sight, and puts a finger on it.
func (c *checker) checkReachByTouch() {
	point := func(p input.Pointer) { c.Menu().Update(input.Nav{}, p, c.screen, instant) }
	for i := range c.Menu().Items {
		menu := c.Menu()
		it := menu.Items[i]
		if menu.Visible(it) != it.Box {
			from := geom.V(2, float64(c.screen.Pixels.Y)*0.6)
			to := from.Add(geom.V(0, from.Y-c.screen.Area(it.Box).Centre().Y))
			for _, p := range []input.Pointer{{Pos: from, Pressed: true, Held: true},
				{Pos: to, Held: true}, {Pos: to}} {
				point(p)
			}
			it = c.Menu().Items[i]
		}
		point(input.Pointer{Pos: c.screen.Area(it.Box).Centre(), Pressed: true, Held: true})
		point(input.Pointer{}) // lifted elsewhere, so that it does nothing
		if menu.Visible(it) != it.Box || menu.Focus != i {
			c.fault("a finger can't reach the button %q", it.Label)
		}
	}
}
