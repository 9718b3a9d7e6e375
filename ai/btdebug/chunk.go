package btdebug

import (
	"encoding/binary"
	"unsafe"

	"github.com/rimefall/rimefall/ai/bt"
)

// A chunk is a stretch of one agent's record, in one tree. It begins by stating the
// blackboard and the services in full, so it can be read when those before it are gone.
//
// Its data is a list of entries, each a kind, a tick and what the kind says. A number is
// a uvarint, and bytes or a text follow their length. A record file holds the data as it
// is, so a change here needs a new version of that.
type chunk struct {
	shape  *shape
	start  int // its first tick
	data   []byte
	values []bt.Value   // that the entries name by position, from 1
	shown  []shownValue // in place of values, in a record from a file
}

// The kinds of entry.
const (
	// runEntry is a run of the tree: on how many ticks in a row it went so, in four bytes;
	// its steps; a bit for each active service; and the behavior.
	runEntry = iota + 1
	// againEntry is the last runEntry once more, after a gap: only the four bytes.
	againEntry
	// stepsEntry is what happened outside a run: its steps, and the active services or no bytes.
	stepsEntry
	// keyEntry is a key's new value: its name, 1 if it is shared, its value or 0, and the
	// writer's kind, index plus 1, name and tick.
	keyEntry
	// agentKeyEntry is a keyEntry, and then the id and the name of the writer's agent. It is new in version 2.
	agentKeyEntry
)

const repeatsSize = 4

func (c *chunk) begin(kind byte, tick int) {
	c.data = append(c.data, kind)
	c.number(tick)
}

func (c *chunk) number(n int) { c.data = binary.AppendUvarint(c.data, uint64(n)) }

func (c *chunk) bytes(b []byte) {
	c.number(len(b))
	c.data = append(c.data, b...)
}

func (c *chunk) text(s string) {
	c.number(len(s))
	c.data = append(c.data, s...)
}

// repeats writes a count of 1, and returns where that is.
func (c *chunk) repeats() (at int) {
	c.data = binary.LittleEndian.AppendUint32(c.data, 1)
	return len(c.data) - repeatsSize
}

func (c *chunk) key(tick int, k *knownKey) {
	kind := byte(keyEntry)
	if k.writer.Agent != 0 {
		kind = agentKeyEntry
	}
	c.begin(kind, tick)
	c.text(k.name)
	shared := 0
	if k.shared {
		shared = 1
	}
	c.number(shared)
	if k.value == (bt.Value{}) {
		c.number(0)
	} else {
		c.values = append(c.values, k.value)
		c.number(len(c.values))
	}
	c.text(k.writer.By)
	c.number(k.writer.Index + 1)
	c.text(k.writer.Name)
	c.number(k.writer.Tick)
	if kind == agentKeyEntry {
		c.number(k.writer.Agent)
		c.text(k.writer.AgentName)
	}
}

const valueSize = int(unsafe.Sizeof(bt.Value{}))

// size returns the bytes that the chunk takes, but for the texts in its values.
func (c *chunk) size() int {
	const overhead = 256 // itself, and its places in lists
	return overhead + cap(c.data) + cap(c.values)*valueSize
}

// value returns the value at a position.
func (c *chunk) value(position int) shownValue {
	switch {
	case position > 0 && position <= len(c.values):
		return show(c.values[position-1])
	case position > 0 && position <= len(c.shown):
		return c.shown[position-1]
	}
	return shownValue{}
}

// An entry is one of a chunk's, with the fields that its kind has.
type entry struct {
	kind     byte
	tick     int
	repeats  int
	steps    bt.Steps
	active   []byte
	behavior []byte

	name, by, writerName []byte
	shared               bool
	value                int
	writerIndex          int
	writtenAt            int
	agent                int
	agentName            []byte
}

// entryReader reads a chunk's data. It trusts none of it.
type entryReader struct {
	rest    []byte
	damaged bool
}

// next reads an entry, and reports whether there was a whole one.
func (r *entryReader) next(e *entry) bool {
	if len(r.rest) == 0 || r.damaged {
		return false
	}
	e.kind = r.take(1)[0]
	e.tick = r.number()
	switch e.kind {
	case runEntry:
		e.repeats = r.repeats()
		e.steps = r.bytes()
		e.active = r.bytes()
		e.behavior = r.bytes()
	case againEntry:
		e.repeats = r.repeats()
	case stepsEntry:
		e.steps = r.bytes()
		e.active = r.bytes()
	case keyEntry, agentKeyEntry:
		e.name = r.bytes()
		e.shared = r.number() == 1
		e.value = r.number()
		e.by = r.bytes()
		e.writerIndex = r.number() - 1
		e.writerName = r.bytes()
		e.writtenAt = r.number()
		e.agent, e.agentName = 0, nil
		if e.kind == agentKeyEntry {
			e.agent = r.number()
			e.agentName = r.bytes()
		}
	default:
		r.damaged = true
	}
	return !r.damaged
}

// maxNumber bounds ticks and lengths, so that the sum of two fits in any int.
const maxNumber = 1<<30 - 1

func (r *entryReader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > maxNumber {
		r.damaged = true
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *entryReader) repeats() int {
	data := r.take(repeatsSize)
	if r.damaged {
		return 0
	}
	return int(min(binary.LittleEndian.Uint32(data), maxNumber))
}

func (r *entryReader) bytes() []byte { return r.take(r.number()) }

func (r *entryReader) take(n int) []byte {
	if n > len(r.rest) {
		r.damaged = true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}
