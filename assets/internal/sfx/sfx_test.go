package sfx

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rimefall/rimefall/assets/internal/synth"
	"github.com/rimefall/rimefall/assets/internal/synth/meter"
)

var rendered = sync.OnceValue(func() map[string][]float32 {
	all := map[string][]float32{}
	for _, e := range Effects {
		all[e.Name] = e.Clip().Samples(math.MaxInt)
	}
	return all
})

func TestEveryEffectIsClean(t *testing.T) {
	for _, e := range Effects {
		samples := rendered()[e.Name]
		peak := meter.Peak(samples)
		if !(peak < -1) {
			t.Errorf("%s peaks at %.1f dB", e.Name, peak)
		}
		got := meter.Loudness(samples, Window)
		if !(math.Abs(got-float64(e.Loudness)) < 1) {
			t.Errorf("%s is %.1f dB loud, want %v: correct its trim", e.Name, got, e.Loudness)
		}
		if offset := meter.Offset(samples); math.Abs(offset) > 1e-4 {
			t.Errorf("%s has a DC offset of %g", e.Name, offset)
		}
		if samples[0] != 0 || samples[len(samples)-1] != 0 {
			t.Errorf("%s starts at %g and ends at %g, which clicks", e.Name, samples[0], samples[len(samples)-1])
		}
		if tail := meter.Peak(samples[len(samples)-synth.Rate/50:]); tail > peak-38 {
			t.Errorf("%s is cut off only %.0f dB below its peak", e.Name, peak-tail)
		}
	}
}

func TestHitsAreHeardAtOnce(t *testing.T) {
	for _, name := range []string{"frost_bolt", "lance", "nova", "hurt",
		"hit_enemy", "hit_ice", "shatter_1", "death_small", "slam"} {
		samples := rendered()[name]
		if gap := meter.Peak(samples) - meter.Peak(samples[:synth.Rate/200]); gap > 6 {
			t.Errorf("%s is still %.0f dB below its peak after 5 ms", name, gap)
		}
	}
}

func TestStacksAndChainsRise(t *testing.T) {
	for prefix, count := range map[string]int{"chill": 3, "shatter": 8} {
		var last float64
		for i := 1; i <= count; i++ {
			// What rings on after the crack is the note.
			spectrum := meter.Spectrum(rendered()[fmt.Sprintf("%s_%d", prefix, i)], synth.Rate/8)
			hz := float64(slices.Index(spectrum, slices.Max(spectrum))) * synth.Rate / meter.Size
			if hz < last*1.1 {
				t.Errorf("%s %d rings at %.0f Hz, after %.0f", prefix, i, hz, last)
			}
			last = hz
		}
	}
}

// picture is a coarse spectrogram: decibels below the loudest cell, down to 35,
// in half-octave bands every 32 ms of the first second.
type picture [32][14]float64

func pictureOf(samples []float32) (p picture) {
	var loudest float64
	for column := range p {
		for bin, power := range meter.Spectrum(samples, column*meter.Size/2) {
			if bin >= 8 {
				cell := &p[column][int(2*math.Log2(float64(bin)/8))]
				*cell += power
				loudest = max(loudest, *cell)
			}
		}
	}
	for column := range p {
		for band, power := range p[column] {
			p[column][band] = max(-35, 10*math.Log10(power/loudest))
		}
	}
	return p
}

// distance is the mean difference, in decibels, of the cells in which either has sound.
func distance(a, b *picture) float64 {
	var sum, cells float64
	for column := range a {
		for band := range a[column] {
			x, y := a[column][band], b[column][band]
			if max(x, y) > -35 {
				sum += math.Abs(x - y)
				cells++
			}
		}
	}
	return sum / cells
}

func TestNoTwoEffectsAreAlike(t *testing.T) {
	pictures := make([]picture, len(Effects))
	for i, a := range Effects {
		pictures[i] = pictureOf(rendered()[a.Name])
		for j, b := range Effects[:i] {
			// The links of a chain, and the two feet, are one sound at different pitches.
			family := a.Name[:min(5, len(a.Name))]
			if (family == "shatt" || family == "step_") && strings.HasPrefix(b.Name, family) {
				continue
			}
			if d := distance(&pictures[i], &pictures[j]); d < 5 {
				t.Errorf("%s and %s differ by only %.1f dB", a.Name, b.Name, d)
			}
		}
	}
}
