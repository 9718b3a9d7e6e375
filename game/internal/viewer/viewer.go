// Package viewer is the stage on which a replay is watched.
package viewer

import (
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/replay/sketch"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// speeds are the speeds on offer, as rates of the world's usual one.
var speeds = []float64{0.1, 0.25, 0.5, 1, 2, 4, 8}

const (
	ticksPerSecond = 60
	usualSpeed     = 3 // its index in speeds
	seekTicks      = 5 * ticksPerSecond

	// catchUp is how much of a frame may go to simulating. A longer Seek takes several frames.
	catchUp = 12 * time.Millisecond
)

// Services are what a viewer is watched with.
type Services struct {
	Input       *input.Reader
	Speaker     *audio.Speaker // nil is silent
	Settings    func() save.Settings
	HordeRecord int
	Log         io.Writer
	Quit        func()
}

// Viewer plays a recording, with controls to pause, seek and change the speed.
type Viewer struct {
	Services
	// ShowMinds puts each enemy's behavior on show.
	ShowMinds bool

	recording *replay.Recording
	player    *replay.Player
	progress  replay.Progress
	picture   picture
	bar       transport
	screen    ui.Screen

	at         float64 // the playhead, in ticks
	speed      int     // an index in speeds
	paused     bool
	quitting   bool          // in this frame
	seekBudget time.Duration // how much of a frame may go to simulating
	lagging    float64       // seconds for which the picture has been short of the playhead
}

// picture shows a recording, by simulating it or from its views.
type picture interface {
	// reach goes to a tick, and reports whether it got there in this frame.
	reach(v *Viewer, tick int, audible bool) bool
	// update prepares a frame at the playhead, dt seconds after the last.
	update(v *Viewer, dt float64)
	draw(c ui.Canvas, f ui.FrameInfo, v *Viewer)
	close()
}

// New returns a viewer at the start of a recording.
func New(r *replay.Recording, services Services) *Viewer {
	v := &Viewer{Services: services, recording: r, player: r.Play(), speed: usualSpeed, seekBudget: catchUp}
	if v.player.World != nil {
		v.picture = newSimulatedPicture(v.player.World)
	}
	return v
}

// Start prepares the first picture.
func (v *Viewer) Start(f ui.FrameInfo) {
	v.screen = f.Screen
	v.show(0, false)
}

// Theme returns the level's music.
func (v *Viewer) Theme() audio.Theme { return audio.Theme(v.recording.Config.Level.Area) }

// Close stops simulating, and frees the picture.
func (v *Viewer) Close() {
	v.player.Close()
	v.picture.close()
}

// tick returns the tick on show: the picture is on its way there from the one before.
func (v *Viewer) tick() int {
	const rounding = 1e-6 // more than the error in a sum of frames
	return int(math.Ceil(v.at - rounding))
}

func (v *Viewer) ended() bool { return v.at >= float64(v.recording.Length()) }

func (v *Viewer) seek(tick int) { v.at = float64(min(max(tick, 0), v.recording.Length())) }

// SeekSteadily moves the playhead to a tick, and makes the frames from there on
// the same on any machine, however long they take. It is for making pictures.
func (v *Viewer) SeekSteadily(tick int) {
	for p := v.player.Progress(); p.Err == nil && p.Reached < v.recording.Length(); p = v.player.Progress() {
		time.Sleep(time.Millisecond)
	}
	v.seekBudget = time.Hour
	v.seek(tick)
}

func (v *Viewer) toggle() {
	if v.ended() {
		v.at = 0
		v.paused = false
		return
	}
	v.paused = !v.paused
}

func (v *Viewer) changeSpeed(by int) { v.speed = min(max(v.speed+by, 0), len(speeds)-1) }

func (v *Viewer) step(by int) {
	v.paused = true
	v.seek(v.tick() + by)
}

// Update takes input, and plays on for dt seconds.
func (v *Viewer) Update(f ui.FrameInfo, dt float64) {
	v.screen = f.Screen
	was := v.at
	v.handleInput()
	v.bar.handleInput(v)
	if v.quitting {
		v.quitting = false
		v.Quit() // which may close the viewer
		return
	}
	rate := speeds[v.speed]
	if v.Input.Held(input.Insight) {
		rate *= play.InsightRate
	}
	playing := v.at == was && !v.paused && !v.ended() && !v.bar.dragging
	if playing && v.lagging == 0 {
		v.at = min(v.at+dt*rate*ticksPerSecond, float64(v.recording.Length()))
	}
	v.Speaker.SetPaused(v.paused || v.ended())
	v.Speaker.SetInsight(v.Input.Held(input.Insight))
	v.show(dt, playing && rate <= 2)
}

func (v *Viewer) handleInput() {
	in := v.Input
	switch {
	case in.Menu.Back:
		v.quitting = true
	case in.Menu.Confirm, in.Menu.Pause:
		v.toggle()
	case in.Menu.X != 0:
		v.seek(v.tick() + in.Menu.X*seekTicks)
	case in.Menu.Y != 0:
		v.changeSpeed(-in.Menu.Y)
	case in.Tapped("BracketLeft", "Comma", "PadX"):
		v.step(-1)
	case in.Tapped("BracketRight", "Period", "PadY"):
		v.step(1)
	case in.Tapped("Home"):
		v.seek(0)
	case in.Tapped("End"):
		v.seek(v.recording.Length())
	}
	if in.Pressed(input.Minds) {
		v.ShowMinds = !v.ShowMinds
	}
}

// show brings the picture to the playhead.
func (v *Viewer) show(dt float64, audible bool) {
	v.progress = v.player.Progress()
	if v.progress.Err != nil && !v.fromViews() {
		v.switchToViews(v.progress.Err)
	}
	v.lagging += dt
	if v.picture.reach(v, v.tick(), audible) {
		v.lagging = 0
	}
	v.picture.update(v, dt)
}

// switchToViews gives up simulating the recording, and says why: in short on the screen, and in full in the log.
func (v *Viewer) switchToViews(cause error) {
	if v.picture != nil {
		v.picture.close()
	}
	why := words.ReplayDiffers
	if other, ok := errors.AsType[*replay.OtherRulesError](cause); ok {
		why = fmt.Sprintf(words.ReplayOtherRules, other.Recorded, other.Current)
	}
	v.picture = &viewsPicture{Sketch: sketch.New(v.recording), why: why}
	fmt.Fprintf(v.Log, "%s.\nThe cause: %v\n", why, cause)
}

func (v *Viewer) fromViews() bool {
	_, is := v.picture.(*viewsPicture)
	return is
}

// Draw draws the picture and the transport bar.
func (v *Viewer) Draw(c ui.Canvas, f ui.FrameInfo) {
	above := c
	above.H -= transportHeight(c.Screen) // what keeps to the bottom of the screen stands on the bar
	v.picture.draw(above, f, v)
	v.bar.draw(c, v)
}
