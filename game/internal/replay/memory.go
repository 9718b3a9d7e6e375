package replay

// Extension ends the name of a replay file.
const Extension = ".replay"

// maxAutomaticSize is the bytes that an automatic recording may take.
const maxAutomaticSize = 32 << 20

// memoryFile takes whole frames until one doesn't fit, so it always holds a replay of the run's beginning.
// A Recorder writes on a goroutine of its own: read data only once that is closed.
type memoryFile struct {
	data []byte
	room int // bytes; below 0 once it takes no more
}

func (f *memoryFile) Write(frame []byte) (int, error) {
	f.room -= len(frame)
	if f.room >= 0 {
		f.data = append(f.data, frame...)
	}
	return len(frame), nil
}
