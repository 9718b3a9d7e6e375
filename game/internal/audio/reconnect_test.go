//go:build !js

package audio

import (
	"errors"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// fakeHeadphones are both the driver and its one output.
type fakeHeadphones struct {
	pluggedIn, broken, playing, testOver atomic.Bool
	opens                                atomic.Int32
}

func (h *fakeHeadphones) hasDevice() bool {
	if h.testOver.Load() {
		runtime.Goexit()
	}
	return h.pluggedIn.Load()
}

func (h *fakeHeadphones) open(m *mixer) (output, error) {
	h.opens.Add(1)
	if h.broken.Load() {
		return nil, errors.New("the device is busy")
	}
	h.playing.Store(true)
	m.next()
	return h, nil
}

func (h *fakeHeadphones) lost() bool { return !h.hasDevice() }
func (h *fakeHeadphones) stop()      { h.playing.Store(false) }

// withHeadphones runs a test on a fake clock, with the headphones not yet plugged in.
func withHeadphones(t *testing.T, reopen bool, test func(*testing.T, *fakeHeadphones, *mixer)) {
	synctest.Test(t, func(t *testing.T) {
		h, m := &fakeHeadphones{}, newMixer()
		go keepPlaying(m, h, reopen)
		test(t, h, m)
		h.testOver.Store(true)
		time.Sleep(2 * maxRetryWait)
	})
}

func TestSoundReturnsWithTheDevice(t *testing.T) {
	withHeadphones(t, true, func(t *testing.T, h *fakeHeadphones, m *mixer) {
		for step, pluggedIn := range []bool{false, true, false, true} {
			h.pluggedIn.Store(pluggedIn)
			time.Sleep(3 * time.Second)
			m.play("nova", placement{gain: 1})
			var waiting bool
			m.locked(func() { waiting = len(m.voices.playing) > 0 })
			if h.playing.Load() != pluggedIn || waiting != pluggedIn {
				t.Errorf("step %d: playing is %v, and an effect waits: %v", step, h.playing.Load(), waiting)
			}
			for range time.Second / blockTime / 10 { // past the effect's least gap
				if pluggedIn {
					m.next()
				}
			}
			time.Sleep(time.Hour)
		}
		if opens := h.opens.Load(); opens != 2 {
			t.Errorf("it was opened %d times, want 2", opens)
		}
	})
}

func TestADeviceThatFailsToOpenIsTriedLessAndLessOften(t *testing.T) {
	for reopen, want := range map[bool]int32{true: 6, false: 1} {
		withHeadphones(t, reopen, func(t *testing.T, h *fakeHeadphones, _ *mixer) {
			h.broken.Store(true)
			h.pluggedIn.Store(true)
			time.Sleep(time.Minute)
			if opens := h.opens.Load(); opens != want {
				t.Errorf("reopen %v: %d tries in a minute, want %d", reopen, opens, want)
			}
			h.broken.Store(false)
			time.Sleep(time.Minute)
			if h.playing.Load() != reopen {
				t.Errorf("reopen %v: playing is %v once the device works", reopen, h.playing.Load())
			}
		})
	}
}
