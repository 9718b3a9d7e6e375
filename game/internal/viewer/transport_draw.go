package viewer

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// Sizes in interface pixels.
const (
	transportButton = 18
	legendHeight    = 15
	trackRowHeight  = 20
)

// trackOnItsOwnRow reports whether the screen is too narrow for the track between the buttons.
func trackOnItsOwnRow(s ui.Screen) bool { return s.W < 340 }

// hasLegend reports whether there is room to name the keys and the level.
func hasLegend(s ui.Screen) bool { return !s.Short() }

func transportHeight(s ui.Screen) int {
	height := s.Pressable(transportButton) + 9
	if trackOnItsOwnRow(s) {
		height += s.Pressable(trackRowHeight)
	}
	if hasLegend(s) {
		height += legendHeight
	}
	return height
}

// transportLayout is where its parts are, in interface pixels.
type transportLayout struct {
	area, toggle, clock, track, slower, speed, faster, quit image.Rectangle
}

func layOutTransport(s ui.Screen, v *Viewer) (l transportLayout) {
	const margin, gap = 6, 7
	button := s.Pressable(transportButton)
	l.area = image.Rect(0, s.H-transportHeight(s), s.W+1, s.H+1)
	y := l.area.Min.Y + 5
	if trackOnItsOwnRow(s) {
		y += s.Pressable(trackRowHeight)
	}
	l.toggle = ui.Box(margin, y, max(button, 24), button)
	// Zeros are the widest digits, so the track stands still as the clock runs.
	widest := strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return '0'
		}
		return r
	}, v.clock(v.recording.Length()))
	l.clock = ui.Box(l.toggle.Max.X+gap, y, text.Measure(widest, text.Style{}).X, button)
	l.quit = ui.Box(s.W-margin-button, y, button, button)
	l.faster = l.quit.Sub(image.Pt(button+gap, 0))
	if trackOnItsOwnRow(s) { // which it shares with the button to quit
		l.faster = l.quit
		l.quit = l.quit.Sub(image.Pt(0, button+3))
	}
	l.speed = ui.Box(l.faster.Min.X-34, y, 34, button)
	l.slower = ui.Box(l.speed.Min.X-button, y, button, button)
	l.track = image.Rect(l.clock.Max.X+gap+3, y, l.slower.Min.X-gap-3, y+button)
	if trackOnItsOwnRow(s) {
		l.track = image.Rect(2*margin, y-s.Pressable(trackRowHeight)-5, l.quit.Min.X-2*margin, y-5)
	}
	return l
}

// tickAt returns the tick at a screen pixel of the track.
func (l *transportLayout) tickAt(s ui.Screen, x float64, length int) int {
	track := s.Area(l.track)
	return int(math.Round(ui.Clamp((x-track.Min.X)/track.Size().X) * float64(length)))
}

func (v *Viewer) clock(tick int) string {
	return text.Em(minutes(tick)) + " / " + minutes(v.recording.Length())
}

func minutes(ticks int) string {
	seconds := ticks / ticksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func (t *transport) draw(c ui.Canvas, v *Viewer) {
	l := layOutTransport(c.Screen, v)
	mouse := image.Pt(-1, -1)
	if v.Input.Device == input.Keyboard {
		mouse = c.Point(v.Input.Pointer.Pos)
	}
	if caption := v.caption(); caption != "" {
		drawCaption(c, caption, l.area.Min.Y-58, ui.Paper) // over a boss's health and name
	}
	c.Fill(l.area, ui.Alpha(ui.Ink, 0.93))
	c.Fill(ui.Box(0, l.area.Min.Y, l.area.Dx(), 1), ui.Slate)

	y := ui.Middle(l.clock).Y - 6
	drawToggle(c, l.toggle, v.paused || v.ended(), mouse.In(l.toggle))
	c.Text(v.clock(v.tick()), l.clock.Max.X, y, text.Style{Color: ui.Mist, Accent: ui.Paper, Align: text.Right})
	ui.Item{Label: "–", Box: l.slower, Disabled: v.speed == 0}.Draw(c, mouse.In(l.slower))
	ui.Item{Label: "+", Box: l.faster, Disabled: v.speed == len(speeds)-1}.Draw(c, mouse.In(l.faster))
	ui.Item{Label: "✗", Box: l.quit}.Draw(c, mouse.In(l.quit))
	tint := ui.Paper
	if v.speed != usualSpeed {
		tint = ui.Gold
	}
	c.Text(fmt.Sprintf("%g×", speeds[v.speed]), ui.Middle(l.speed).X, y, ui.Label(tint, text.Centre))

	hovered := t.dragging || mouse.In(l.track.Inset(-5))
	drawTrack(c, l.track, v, hovered)
	if hovered && !t.dragging {
		drawTag(c, minutes(l.tickAt(c.Screen, v.Input.Pointer.Pos.X, v.recording.Length())),
			image.Pt(mouse.X, l.area.Min.Y-12))
	}
	if hasLegend(c.Screen) {
		v.drawLegend(c, c.H-legendHeight)
	}
	if v.Input.Device == input.Keyboard {
		c.At(v.Input.Pointer.Pos).Icon("ui/pointer", image.Point{})
	}
}

func drawCaption(c ui.Canvas, s string, y int, tint color.RGBA) {
	style := ui.Paragraph(tint, c.W-24)
	size := text.Measure(s, style)
	c.Band(ui.Box((c.W-size.X)/2-50, y, size.X+100, size.Y+6), ui.Alpha(ui.Ink, 0.85))
	c.Text(s, c.W/2, y+3, style)
}

func drawTag(c ui.Canvas, s string, at image.Point) {
	width := text.Measure(s, text.Style{}).X + 10
	box := ui.Box(at.X-width/2, at.Y, width, 15)
	c.Fill(box.Inset(1), ui.Ink)
	c.Frame(box, ui.Steel)
	c.Text(s, at.X, at.Y+2, ui.Label(ui.Paper, text.Centre))
}

// drawToggle shows what a press would do: a triangle to play, or two bars to pause.
func drawToggle(c ui.Canvas, box image.Rectangle, stopped, lit bool) {
	ui.Item{Box: box}.Draw(c, lit)
	at := ui.Middle(box)
	if !stopped {
		c.Fill(ui.Box(at.X-3, at.Y-4, 2, 8), ui.Paper)
		c.Fill(ui.Box(at.X+1, at.Y-4, 2, 8), ui.Paper)
		return
	}
	for column := range 7 {
		half := 4 - (column+1)/2 + column/6
		c.Fill(ui.Box(at.X-3+column, at.Y-half, 1, 2*half), ui.Ice)
	}
}

// drawTrack shows how far the run has been played, how far it is ready for seeking, and where the player was hurt.
func drawTrack(c ui.Canvas, box image.Rectangle, v *Viewer, lit bool) {
	rail := ui.Box(box.Min.X, ui.Middle(box).Y-1, box.Dx(), 3)
	x := func(tick int) int { return rail.Min.X + rail.Dx()*tick/max(v.recording.Length(), 1) }
	upTo := func(tick int) image.Rectangle { return image.Rect(rail.Min.X, rail.Min.Y, x(tick), rail.Max.Y) }
	ready := v.progress.Reached
	if v.fromViews() {
		ready = v.recording.Length()
	}
	c.Fill(rail, ui.Night)
	c.Fill(upTo(ready), ui.Slate)
	c.Fill(upTo(v.tick()), ui.Ice)
	last := -1
	for _, tick := range v.progress.Hurts {
		if x(tick) != last && !v.fromViews() {
			last = x(tick)
			c.Fill(ui.Box(last, rail.Min.Y-5, 1, 4), ui.Ember)
		}
	}
	radius := 4
	if lit {
		radius++
	}
	knob := image.Pt(x(v.tick()), rail.Min.Y+1)
	c.Diamond(knob, radius+1, ui.Ink)
	c.Diamond(knob, radius, ui.Paper)
}

// drawLegend names the controls, as many as fit, and the level if there is room left.
func (v *Viewer) drawLegend(c ui.Canvas, y int) {
	const margin, gap = 7, "   "
	in := v.Input
	line := ""
	toggle := words.ReplayPause
	if v.paused || v.ended() {
		toggle = words.ReplayPlay
	}
	keys := func(key, pad input.Control) string {
		if in.Device == input.Gamepad {
			key = pad
		}
		return in.Picture(key)
	}
	for _, entry := range []string{
		keys("Space", input.PadA) + " " + toggle,
		keys("ArrowLeft", input.PadLeft) + keys("ArrowRight", input.PadRight) + " " + words.ReplaySeek,
		keys("ArrowUp", input.PadUp) + keys("ArrowDown", input.PadDown) + " " + words.ReplaySpeed,
		keys("BracketLeft", "PadX") + keys("BracketRight", "PadY") + " " + words.ReplayStep,
		in.Prompt(input.Insight) + " " + words.ReplayMinds,
		keys(input.Escape, input.PadB) + " " + words.ReplayQuit,
	} {
		if in.Device != input.Touchscreen && text.Measure(line+entry, text.Style{}).X <= c.W-2*margin {
			line += entry + gap
		}
	}
	line = strings.TrimSuffix(line, gap)
	c.Text(line, c.W-margin, y, ui.Label(ui.Mist, text.Right))
	style := ui.Label(ui.Mist, text.Left)
	style.Width = c.W - 4*margin - text.Measure(line, text.Style{}).X
	if style.Width > 70 {
		c.Text(text.Shorten(text.Em(words.ReplayTag)+"  "+v.recording.Config.Level.Title, style), margin, y, style)
	}
}
