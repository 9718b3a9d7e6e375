package replay

import (
	"io"
	"sync/atomic"

	"github.com/rimefall/rimefall/game/world"
)

// backlog is the seconds that may wait for the disk.
const backlog = 16

// scribe does the slow part of recording on a goroutine of its own: it hashes crowds, packs and writes.
type scribe struct {
	drafts chan draft
	done   chan struct{}
	err    atomic.Pointer[error]

	to     frameWriter
	config world.Config
	twin   *world.World // into which snapshots are restored, to be hashed
}

// draft is the content of a frame. With a snapshot it is a second that still lacks its hash.
type draft struct {
	data     []byte
	snapshot *world.Snapshot
}

func newScribe(to io.Writer, c world.Config) *scribe {
	s := &scribe{drafts: make(chan draft, backlog), done: make(chan struct{}), to: frameWriter{to: to}, config: c}
	go s.work()
	return s
}

func (s *scribe) work() {
	defer close(s.done)
	for d := range s.drafts {
		if err := s.write(d); err != nil {
			s.err.Store(&err)
			break
		}
	}
	for range s.drafts { // the game goes on, and must not wait
		continue
	}
}

func (s *scribe) write(d draft) (err error) {
	if d.snapshot == nil {
		return s.to.write(d.data)
	}
	if s.twin == nil {
		if s.twin, err = world.New(s.config); err != nil {
			return err
		}
	}
	if err := s.twin.Restore(d.snapshot); err != nil {
		return err
	}
	order.PutUint64(d.data, s.twin.Hash())
	return s.to.write(d.data)
}
