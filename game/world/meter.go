package world

// Work is a kind of work within a tick.
type Work uint8

// The kinds of work.
const (
	Thinking  Work = iota // senses, trees, services and paths
	Colliding             // steering, moving and projectiles
	Rest
)

// Meter has Step call done at the end of each stretch of work, or with nil stops
// that. The world reads no clock, so whoever wants to time it brings their own.
func (w *World) Meter(done func(Work)) {
	w.workDone = done
	if done == nil {
		w.workDone = func(Work) {}
	}
}
