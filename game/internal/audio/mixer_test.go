package audio

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/rimefall/rimefall/assets"
)

// offline returns a speaker whose device is the test.
func offline() *Speaker {
	s := &Speaker{mixer: newMixer()}
	s.record(100 * ms)
	return s
}

// record reads the mix as a device would.
func (s *Speaker) record(d time.Duration) (left, right []float32) {
	for range d / blockTime {
		for _, frame := range s.mixer.next() {
			left, right = append(left, frame[0]), append(right, frame[1])
		}
	}
	return left, right
}

func (s *Speaker) left(d time.Duration) []float32 {
	left, _ := s.record(d)
	return left
}

// sounding names the effects that have a voice, in alphabetical order.
func (s *Speaker) sounding() (names []string) {
	for name, e := range s.mixer.voices.effects {
		for _, v := range s.mixer.voices.playing {
			if v.effect == e && !v.ending {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return names
}

func decibels(samples []float32) float64 {
	var sum float64
	for _, x := range samples {
		sum += float64(x * x)
	}
	return 10 * math.Log10(sum/float64(len(samples))+1e-20)
}

// steps returns the change from each sample to the next, which is mostly treble.
func steps(samples []float32) (changes []float32) {
	for i := range samples[1:] {
		changes = append(changes, samples[i+1]-samples[i])
	}
	return changes
}

func peak(samples []float32) float32 { return max(slices.Max(samples), -slices.Min(samples)) }

var centre = placement{gain: 1}

// din is more sounds than there are voices.
var din = []string{
	"slam", "crash", "barrel_fire", "barrel_frost", "death_large", "death_small", "charge", "orb", "bolt", "bullet",
	"door_shut", "door_open", "vent_eruption", "freeze", "stun", "hit_enemy", "hit_ice", "lunge", "nova", "bell_ring",
	"shatter_1", "shatter_2", "shatter_3", "shatter_4", "alarm", "windup_heavy", "roar", "lance",
}

func TestEveryRuleIsForASoundThatExists(t *testing.T) {
	for name, r := range rules {
		if assets.NewSound(name) == nil || r.copies < 1 {
			t.Errorf("%s: no such sound, or no copy of it may play", name)
		}
	}
	for _, cue := range []Cue{MenuMove, MenuConfirm, MenuBack, MenuDenied, Upgrade, Win, Lose} {
		s := offline()
		if s.Play(cue); decibels(s.left(100*ms)) < -35 {
			t.Errorf("cue %s is silent", cue)
		}
	}
	for _, theme := range []Theme{Title, Glacier, Works, Furnace, Boss, Ending} {
		s := offline()
		if s.SetTheme(theme); decibels(s.left(time.Second)) < -35 {
			t.Errorf("theme %s is silent", theme)
		}
	}
}

func TestTheLoudestFightStaysUnderTheCeilingAndTheCap(t *testing.T) {
	s := offline()
	s.SetTheme(Boss)
	var loudest float32
	for range 60 {
		for _, name := range din {
			s.mixer.play(name, placement{gain: 1, pan: -.7})
		}
		if n := len(s.sounding()); n != maxVoices {
			t.Fatalf("%d voices, want %d", n, maxVoices)
		}
		loudest = max(loudest, peak(s.left(40*ms)))
	}
	if loudest < .8 || loudest > ceiling+1e-4 {
		t.Errorf("it peaked at %g, want just under %g", loudest, ceiling)
	}
	s.SetTheme(NoMusic)
	s.record(4 * time.Second)
	if got := peak(s.left(100 * ms)); got != 0 || s.mixer.limiter.gain < .999 {
		t.Errorf("afterwards it peaks at %g with a gain of %g", got, s.mixer.limiter.gain)
	}
}

func TestImportantSoundsTakeVoicesFromLesserOnes(t *testing.T) {
	s := offline()
	for _, name := range append(din, "step_left", "hurt") {
		s.mixer.play(name, centre)
	}
	for name, want := range map[string]bool{"hurt": true, "nova": true, "lance": true, "step_left": false, "slam": false} {
		if got := slices.Contains(s.sounding(), name); got != want {
			t.Errorf("%s sounding: %v, want %v", name, got, want)
		}
	}
}

func TestASoundThatKeepsComingTiresAndRecovers(t *testing.T) {
	s := offline()
	gainAfter := func(pause time.Duration) float64 {
		s.record(pause)
		s.mixer.play("hit_enemy", centre)
		playing := s.mixer.voices.playing
		return playing[len(playing)-1].gain
	}
	var gains []float64
	for range 8 {
		gains = append(gains, gainAfter(60*ms))
	}
	if rested := gainAfter(240 * ms); gains[0] != 1 || gains[1] != .85 || gains[7] != .5 || rested != 1 {
		t.Errorf("gains %v, and %v after a rest", gains, rested)
	}
}

func TestPitchVariesByFivePercentUnlessItMeansSomething(t *testing.T) {
	for name, spread := range map[string]float64{"hit_enemy": .05, "chill_2": 0} {
		s := offline()
		var speeds []float64
		for range 100 {
			s.mixer.play(name, centre)
			playing := s.mixer.voices.playing
			speeds = append(speeds, playing[len(playing)-1].speed)
			s.record(80 * ms)
		}
		if low, high := 1-slices.Min(speeds), slices.Max(speeds)-1; min(low, high) < .8*spread || max(low, high) > spread {
			t.Errorf("%s varies by -%.3f and +%.3f, want %v", name, low, high, spread)
		}
	}
}

// The heartbeat is so low that it moves little from one sample to the next, so
// any click shows as a larger step than it has alone.
func TestNoChangeClicks(t *testing.T) {
	largestStep := func(after time.Duration, change func(*Speaker)) float32 {
		s := offline()
		s.mixer.play("low_health", centre)
		samples := s.left(after)
		change(s)
		return peak(steps(append(samples, s.left(600*ms)...)))
	}
	alone := largestStep(0, func(*Speaker) {})
	for name, change := range map[string]func(*Speaker){
		"stealing the voice": func(s *Speaker) { s.mixer.play("low_health", centre) },
		"muting":             func(s *Speaker) { s.SetVolumes(0, 1, 1) },
		"muffling":           func(s *Speaker) { s.mixer.setMuffled(true) },
	} {
		for after := 8 * ms; after < 40*ms; after += blockTime {
			if got := largestStep(after, change); got > 1.5*alone {
				t.Errorf("%s after %v makes a step of %g, against %g", name, after, got, alone)
			}
		}
	}
}

func TestTheLimiterTurnsDownWithoutAClick(t *testing.T) {
	l := limiter{allowed: 1, gain: 1}
	var out []float32
	for n := range 6 {
		var b block
		for i := range b {
			b[i][0] = .5
		}
		if n == 3 {
			b[0][1] = 4
		}
		l.apply(&b)
		for _, frame := range b {
			out = append(out, frame[0])
		}
	}
	out = out[blockFrames:]
	if step, lowest := peak(steps(out)), slices.Min(out); step > .005 || math.Abs(float64(lowest)-.5*ceiling/4) > .001 {
		t.Errorf("the quiet side stepped by %g and fell to %g", step, lowest)
	}
}

func TestVolumesPauseAndInsight(t *testing.T) {
	// hear returns the levels of a theme and of an effect after a change.
	hear := func(change func(*Speaker)) (music, effect, treble float64) {
		a, b := offline(), offline()
		a.SetTheme(Works)
		change(a)
		change(b)
		a.record(3 * time.Second)
		b.record(3 * time.Second)
		b.mixer.play("hit_ice", centre)
		ice := b.left(300 * ms)
		return decibels(a.left(3 * time.Second)), decibels(ice), decibels(steps(ice))
	}
	music, effect, treble := hear(func(*Speaker) {})
	for name, c := range map[string]struct {
		change        func(*Speaker)
		music, effect float64
	}{
		"master at half":  {func(s *Speaker) { s.SetVolumes(.5, 1, 1) }, -12, -12},
		"music at half":   {func(s *Speaker) { s.SetVolumes(1, .5, 1) }, -12, 0},
		"effects at half": {func(s *Speaker) { s.SetVolumes(1, 1, .5) }, 0, -12},
		"past the end":    {func(s *Speaker) { s.SetVolumes(7, 1, 1) }, 0, 0},
		"paused":          {func(s *Speaker) { s.SetPaused(true) }, -9, 0},
		"the same theme":  {func(s *Speaker) { s.SetTheme(s.chosen) }, 0, 0},
	} {
		if m, e, _ := hear(c.change); math.Abs(m-music-c.music) > .5 || math.Abs(e-effect-c.effect) > .5 {
			t.Errorf("%s: music %+.1f dB and effects %+.1f, want %v and %v", name, m-music, e-effect, c.music, c.effect)
		}
	}
	for _, off := range []float64{0, -1, math.NaN()} {
		if m, e, _ := hear(func(s *Speaker) { s.SetVolumes(off, 1, 1) }); !(m < -150 && e < -150) {
			t.Errorf("master at %v: music at %.0f dB and effects at %.0f", off, m, e)
		}
	}
	if m, _, muffled := hear(func(s *Speaker) { s.SetInsight(true) }); muffled > treble-15 || m > music-.5 || m < music-6 {
		t.Errorf("Insight changes treble by %.0f dB and the music by %.1f", muffled-treble, m-music)
	}
}

func TestSoundsAreDroppedUntilADeviceListens(t *testing.T) {
	s := &Speaker{mixer: newMixer()}
	for range 1000 {
		s.Play(Win)
		s.SetTheme(Title)
		s.SetTheme(NoMusic)
	}
	if got := peak(s.left(time.Second)); got != 0 || len(s.mixer.themes) > 1 {
		t.Errorf("it peaks at %g with %d themes waiting", got, len(s.mixer.themes))
	}
}

// BenchmarkMix mixes 64 ms at a time, and reports what share of that it took.
func BenchmarkMix(b *testing.B) {
	for _, c := range []struct {
		name      string
		theme     Theme
		intensity int
		sounds    []string
		fresh     bool // every sound is synthesized as it plays
	}{
		{"calm", Glacier, 0, nil, false},
		{"boss", Boss, 2, nil, false},
		{"boss+24_voices", Boss, 2, din, false},
		{"boss+24_new_voices", Boss, 2, din, true},
	} {
		b.Run(c.name, func(b *testing.B) {
			const chunk = 64 * ms
			s := offline()
			s.SetTheme(c.theme)
			s.mixer.setIntensity(c.intensity)
			for b.Loop() {
				if c.fresh {
					s.mixer.voices = newVoices()
				}
				for _, name := range c.sounds {
					s.mixer.play(name, centre)
				}
				for range chunk / blockTime {
					s.mixer.next()
				}
			}
			b.ReportMetric(100*float64(b.Elapsed())/float64(time.Duration(b.N)*chunk), "%core")
		})
	}
}
