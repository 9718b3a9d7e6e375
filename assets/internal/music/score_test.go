package music

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func (c chord) has(pitch int) bool {
	return slices.Contains(c.intervals, pitchAbove(c.root, pitch)-c.root)
}

func TestNotesAreInKeyAndLongOnesInTheChord(t *testing.T) {
	for _, s := range Scores {
		var scale chord
		for name := range strings.FieldsSeq(s.scale) {
			class, _, _ := pitchClass(name)
			scale.intervals = append(scale.intervals, class)
		}
		h, err := s.harmony()
		if err != nil {
			t.Fatalf("%s: %v", s.Name, err)
		}
		for i := range s.parts {
			notes, err := s.notes(&s.parts[i])
			if err != nil || len(notes) == 0 {
				t.Fatalf("%s, part %d: %d notes, error %v", s.Name, i+1, len(notes), err)
			}
			for _, n := range notes {
				if n.pitch == 0 || h.at(n.at).has(n.pitch) {
					continue
				}
				if !scale.has(n.pitch) {
					t.Errorf("%s, part %d, bar %d: note %d is out of key", s.Name, i+1, int(n.at)+1, n.pitch)
				} else if n.length > .4 {
					t.Errorf("%s, part %d, bar %d: note %d is held against the chord",
						s.Name, i+1, int(n.at)+1, n.pitch)
				}
			}
		}
	}
}

// A word too many or too few would silently turn a bar into quintuplets.
func TestEveryBarFitsItsMetre(t *testing.T) {
	for _, s := range Scores {
		for i, p := range s.parts {
			for bar, text := range bars(p.notes) {
				n := len(strings.Fields(text))
				triplets := s == &furnace && n == 12
				if n == 0 || int(s.beats*4)%n != 0 && !triplets {
					t.Errorf("%s, part %d, bar %d has %d words", s.Name, i+1, bar+1, n)
				}
			}
		}
	}
}

func TestThemesLastFortySeconds(t *testing.T) {
	for _, s := range Scores {
		if s.Seconds() < 40 {
			t.Errorf("%s repeats after %.0f s", s.Name, s.Seconds())
		}
	}
}

func TestNotation(t *testing.T) {
	s := Score{chords: "Am | F C"}
	got, err := s.notes(&part{low: "C3", notes: "C#4 - . 10 | * o"})
	want := []note{
		{0, .5, 61, 1}, {.75, .25, 72, .875},
		{1, .5, 53, 1}, {1, .5, 57, 1}, {1, .5, 48, 1}, {1.5, .5, 0, .45},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestMistakesInAScoreAreNamed(t *testing.T) {
	for _, c := range []struct{ chords, notes, want string }{
		{"C | G", "C4 | H4", `bar 2: "H4" is no note`},
		{"C | Gx", "C4", `bar 2: "Gx" is no chord`},
		{"C | G | C", "C4 | D4", "2 bars don't fit into 3"},
	} {
		s := Score{chords: c.chords}
		_, err := s.notes(&part{notes: c.notes})
		if err == nil || err.Error() != c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}
