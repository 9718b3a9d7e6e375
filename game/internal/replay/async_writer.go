package replay

import (
	"io"
	"sync/atomic"

	"github.com/rimefall/rimefall/game/world"
)

// maxQueuedFrames is how many frames may wait for the disk before the game has to.
const maxQueuedFrames = 16

// asyncWriter does the slow part of recording on a goroutine of its own: it hashes large worlds, packs and writes.
type asyncWriter struct {
	queue chan queuedFrame
	done  chan struct{}
	err   atomic.Pointer[error]

	frames  frameWriter
	config  world.Config
	scratch *world.World // into which snapshots are restored, to be hashed
}

// queuedFrame is the content of a frame. With a snapshot it is a second that still lacks its hash.
type queuedFrame struct {
	data     []byte
	snapshot *world.Snapshot
}

func newAsyncWriter(to io.Writer, c world.Config) *asyncWriter {
	w := &asyncWriter{
		queue:  make(chan queuedFrame, maxQueuedFrames),
		done:   make(chan struct{}),
		frames: frameWriter{to: to},
		config: c,
	}
	go w.run()
	return w
}

func (w *asyncWriter) run() {
	defer close(w.done)
	for f := range w.queue {
		if err := w.write(f); err != nil {
			w.err.Store(&err)
			break
		}
	}
	for range w.queue { // after an error the game goes on, and must not wait
		continue
	}
}

func (w *asyncWriter) write(f queuedFrame) error {
	if f.snapshot != nil {
		hash, err := w.hash(f.snapshot)
		if err != nil {
			return err
		}
		byteOrder.PutUint64(f.data, hash)
	}
	return w.frames.write(f.data)
}

func (w *asyncWriter) hash(snapshot *world.Snapshot) (uint64, error) {
	if w.scratch == nil {
		scratch, err := world.New(w.config)
		if err != nil {
			return 0, err
		}
		w.scratch = scratch
	}
	if err := w.scratch.Restore(snapshot); err != nil {
		return 0, err
	}
	return w.scratch.Hash(), nil
}
