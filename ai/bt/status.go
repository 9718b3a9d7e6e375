package bt

// Status is the result of ticking a node. The zero Status means "not ticked".
type Status uint8

// A node has finished, one way or the other, or wants another tick.
const (
	Success Status = iota + 1
	Failure
	Running
)

// String returns "success", "failure", "running" or "none".
func (s Status) String() string {
	switch s {
	case Success:
		return "success"
	case Failure:
		return "failure"
	case Running:
		return "running"
	}
	return "none"
}

// MarshalText writes the status as its String.
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func statusOf(ok bool) Status {
	if ok {
		return Success
	}
	return Failure
}
