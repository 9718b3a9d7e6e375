package synth_test

import (
	"math"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/assets/internal/synth"
	"github.com/rimefall/rimefall/assets/internal/synth/meter"
)

func render(p synth.Patch) (samples []float32) {
	var voices synth.Voices
	for voices.Play(p, 1); !voices.Idle(); {
		var b synth.Block
		voices.Add(&b)
		samples = append(samples, b[:]...)
	}
	return samples
}

const binHz = float64(synth.Rate) / meter.Size

func TestTonesAreInTuneAndDoNotAlias(t *testing.T) {
	waves := map[string]func(float64) synth.Patch{
		"sine": synth.Sine, "triangle": synth.Triangle, "square": synth.Square, "saw": synth.Saw,
		"heavy FM": func(hz float64) synth.Patch { return synth.Sine(hz).FM(1, 30, 1000) },
	}
	for name, wave := range waves {
		for _, hz := range []float64{440, 1234, 3100, 6001} {
			var onHarmonics, between float64
			for bin, power := range meter.Spectrum(render(wave(hz).Hold(.3)), synth.Rate/10) {
				if math.Abs(math.Remainder(float64(bin)*binHz, hz)) < 5*binHz {
					onHarmonics += power
				} else {
					between += power
				}
			}
			if stray := 10 * math.Log10(between/onHarmonics); !(stray < -45) {
				t.Errorf("%s at %v Hz: %.0f dB lies between its harmonics", name, hz, stray)
			}
		}
	}
}

func TestNoiseIsAsLoudThroughAnyFilter(t *testing.T) {
	for name, p := range map[string]synth.Patch{
		"none": synth.Noise(), "low": synth.Noise().Low(200, .7), "ringing": synth.Noise().Low(3000, 4),
		"narrow": synth.Noise().Band(900, 8), "high": synth.Noise().Band(9000, 1),
	} {
		var power float64
		for _, x := range render(p.Hold(2))[:2*synth.Rate] {
			power += float64(x*x) / (2 * synth.Rate)
		}
		if power < .27 || power > .4 {
			t.Errorf("filter %s: power %.2f, want about a third", name, power)
		}
	}
}

func TestAClipIsSynthesizedOnlyAsFarAsItIsPlayed(t *testing.T) {
	p := synth.Mix(synth.Saw(200).Env(0, 1), synth.Noise().At(.2))
	room := synth.Room{Wet: .2, Decay: 1}
	whole := synth.NewClip(p, room)
	sliced := synth.NewClip(p, room)
	for n := 0; n < sliced.Len(); n += 77 {
		if got := len(sliced.Samples(n)); got < n || got >= n+len(synth.Block{}) {
			t.Fatalf("asked for %d samples and it made %d", n, got)
		}
	}
	if !slices.Equal(sliced.Samples(math.MaxInt), whole.Samples(math.MaxInt)) {
		t.Error("made in slices, it differs from the clip made at once")
	}
}

func TestReverbDiesAwayInItsTime(t *testing.T) {
	samples := synth.NewClip(synth.Mix(synth.Noise().Low(1000, .7).Env(0, .05), synth.Sine(100).Gain(0).At(2)),
		synth.Room{Wet: 1, Decay: 2}).Samples(math.MaxInt)
	early := meter.Loudness(samples[synth.Rate/4:], .2)
	late := meter.Loudness(samples[synth.Rate*5/4:], .2)
	if fall := early - late; fall < 27 || fall > 38 {
		t.Errorf("it fell by %.0f dB in half its time, want about 30", fall)
	}
}
