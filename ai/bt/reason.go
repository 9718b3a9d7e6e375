package bt

import (
	"fmt"
	"hash/fnv"
	"regexp"
	"strings"
	"sync"
)

// A Reason says why a leaf failed or what a service did. It is an id, up to two
// numbers and a name, so reporting one is nearly free; it becomes text only in
// String. The zero Reason is no reason.
type Reason struct {
	id   uint64
	x, y float64
	name string
}

type reasonFormat struct {
	text  string
	verbs []byte // in order: 'f' for a number, 'd' for a whole number, 's' for the name
}

// reasonFormats maps each reason's id to its reasonFormat.
var reasonFormats sync.Map

// NewReason declares a reason, usually at package level. The format is fmt's, with
// at most two verbs for the numbers of With, and %s or %q for the name of Named:
// "%s is %.1f tiles away". A percent sign that starts no such verb stands for itself.
//
// Its id is a hash of the format, so rewording it makes it another reason.
func NewReason(format string) Reason {
	h := fnv.New64a()
	h.Write([]byte(format))
	return NewReasonWithID(h.Sum64(), format)
}

// NewReasonWithID is NewReason for a reason whose text may change. A saved Brain
// holds only the id, so rewording or translating the text changes no saved state.
// The id is any number but 0 that no other reason has. To keep the saves made
// with a NewReason, pass its ID.
func NewReasonWithID(id uint64, format string) Reason {
	parsed := parseReasonFormat(format)
	if len(parsed.verbs)-strings.Count(string(parsed.verbs), "s") > 2 {
		panic(fmt.Sprintf("bt: reason %q has more than two numbers", format))
	}
	if id == 0 {
		panic(fmt.Sprintf("bt: reason %q has the id 0, which means no reason", format))
	}
	reasonFormats.Store(id, parsed)
	return Reason{id: id}
}

// percentSign matches "%%", a verb with its flags, or else a lone percent sign.
var percentSign = regexp.MustCompile(`%(%|[-+#\d.\[\]]*[eEfFgGvdxXobcsq]| [\d.]+[eEfFgG])?`)

func parseReasonFormat(format string) (parsed reasonFormat) {
	parsed.text = percentSign.ReplaceAllStringFunc(format, func(verb string) string {
		switch verb[len(verb)-1] {
		case '%':
			return "%%"
		case 's', 'q':
			parsed.verbs = append(parsed.verbs, 's')
		case 'd', 'x', 'X', 'o', 'b', 'c':
			parsed.verbs = append(parsed.verbs, 'd')
		default:
			parsed.verbs = append(parsed.verbs, 'f')
		}
		return verb
	})
	return parsed
}

// ID returns the number that stands for the reason in saved state, or 0 for no reason.
func (r Reason) ID() uint64 { return r.id }

// With returns the reason with its one or two numbers filled in.
func (r Reason) With(x float64, y ...float64) Reason {
	r.x, r.y = x, 0
	if len(y) > 0 {
		r.y = y[0]
	}
	return r
}

// Named returns the reason with its name filled in.
func (r Reason) Named(name string) Reason {
	r.name = name
	return r
}

// Is reports whether both are the same reason, whatever their numbers and names.
func (r Reason) Is(other Reason) bool { return r.id == other.id }

// IsZero reports whether there is no reason.
func (r Reason) IsZero() bool { return r.id == 0 }

// String returns the text, or "" for no reason.
func (r Reason) String() string {
	found, ok := reasonFormats.Load(r.id)
	if !ok {
		return ""
	}
	return r.fill(found.(reasonFormat))
}

// Format returns the text with its verbs not filled in, or "" for no reason.
func (r Reason) Format() string {
	found, _ := reasonFormats.Load(r.id)
	format, _ := found.(reasonFormat)
	return format.text
}

// StringAs is String with another format, such as one that another program declared.
func (r Reason) StringAs(format string) string { return r.fill(parseReasonFormat(format)) }

// Numbers returns what With was given.
func (r Reason) Numbers() (x, y float64) { return r.x, r.y }

func (r Reason) fill(format reasonFormat) string {
	numbers := []float64{r.x, r.y}
	args := make([]any, len(format.verbs))
	for i, verb := range format.verbs {
		switch verb {
		case 's':
			args[i] = r.name
			continue
		case 'd':
			args[i] = int64(numbers[0])
		default:
			args[i] = numbers[0]
		}
		numbers = append(numbers[1:], 0)
	}
	return fmt.Sprintf(format.text, args...)
}

// MarshalText writes the reason as its String.
func (r Reason) MarshalText() ([]byte, error) { return []byte(r.String()), nil }
