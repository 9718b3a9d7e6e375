//go:build !js

package game

import (
	"fmt"
	"math"
	"time"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
)

// replaySpeeds are the speeds on offer, as rates of the world's usual one.
var replaySpeeds = []float64{0.1, 0.25, 0.5, 1, 2, 4, 8}

const (
	usualSpeed = 3 // its index
	seekTicks  = 5 * ticksPerSecond

	// catchUp is how much of a frame may go to simulating. A longer seek takes several frames.
	catchUp = 12 * time.Millisecond
)

// viewer is the stage on which a recording is watched.
type viewer struct {
	recording *replay.Recording
	player    *replay.Player
	survey    replay.Survey
	picture   replayPicture
	bar       transport

	at      float64 // the playhead, in ticks
	speed   int     // of replaySpeeds
	paused  bool
	lagging float64 // seconds for which the picture has been short of the playhead
}

// replayPicture shows a recording, by simulating it or from its views.
type replayPicture interface {
	// reach goes to a tick, and reports whether it got there in this frame.
	reach(g *game, tick int, audible bool) bool
	// look prepares a frame at the playhead, dt seconds after the last.
	look(g *game, at, dt float64)
	draw(g *game, c ui.Canvas)
	close()
}

// watch puts a replay file on the stage.
func (g *game) watch(path string) error {
	r, err := replay.Open(path)
	if err != nil {
		return err
	}
	g.screenRecording(r)
	return nil
}

func (g *game) screenRecording(r *replay.Recording) *viewer {
	v := &viewer{recording: r, player: r.Play(), speed: usualSpeed}
	if v.player.World != nil {
		v.picture = newRerun(r, v.player)
	}
	g.setStage(v)
	v.show(g, 0, false)
	return v
}

func (v *viewer) theme() audio.Theme { return audio.Theme(v.recording.Config.Level.Area) }

func (v *viewer) close(*game) {
	v.player.Close()
	v.picture.close()
}

// tick returns the tick on show: the picture is on its way there from the one before.
func (v *viewer) tick() int { return int(math.Ceil(v.at - rounding)) }

func (v *viewer) ended() bool { return v.at >= float64(v.recording.Length()) }

func (v *viewer) seek(tick int) { v.at = float64(min(max(tick, 0), v.recording.Length())) }

func (v *viewer) toggle() {
	if v.ended() {
		v.at, v.paused = 0, false
		return
	}
	v.paused = !v.paused
}

func (v *viewer) hasten(by int) { v.speed = min(max(v.speed+by, 0), len(replaySpeeds)-1) }

func (v *viewer) step(by int) {
	v.paused = true
	v.seek(v.tick() + by)
}

func (v *viewer) update(g *game, dt float64) {
	was := v.at
	v.listen(g)
	v.bar.listen(g, v)
	rate := replaySpeeds[v.speed]
	if g.input.Held(input.Insight) {
		rate *= insightRate
	}
	playing := v.at == was && !v.paused && !v.ended() && !v.bar.dragging
	if playing && v.lagging == 0 {
		v.at = min(v.at+dt*rate*ticksPerSecond, float64(v.recording.Length()))
	}
	g.speaker.SetPaused(v.paused || v.ended())
	g.speaker.SetInsight(g.input.Held(input.Insight))
	v.show(g, dt, playing && rate <= 2)
}

func (v *viewer) listen(g *game) {
	in := g.input
	switch {
	case in.Menu.Back:
		g.quit = true
	case in.Menu.Confirm, in.Menu.Pause:
		v.toggle()
	case in.Menu.X != 0:
		v.seek(v.tick() + in.Menu.X*seekTicks)
	case in.Menu.Y != 0:
		v.hasten(-in.Menu.Y)
	case in.Tapped("BracketLeft", "Comma", "PadX"):
		v.step(-1)
	case in.Tapped("BracketRight", "Period", "PadY"):
		v.step(1)
	case in.Tapped("Home"):
		v.seek(0)
	case in.Tapped("End"):
		v.seek(v.recording.Length())
	}
	g.minds = g.minds != in.Pressed(input.Minds)
}

// show brings the picture to the playhead.
func (v *viewer) show(g *game, dt float64, audible bool) {
	if v.survey = v.player.Survey(); v.survey.Err != nil && !v.sketched() {
		if v.picture != nil {
			v.picture.close()
		}
		v.picture = newSketch(v.recording)
		fmt.Fprintf(g.notices.log, "%s\nThe cause: %v\n", words.ReplayDiffers, v.survey.Err)
	}
	if v.lagging += dt; v.picture.reach(g, v.tick(), audible) {
		v.lagging = 0
	}
	v.picture.look(g, v.at, dt)
}

func (v *viewer) sketched() bool {
	_, is := v.picture.(*sketched)
	return is
}

func (v *viewer) draw(g *game, c ui.Canvas) {
	above := c
	above.H -= transportHeight // what keeps to the bottom of the screen stands on the bar
	v.picture.draw(g, above)
	v.bar.draw(g, c, v)
}
