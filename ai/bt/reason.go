package bt

import (
	"fmt"
	"hash/fnv"
	"strings"
	"sync"
)

// A Reason says why a leaf failed or what a service did. It is an id and up to
// two numbers, so reporting one is nearly free; it becomes text only in String.
// The zero Reason is no reason.
type Reason struct {
	code uint64
	x, y float64
}

type reasonFormat struct {
	text    string
	numbers int
}

// reasonFormats maps each reason's id to its reasonFormat.
var reasonFormats sync.Map

// NewReason declares a reason, usually at package level. The format is fmt's,
// with at most two verbs, both for floats: "%.1f tiles, range %.0f".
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
	numbers := strings.Count(strings.ReplaceAll(format, "%%", ""), "%")
	if numbers > 2 {
		panic(fmt.Sprintf("bt: reason %q has more than two numbers", format))
	}
	if id == 0 {
		panic(fmt.Sprintf("bt: reason %q has the id 0, which means no reason", format))
	}
	reasonFormats.Store(id, reasonFormat{format, numbers})
	return Reason{code: id}
}

// ID returns the number that stands for the reason in saved state, or 0 for no reason.
func (r Reason) ID() uint64 { return r.code }

// With returns the reason with its one or two numbers filled in.
func (r Reason) With(x float64, y ...float64) Reason {
	r.x, r.y = x, 0
	if len(y) > 0 {
		r.y = y[0]
	}
	return r
}

// Is reports whether both are the same reason, whatever their numbers.
func (r Reason) Is(other Reason) bool { return r.code == other.code }

// IsZero reports whether there is no reason.
func (r Reason) IsZero() bool { return r.code == 0 }

// String returns the text, or "" for no reason.
func (r Reason) String() string {
	found, ok := reasonFormats.Load(r.code)
	if !ok {
		return ""
	}
	format := found.(reasonFormat)
	return fmt.Sprintf(format.text, []any{r.x, r.y}[:format.numbers]...)
}

// MarshalText writes the reason as its String.
func (r Reason) MarshalText() ([]byte, error) { return []byte(r.String()), nil }
