package viewer

import (
	"fmt"

	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/words"
)

// transport is the viewer's bar along the bottom of the screen.
type transport struct {
	dragging bool
}

func (t *transport) handleInput(v *Viewer) {
	l := layOutTransport(v.screen, v)
	p := v.Input.Pointer
	at := v.screen.Point(p.Pos)
	switch {
	case !p.Pressed:
		t.dragging = t.dragging && p.Held
	case at.In(l.quit):
		v.quitting = true
	case at.In(l.track.Inset(-5)):
		t.dragging = true
	case at.In(l.slower):
		v.changeSpeed(-1)
		v.Speaker.Play(audio.MenuMove)
	case at.In(l.faster):
		v.changeSpeed(1)
		v.Speaker.Play(audio.MenuMove)
	case at.In(l.toggle), !at.In(l.area):
		v.toggle()
	}
	if t.dragging {
		v.seek(l.tickAt(v.screen, p.Pos.X, v.recording.Length()))
	}
}

// caption returns what there is to say of the playhead.
func (v *Viewer) caption() string {
	const noticeable = 0.15 // seconds
	switch {
	case v.lagging > noticeable:
		return words.ReplaySeeking
	case v.ended() && v.recording.Ending == replay.Finished:
		return words.ReplayEnd
	case v.ended() && v.recording.Ending == replay.Crashed:
		return words.ReplayCrash
	case v.ended():
		return words.ReplayCut
	case v.paused:
		return fmt.Sprintf(words.ReplayTick, v.tick())
	}
	return ""
}
