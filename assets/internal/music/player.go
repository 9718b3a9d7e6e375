package music

import (
	"fmt"
	"math"

	"github.com/rimefall/rimefall/assets/internal/synth"
)

// Layers come in quickly, as danger does, and leave slowly. In seconds.
const (
	fadeIn  = .5
	fadeOut = 2.5
)

// Player plays a score for ever. It synthesizes each note as it sounds, so a
// theme costs no time to load, and its last notes ring on over its first.
type Player struct {
	tracks      []track
	blocksInBar float64
	loop, block int // the theme's length and the place in it, in blocks
	started     bool
	layer       layers
	echo        echo
	reverb      *synth.Reverb
	centre      [2]synth.DCBlocker
	left, right synth.Block
	unread      int // frames at the end of left and right
}

// track is a part being played.
type track struct {
	*part
	notes       []note
	next        int
	patches     map[noteKey]synth.Patch
	voices      synth.Voices
	presence    float64 // from 0 to 1, as its layer fades
	left, right float32
}

// noteKey is all that an instrument needs to know of a note.
type noteKey struct {
	pitch  int
	length float64
}

// NewPlayer starts s at its first bar. The scores are part of the program, so
// a mistake in one panics.
func NewPlayer(s *Score) *Player {
	p := &Player{
		blocksInBar: s.barSeconds() / synth.BlockTime,
		loop:        int(math.Round(s.Seconds() / synth.BlockTime)),
		layer:       calm,
		echo:        newEcho(.75 * 60 / s.tempo),
		reverb:      synth.NewReverb(s.hall),
	}
	for i := range s.parts {
		part := &s.parts[i]
		notes, err := s.notes(part)
		if err != nil {
			panic(fmt.Sprintf("music: %s, part %d: %v", s.Name, i+1, err))
		}
		right, left := math.Sincos((part.pan + 1) * math.Pi / 4)
		p.tracks = append(p.tracks, track{
			part: part, notes: notes, patches: map[noteKey]synth.Patch{},
			left: float32(left * math.Sqrt2), right: float32(right * math.Sqrt2),
		})
	}
	return p
}

// SetIntensity fades over to the parts of an intensity.
func (p *Player) SetIntensity(intensity int) { p.layer = 1 << max(0, min(intensity, intensities-1)) }

// Read fills frames with the left and right samples that come next.
func (p *Player) Read(frames [][2]float32) {
	for i := range frames {
		if p.unread == 0 {
			p.render()
			p.unread = len(p.left)
		}
		at := len(p.left) - p.unread
		frames[i] = [2]float32{p.left[at], p.right[at]}
		p.unread--
	}
}

func (p *Player) render() {
	var toEcho, toReverb synth.Block
	p.left = synth.Block{}
	p.right = synth.Block{}
	for i := range p.tracks {
		t := &p.tracks[i]
		from, to := p.fade(t)
		p.startNotes(t)
		if t.voices.Idle() {
			continue
		}
		var b synth.Block
		t.voices.Add(&b)
		gain := from
		step := (to - from) / float32(len(b))
		echo := t.instrument.echo
		reverb := t.instrument.reverb
		for i, x := range &b {
			x *= gain
			gain += step
			p.left[i] += x * t.left
			p.right[i] += x * t.right
			toEcho[i] += x * echo
			toReverb[i] += x * reverb
		}
	}
	p.centre[0].Apply(&p.left)
	p.centre[1].Apply(&p.right)
	p.echo.add(&toEcho, &p.left, &p.right)
	p.reverb.Add(&toReverb, &p.left, &p.right)

	p.started = true
	p.block++
	if p.block == p.loop {
		p.block = 0
		for i := range p.tracks {
			p.tracks[i].next = 0
		}
	}
}

// fade moves a track one block towards being heard or not, and returns its gain
// at both ends of the block.
func (p *Player) fade(t *track) (from, to float32) {
	from = float32(t.presence)
	heard := t.layers&p.layer != 0
	switch {
	case heard && !p.started:
		from = 1
		t.presence = 1
	case heard:
		t.presence = min(1, t.presence+synth.BlockTime/fadeIn)
	default:
		t.presence = max(0, t.presence-synth.BlockTime/fadeOut)
	}
	return from, float32(t.presence)
}

func (p *Player) startNotes(t *track) {
	for ; t.next < len(t.notes) && int(t.notes[t.next].at*p.blocksInBar) <= p.block; t.next++ {
		if t.presence == 0 {
			continue
		}
		n := t.notes[t.next]
		key := noteKey{n.pitch, n.length}
		if t.patches[key] == nil {
			seconds := n.length * p.blocksInBar * synth.BlockTime
			t.patches[key] = t.instrument.play(synth.Hz(n.pitch), seconds).Gain(synth.Amplitude(t.level))
		}
		t.voices.Play(t.patches[key], n.velocity)
	}
}

// echo repeats in time with the music, left and right in turn, ever duller.
type echo struct {
	left, right synth.Delay
	dulled      float32
}

func newEcho(seconds float64) echo {
	return echo{left: synth.NewDelay(seconds), right: synth.NewDelay(seconds)}
}

func (e *echo) add(in, left, right *synth.Block) {
	const feedback, brightness = .55, .45
	for i, x := range in {
		l := e.left.Oldest()
		r := e.right.Oldest()
		// The tiny constant keeps a silent echo from decaying into slow denormal numbers.
		e.dulled += (x + r*feedback + 1e-15 - e.dulled) * brightness
		e.left.Push(e.dulled)
		e.right.Push(l * feedback)
		left[i] += l
		right[i] += r
	}
}
