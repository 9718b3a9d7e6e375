// Package music holds the game's themes as scores, and plays them.
//
// A score is text. Bars end with "|", and the words in a bar share its time
// equally, so four words are crotchets in 4/4 and sixteen are semiquavers:
//
//	F#5 Bb4       a note; C4 is middle C
//	1 3 5 8 10 12 a degree of the chord that is sounding
//	*             the whole chord
//	x o           a hard and a soft drum stroke
//	-             the note before goes on
//	.             a rest
//
// A part that is shorter than its theme repeats.
package music

// Score is a theme that loops.
type Score struct {
	Name   string
	tempo  float64 // beats a minute
	beats  float64 // in a bar
	scale  string  // the notes of its key
	chords string  // in bars, like a part; their number is the theme's length
	hall   float64 // seconds of reverberation
	parts  []part
}

// part is what one instrument plays.
type part struct {
	instrument instrument
	layers     layers
	level      float64 // decibels
	pan        float64 // -1 is left and 1 is right
	low        string  // chords are played in the octave above this note
	notes      string
}

// layers is the set of intensities at which a part is heard.
type layers uint8

// For the boss, the three intensities are its phases.
const (
	calm layers = 1 << iota
	searched
	combat

	always = calm | searched | combat
)

const intensities = 3

// Intensities is the number of different ways in which the theme can sound.
func (s *Score) Intensities() int {
	for _, p := range s.parts {
		if p.layers != always {
			return intensities
		}
	}
	return 1
}

// Scores lists every theme.
var Scores = []*Score{&title, &glacier, &works, &furnace, &boss, &ending}

// Seconds is how long the theme plays before it repeats.
func (s *Score) Seconds() float64 { return float64(len(bars(s.chords))) * s.barSeconds() }

func (s *Score) barSeconds() float64 { return s.beats * 60 / s.tempo }
