package music

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// word is a word of a score with its place, in bars.
type word struct {
	text       string
	at, length float64
}

// note is one thing to play.
type note struct {
	at, length float64 // in bars
	pitch      int     // a MIDI note, or 0 for a drum
	velocity   float64
}

func bars(text string) []string {
	return strings.Split(strings.TrimSuffix(strings.TrimSpace(text), "|"), "|")
}

// parseWords lays text out over count bars, with ties joined and rests left out.
func parseWords(text string, count int) ([]word, error) {
	written := bars(text)
	if count%len(written) != 0 {
		return nil, fmt.Errorf("%d bars don't fit into %d", len(written), count)
	}
	var all []word
	for bar := range count {
		texts := strings.Fields(written[bar%len(written)])
		for i, text := range texts {
			length := 1 / float64(len(texts))
			if text == "-" && len(all) > 0 {
				all[len(all)-1].length += length
				continue
			}
			all = append(all, word{text, float64(bar) + float64(i)/float64(len(texts)), length})
		}
	}
	return slices.DeleteFunc(all, func(w word) bool { return w.text == "." }), nil
}

// pitchClass reads the note name that text starts with; C is 0.
func pitchClass(text string) (class int, rest string, ok bool) {
	if text == "" || text[0] < 'A' || text[0] > 'G' {
		return 0, text, false
	}
	class = strings.IndexByte("C D EF G A B", text[0])
	rest = text[1:]
	if after, sharp := strings.CutPrefix(rest, "#"); sharp {
		return class + 1, after, true
	}
	if after, flat := strings.CutPrefix(rest, "b"); flat {
		return class - 1, after, true
	}
	return class, rest, true
}

func pitch(text string) (int, error) {
	class, rest, ok := pitchClass(text)
	octave, err := strconv.Atoi(rest)
	if !ok || err != nil {
		return 0, fmt.Errorf("%q is no note", text)
	}
	return 12*(octave+1) + class, nil
}

type chord struct {
	at        float64
	root      int
	intervals []int // semitones above the root
}

var chordKinds = map[string][]int{
	"": {0, 4, 7}, "m": {0, 3, 7}, "sus4": {0, 5, 7}, "m7": {0, 3, 7, 10}, "maj7": {0, 4, 7, 11},
}

// degrees counts chord tones up from the root.
var degrees = []string{"1", "3", "5", "8", "10", "12", "15"}

type harmony []chord

func (s *Score) harmony() (harmony, error) {
	names, err := parseWords(s.chords, len(bars(s.chords)))
	var h harmony
	for _, name := range names {
		root, kind, ok := pitchClass(name.text)
		if !ok || chordKinds[kind] == nil {
			return nil, fmt.Errorf("bar %d: %q is no chord", int(name.at)+1, name.text)
		}
		h = append(h, chord{name.at, root, chordKinds[kind]})
	}
	return h, err
}

func (h harmony) at(bar float64) chord {
	i := len(h) - 1
	for h[i].at > bar {
		i--
	}
	return h[i]
}

// pitchAbove returns the lowest pitch of a class that is not below low.
func pitchAbove(low, class int) int { return low + ((class-low)%12+12)%12 }

// pitches returns what a word of the part stands for over the chord c.
func (p *part) pitches(text string, c chord) ([]int, error) {
	if text == "x" || text == "o" {
		return []int{0}, nil
	}
	degree := slices.Index(degrees, text)
	if degree < 0 && text != "*" {
		written, err := pitch(text)
		return []int{written}, err
	}
	low, err := pitch(p.low)
	if degree >= 0 {
		return []int{pitchAbove(low, c.root) + c.intervals[degree%3] + 12*(degree/3)}, err
	}
	// Folding every chord into one octave makes its voices move by small steps.
	var all []int
	for _, interval := range c.intervals {
		all = append(all, pitchAbove(low, c.root+interval))
	}
	return all, err
}

// notes reads a part, in order of time.
func (s *Score) notes(p *part) ([]note, error) {
	h, err := s.harmony()
	if err != nil {
		return nil, err
	}
	written, err := parseWords(p.notes, len(bars(s.chords)))
	var notes []note
	for _, w := range written {
		pitches, err := p.pitches(w.text, h.at(w.at))
		if err != nil {
			return nil, fmt.Errorf("bar %d: %w", int(w.at)+1, err)
		}
		for _, pitch := range pitches {
			notes = append(notes, note{w.at, w.length, pitch, velocity(w)})
		}
	}
	return notes, err
}

// velocity leans on the first beat of a bar and on long notes, as a player would.
func velocity(w word) float64 {
	switch {
	case w.text == "o":
		return .45
	case w.text == "x" || w.at == float64(int(w.at)):
		return 1
	default:
		return min(1, .75+w.length/2)
	}
}
