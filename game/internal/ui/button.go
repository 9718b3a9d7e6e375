package ui

import (
	"image"

	"github.com/rimefall/rimefall/game/internal/text"
)

const (
	padding     = 8
	valueWidth  = 32
	sliderSlack = 12 // a drag may start this far left of the track
)

// Draw draws the items. They come in one after another as age, in seconds, grows from 0.
func (m *Menu) Draw(c Canvas, age float64) {
	stagger := min(0.035, 0.15/float64(max(len(m.Items), 1)))
	for i, it := range m.Items {
		c := c
		if it.scrolls {
			c = m.Scrolled(c)
		}
		c = c.Entering((age - stagger*float64(i)) / 0.16)
		focused := i == m.Focus
		if focused && m.pressed && it.Slider == nil {
			c = c.Moved(0, 1)
		}
		if it.Paint != nil {
			it.Paint(c, focused)
			continue
		}
		it.Draw(c, focused)
		if focused {
			c.Fill(it.Box.Inset(2), Alpha(Ice, 0.25*(1-Ease(m.since/0.25))))
		}
	}
	m.scroller.draw(c.Faded(age / 0.16))
}

// ButtonPanel returns the name of a button's panel.
func ButtonPanel(lit bool) string {
	if lit {
		return "ui/button/focus"
	}
	return "ui/button"
}

// Draw draws it as a button.
func (it Item) Draw(c Canvas, focused bool) {
	tint := Mist
	if focused {
		tint = Paper
	}
	if it.Disabled {
		tint = Steel
	}
	c.Panel(ButtonPanel(focused), it.Box)
	y := Middle(it.Box).Y - 6
	style := text.Style{Color: tint, Edge: text.Shadow}
	if it.Value == "" {
		style.Align = text.Centre
		c.Text(it.Label, Middle(it.Box).X, y, style)
		return
	}
	if it.trackBelow() {
		y -= 5
	}
	c.Text(it.Label, it.Box.Min.X+padding, y, style)
	style.Align = text.Right
	if focused {
		style.Color = Ice
	}
	c.Text(it.Value, it.Box.Max.X-padding, y, style)
	if it.Slider != nil {
		it.Slider.draw(c, it.track(), focused)
	}
}

// trackBelow reports whether it is a slider too narrow to have its track beside its label.
func (it Item) trackBelow() bool { return it.Slider != nil && it.Box.Dx() < 200 && it.Box.Dy() >= 26 }

func (it Item) track() image.Rectangle {
	if it.trackBelow() {
		return Box(it.Box.Min.X+padding, Middle(it.Box).Y+4, it.Box.Dx()-2*padding, 3)
	}
	width := it.Box.Dx() * 2 / 5
	return Box(it.Box.Max.X-padding-valueWidth-width, Middle(it.Box).Y-2, width, 3)
}

func (s *Slider) draw(c Canvas, track image.Rectangle, focused bool) {
	fill := Steel
	knob := Mist
	if focused {
		fill = Ice
		knob = Paper
	}
	c.Fill(track.Inset(-1), Ink)
	track.Max.X = track.Min.X + track.Dx()*(s.Value-s.Min)/(s.Max-s.Min)
	c.Fill(track, fill)
	at := image.Pt(track.Max.X, track.Min.Y+1)
	c.Diamond(at, 5, Ink)
	c.Diamond(at, 4, knob)
}
