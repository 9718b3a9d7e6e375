package music

import (
	"math"
	"os"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/assets/internal/synth"
	"github.com/rimefall/rimefall/assets/internal/synth/meter"
)

// listen returns the next seconds of one side.
func listen(p *Player, seconds float64) []float32 {
	frames := make([][2]float32, int(seconds*synth.Rate))
	p.Read(frames)
	left := make([]float32, len(frames))
	for i, f := range frames {
		left[i] = f[0]
	}
	return left
}

func TestThemesAreCleanAndGrowWithIntensity(t *testing.T) {
	scores := Scores
	if os.Getenv("CI") != "true" && os.Getenv("RIMEFALL_SLOW_TESTS") != "true" {
		scores = []*Score{&ending} // playing all of them takes ten seconds
	}
	for _, s := range scores {
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			quieter := math.Inf(-1)
			for intensity := range s.Intensities() {
				p := NewPlayer(s)
				p.SetIntensity(intensity)
				samples := listen(p, s.Seconds()+2)
				loudness := meter.Loudness(samples, s.Seconds())
				if !(loudness > -31 && loudness < -23 && loudness > quieter+.5) {
					t.Errorf("intensity %d is %.1f dB loud, after %.1f", intensity, loudness, quieter)
				}
				quieter = loudness
				peak, offset := meter.Peak(samples), meter.Offset(samples)
				if peak > -3 || math.Abs(offset) > 1e-3 {
					t.Errorf("intensity %d peaks at %.1f dB with a DC offset of %g", intensity, peak, offset)
				}
				for second := range len(samples) / synth.Rate {
					got := meter.Loudness(samples[second*synth.Rate:][:synth.Rate], 1)
					if got < loudness-12 {
						t.Errorf("intensity %d drops to %.0f dB at %d s", intensity, got, second)
					}
				}
			}
		})
	}
}

// hum is a score of low sines. They move so little from one sample to the next
// that any click stands out, and they ring on over the end of the loop.
func hum() *Score {
	tone := instrument{.3, .3, func(hz, seconds float64) synth.Patch { return sine(hz).Env(.05, 1).Hold(seconds) }}
	return &Score{tempo: 120, beats: 4, hall: 1, chords: "Am", parts: []part{
		{tone, calm, -12, 0, "", "A2 E2"},
		{tone, combat, -12, 0, "", "C3"},
	}}
}

func largestStep(samples []float32) (step float32) {
	for i := range samples[1:] {
		step = max(step, samples[i+1]-samples[i], samples[i]-samples[i+1])
	}
	return step
}

func TestLoopsAndLayerFadesDoNotClick(t *testing.T) {
	p := NewPlayer(hum())
	samples := listen(p, 4.3)
	for i, seconds := range []float64{2.7, .11, .37, 3, 3} {
		p.SetIntensity(2 - i%2*2)
		samples = append(samples, listen(p, seconds)...)
	}
	step, peak := largestStep(samples), slices.Max(samples)
	if peak < .2 || step > .03*peak {
		t.Errorf("a jump of %g in a hum that peaks at %g", step, peak)
	}
}

func TestAThemeRepeatsExactly(t *testing.T) {
	p := NewPlayer(hum())
	listen(p, 6)
	first := listen(p, 2)
	second := listen(p, 2)
	for i := range first {
		if math.Abs(float64(first[i]-second[i])) > .001 {
			t.Fatalf("sample %d is %g, then %g", i, first[i], second[i])
		}
	}
}

func TestLayersComeAndGo(t *testing.T) {
	p := NewPlayer(hum())
	combatNote := func() float64 {
		spectrum := meter.Spectrum(listen(p, 8), 15*synth.Rate/2)
		return spectrum[9] / spectrum[5] // near C3, beside E2
	}
	before := combatNote()
	p.SetIntensity(2)
	during := combatNote()
	p.SetIntensity(0)
	after := combatNote()
	if before > .1 || during < 100 || after > .1 {
		t.Errorf("the combat part's share went %.2g, %.2g, %.2g", before, during, after)
	}
}
