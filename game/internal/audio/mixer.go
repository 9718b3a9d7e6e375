package audio

import (
	"slices"
	"sync"
	"time"

	"github.com/rimefall/rimefall/assets"
)

// The mixer works in blocks of 4 ms. Every change of gain is spread over at
// least one, so that nothing clicks.
const (
	blockFrames = 128
	blockTime   = blockFrames * time.Second / assets.SampleRate
)

type block [blockFrames][2]float32

const (
	fullMusic   = 1.3 // the scores leave more headroom than the limiter needs
	pausedMusic = .35
	duckedMusic = .2
)

// mixer sums the effects and the music. The game's goroutine tells it what to
// play, and the device's goroutine reads from it.
type mixer struct {
	mu        sync.Mutex
	now       time.Duration // how much has been mixed
	connected bool          // a device is reading the mix

	voices voices
	themes []*theme // the last is wanted; any others are fading out

	musicVolume, effectsVolume float32
	paused, muffled            bool
	duckUntil                  time.Duration

	musicGain, effectsGain ramp
	lowPass                lowPass
	limiter                limiter
	scratch                block
}

// theme is music with its fader.
type theme struct {
	name      Theme
	intensity int
	music     *assets.Music // nil until it is first heard, and for silence
	fader     ramp
}

func newMixer() *mixer {
	return &mixer{
		voices: newVoices(), limiter: limiter{allowed: 1, gain: 1},
		musicVolume: 1, effectsVolume: 1, effectsGain: 1,
	}
}

func (m *mixer) locked(f func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	f()
}

func (m *mixer) setVolumes(music, effects float32) {
	m.locked(func() { m.musicVolume, m.effectsVolume = music, effects })
}

func (m *mixer) setPaused(paused bool)   { m.locked(func() { m.paused = paused }) }
func (m *mixer) setMuffled(muffled bool) { m.locked(func() { m.muffled = muffled }) }

func (m *mixer) setTheme(name Theme) {
	m.locked(func() {
		m.themes = slices.DeleteFunc(m.themes, func(t *theme) bool { return t.fader == 0 })
		m.themes = append(m.themes, &theme{name: name})
	})
}

func (m *mixer) setIntensity(intensity int) {
	m.locked(func() {
		if last := len(m.themes) - 1; last >= 0 {
			m.themes[last].intensity = intensity
		}
	})
}

func (m *mixer) play(name string, at placement) {
	m.locked(func() {
		// Until a device listens, sounds would only wait, and then all go off together.
		if m.connected && m.voices.start(name, at, m.now) {
			m.duckUntil = max(m.duckUntil, m.now+ruleFor(name).duck)
		}
	})
}

func (m *mixer) cut(enemies []int) { m.locked(func() { m.voices.cut(enemies) }) }

// next mixes the next block.
func (m *mixer) next() (out block) {
	m.mu.Lock()
	defer m.mu.Unlock()

	m.mixMusic(&out)
	var world, unfiltered block
	m.voices.mix(&world, &unfiltered)
	from, to := m.effectsGain.toward(m.effectsVolume, 50*ms)
	out.add(&world, from, to)
	m.lowPass.apply(&out, m.muffled)
	out.add(&unfiltered, from, to)
	m.limiter.apply(&out)
	m.now += blockTime
	m.connected = true
	return out
}

func (m *mixer) mixMusic(out *block) {
	target := m.musicVolume * fullMusic
	if m.now < m.duckUntil {
		target *= duckedMusic
	} else if m.paused {
		target *= pausedMusic
	}
	fadeTime := 120 * ms // it ducks quickly and comes back slowly
	if target > float32(m.musicGain) {
		fadeTime = 700 * ms
	}
	from, to := m.musicGain.toward(target, fadeTime)

	for i, t := range m.themes {
		wanted, fadeTime := float32(0), 900*ms
		if i == len(m.themes)-1 {
			wanted, fadeTime = 1, 300*ms
		}
		fadeFrom, fadeTo := t.fader.toward(wanted, fadeTime)
		// Music that nobody can hear isn't worth synthesizing.
		if from*fadeFrom+to*fadeTo == 0 {
			continue
		}
		if t.music == nil {
			t.music = assets.NewMusic(string(t.name))
		}
		if t.music != nil {
			t.music.SetIntensity(t.intensity)
			t.music.Read(m.scratch[:])
			out.add(&m.scratch, from*fadeFrom, to*fadeTo)
		}
	}
}

// add adds src at a gain that moves evenly between two values.
func (b *block) add(src *block, from, to float32) {
	step := (to - from) / blockFrames
	for i := range b {
		b[i][0] += src[i][0] * from
		b[i][1] += src[i][1] * from
		from += step
	}
}

// ramp is a value that never jumps.
type ramp float32

// toward moves one block on, at a rate of 1 in fadeTime, and returns the value before and after.
func (r *ramp) toward(target float32, fadeTime time.Duration) (from, to float32) {
	from = float32(*r)
	step := float32(blockTime) / float32(fadeTime)
	to = max(from-step, min(target, from+step))
	*r = ramp(to)
	return from, to
}
