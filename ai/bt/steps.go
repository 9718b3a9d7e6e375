package bt

import (
	"iter"
	"math"
)

// These kinds occur only in Steps. A listener of Watch never gets them.
const (
	Scored   EventKind = Served + 1 + iota // a utility selector has scored its child Node
	Reported                               // a service's status has changed outside its tick
)

// A Step is an Event with the details that only a Trace has.
type Step struct {
	Event
	Why    Reason  // for Served and Reported, the detail of the status
	Number float64 // for Scored the score, and for Served and Reported the progress
}

// Steps is a list of Step in a few bytes each. Equal lists have equal bytes, and the
// encoding never changes, so they may be compared and stored.
type Steps []byte

// A step starts with its node in two bytes, its kind, and its status with these
// flags. What follows depends on those.
const (
	stepHeadSize = 4
	statusMask   = 0x0f
	hasReason    = 0x80
)

// A reason starts with these flags and its id.
const (
	hasX = 1 << iota
	hasY
	hasName
)

func stepHead(kind EventKind, node uint16, status Status) uint32 {
	return uint32(node) | uint32(kind)<<16 | uint32(status)<<24
}

// Append returns the list with one more step.
func (s Steps) Append(step Step) Steps {
	s = s.appendWithReason(stepHead(step.Kind, uint16(step.Node), step.Status), &step.Reason)
	switch {
	case step.Kind == Served || step.Kind == Reported:
		return s.appendServiceDetails(step.Service, &step.Why, step.Number)
	case step.Kind > Served:
		return le.AppendUint64(s, math.Float64bits(step.Number))
	}
	return s
}

func (s Steps) appendServiceDetails(service int, why *Reason, progress float64) Steps {
	s = le.AppendUint32(s, uint32(service))
	return le.AppendUint64(s.appendReason(why), math.Float64bits(progress))
}

func (s Steps) appendWithReason(head uint32, r *Reason) Steps {
	if r.id == 0 {
		return le.AppendUint32(s, head)
	}
	return Steps(le.AppendUint32(s, head|hasReason<<24)).appendReason(r)
}

func (s Steps) appendReason(r *Reason) Steps {
	flagsAt := len(s)
	s = le.AppendUint64(append(s, 0), r.id)
	if r.x != 0 {
		s[flagsAt] |= hasX
		s = le.AppendUint64(s, math.Float64bits(r.x))
	}
	if r.y != 0 {
		s[flagsAt] |= hasY
		s = le.AppendUint64(s, math.Float64bits(r.y))
	}
	if r.name != "" {
		s[flagsAt] |= hasName
		s = append(le.AppendUint32(s, uint32(len(r.name))), r.name...)
	}
	return s
}

// All lists the steps, and stops at bytes that are damaged. It checks no index
// against a tree. The Step is reused, so copy it to keep it.
func (s Steps) All() iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		var step Step
		for rest := s; len(rest) >= stepHeadSize; {
			flags := rest[3]
			step.Node = int(le.Uint16(rest))
			step.Kind = EventKind(rest[2])
			step.Status = Status(flags & statusMask)
			rest = rest[stepHeadSize:]
			plain := flags&hasReason == 0 && step.Kind < Served
			if !plain {
				r := reader{data: rest}
				r.stepDetails(&step, flags)
				if r.err != nil {
					return
				}
				rest = r.data
			}
			if !yield(&step) {
				return
			}
			if !plain {
				step = Step{}
			}
		}
	}
}

func (r *reader) stepDetails(step *Step, flags byte) {
	if flags&hasReason != 0 {
		step.Reason = r.reason()
	}
	if step.Kind == Served || step.Kind == Reported {
		step.Service = int(r.uint32() & math.MaxInt32)
		step.Why = r.reason()
	}
	if step.Kind >= Served {
		step.Number = r.float()
	}
}

func (r *reader) reason() (reason Reason) {
	flags := r.byte()
	reason.id = r.word()
	if r.err != nil {
		return Reason{}
	}
	if flags&hasX != 0 {
		reason.x = r.float()
	}
	if flags&hasY != 0 {
		reason.y = r.float()
	}
	if flags&hasName != 0 {
		reason.name = r.text()
	}
	return reason
}
