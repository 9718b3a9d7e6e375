package synth

import "math"

// Reverb is a room: eight delay lines that feed one another and lose their
// highs on every trip.
type Reverb struct {
	diffusers [3]Delay
	lines     [8]reverbLine
	rumble    float32
}

type reverbLine struct {
	Delay
	feedback, damped float32
}

// Lengths in samples. They are prime, so that echoes don't pile up on one pitch.
var (
	diffuserLengths = [...]int{113, 271, 389}
	lineLengths     = [...]int{853, 1063, 1279, 1493, 1741, 1993, 2269, 2591}
)

// NewReverb returns a room in which a sound takes decay to fall by 60 dB.
func NewReverb(decay float64) *Reverb {
	r := new(Reverb)
	for i, n := range diffuserLengths {
		r.diffusers[i].samples = make([]float32, n)
	}
	for i, n := range lineLengths {
		r.lines[i].samples = make([]float32, n)
		r.lines[i].feedback = float32(decayCurve(float64(n) / Rate / decay))
	}
	return r
}

// Add adds the room's answer to in to left and right.
func (r *Reverb) Add(in, left, right *Block) {
	const (
		lowCut     = 2 * math.Pi * 250 / Rate // bass in a reverb is mud
		diffusion  = .6
		brightness = .7
	)
	for i, x := range in {
		r.rumble = flushDenormal(r.rumble + (x-r.rumble)*lowCut)
		x -= r.rumble
		for d := range r.diffusers {
			old := r.diffusers[d].Oldest()
			x += old * diffusion
			r.diffusers[d].Push(x)
			x = old - x*diffusion
		}
		var sum float32
		for n := range r.lines {
			l := &r.lines[n]
			l.damped += (l.Oldest()*l.feedback - l.damped) * brightness
			sum += l.damped
		}
		l := &r.lines
		left[i] += (l[0].damped - l[2].damped + l[5].damped - l[7].damped) / 2
		right[i] += (l[1].damped - l[3].damped + l[4].damped - l[6].damped) / 2
		// Taking twice the mean from each line mixes them all and keeps their energy.
		x -= sum * 2 / float32(len(l))
		for n := range l {
			l[n].Push(l[n].damped + x)
		}
	}
}

// Delay gives back what it was given a fixed time ago.
type Delay struct {
	samples []float32
	next    int
}

// NewDelay returns a Delay of t seconds.
func NewDelay(t float64) Delay { return Delay{samples: make([]float32, int(t*Rate))} }

// Oldest returns the sample that the next Push replaces.
func (d *Delay) Oldest() float32 { return d.samples[d.next] }

// Push stores a sample.
func (d *Delay) Push(x float32) {
	d.samples[d.next] = flushDenormal(x)
	d.next++
	if d.next == len(d.samples) {
		d.next = 0
	}
}
