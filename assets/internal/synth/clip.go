package synth

// Room is the reverberation that is baked into a Clip.
type Room struct {
	Wet   float64 // its amplitude beside the dry sound
	Decay float64
}

// Clip is a patch that is synthesized only as far as it has been played, and
// kept for the next time.
type Clip struct {
	voices  Voices
	reverb  *Reverb
	room    Room
	centre  DCBlocker
	samples []float32
	length  int
}

// NewClip prepares p, and synthesizes nothing yet.
func NewClip(p Patch, room Room) *Clip {
	// Both the patch and the room are far down well before their time is up.
	seconds := max(p.Length(), .7*(p.Length()+room.Decay)) + 2*fadeOut
	c := &Clip{room: room, length: int(seconds/BlockTime) * len(Block{})}
	c.voices.Play(p, 1)
	return c
}

// Len is the number of samples in the whole clip.
func (c *Clip) Len() int { return c.length }

// Samples returns at least the first n samples, or all if there are fewer.
func (c *Clip) Samples(n int) []float32 {
	for len(c.samples) < min(n, c.length) {
		c.extend()
	}
	return c.samples
}

const fadeOut = .01

func (c *Clip) extend() {
	if c.samples == nil {
		c.samples = make([]float32, 0, c.length)
		if c.room.Wet > 0 {
			c.reverb = NewReverb(c.room.Decay)
		}
	}
	var dry, wet, unused Block
	c.voices.Add(&dry)
	c.centre.Apply(&dry)
	if c.reverb != nil {
		c.reverb.Add(&dry, &wet, &unused)
	}
	for i, x := range &dry {
		x += wet[i] * float32(c.room.Wet)
		left := float32(c.length - 1 - len(c.samples))
		c.samples = append(c.samples, x*min(1, left/(fadeOut*Rate)))
	}
	if len(c.samples) == c.length {
		c.reverb = nil
		c.voices = Voices{}
	}
}
