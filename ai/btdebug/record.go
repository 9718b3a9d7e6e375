package btdebug

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"sort"
	"sync"
	"sync/atomic"
)

// A record is the past of all attached agents, within a bound on its memory.
// Its lock is taken before a recorder's, and never after.
type record struct {
	tick        atomic.Int64  // that the agents are taking
	ended       atomic.Int64  // the last tick that all have taken
	living      atomic.Int64  // agents
	sampleBelow atomic.Uint32 // the share of runs that are timed, of 2^32
	limit       int

	// These are set only in a record from a file.
	fromFile bool
	formats  map[uint64]string // of the reasons, by id

	mu       sync.Mutex
	agents   []*recorder // by id
	lastID   int
	first    int           // the first tick that is whole
	size     int           // bytes
	closed   []closedChunk // the oldest first
	maps     []recordedMap // by tick
	gone     []Gone        // replaced and never changed
	note     string
	commands [][]json.RawMessage // that wait for the next frame
}

// A closedChunk is one that can be forgotten.
type closedChunk struct {
	owner *recorder
	chunk *chunk
	size  int
	until int // the first tick that doesn't need it
}

// recordedMap is what a MapHost gave on a tick, and on those after it until the next.
type recordedMap struct {
	tick int
	data json.RawMessage
}

func (m recordedMap) size() int { return cap(m.data) + 64 }

func newRecord(limit int) *record { return &record{limit: limit} }

// chunkSize is small enough that the chunks which are being written take a small part of the limit.
func (r *record) chunkSize() int {
	const smallest, largest = 512, 8192
	return min(max(r.limit/16/max(int(r.living.Load()), 1), smallest), largest)
}

func (r *record) addAgent(agent *recorder) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lastID++
	agent.id = r.lastID
	agent.runs = uint32(agent.id) * 0x9e3779b9
	r.agents = append(r.agents, agent)
	r.countLiving(+1)
}

func (r *record) countLiving(more int64) {
	const samplesPerFrame, minPeriod = 4, 4
	const bytesPerAgent = 1000 // beside its chunks: its recorder, and its tracer in the brain
	r.size += int(more) * bytesPerAgent
	period := max(r.living.Add(more)/samplesPerFrame, minPeriod)
	r.sampleBelow.Store(uint32(math.MaxUint32 / period))
}

// position returns where an agent is in r.agents, if it is. The caller holds r.mu.
func (r *record) position(id int) (int, bool) {
	return slices.BinarySearchFunc(r.agents, id, func(agent *recorder, id int) int { return agent.id - id })
}

// agent returns nil for an id that the record doesn't know, or has forgotten.
func (r *record) agent(id int) *recorder {
	r.mu.Lock()
	defer r.mu.Unlock()
	if i, found := r.position(id); found {
		return r.agents[i]
	}
	return nil
}

func (r *record) allAgents() []*recorder {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.agents)
}

// maxGone is how many agents stay on the list of those that have left.
const maxGone = 64

func (r *record) detach(id int) {
	agent := r.agent(id)
	if agent == nil || r.fromFile || agent.detached.Swap(true) {
		return
	}
	change := recordChange{tick: int(r.tick.Load()) + 1}
	agent.mu.Lock()
	agent.updateProfile()
	agent.closeChunk(&change)
	agent.brain = nil
	agent.goneAt = change.tick
	agent.board = boardCopy{}
	agent.mu.Unlock()

	r.account(agent, change)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.countLiving(-1)
	kept := r.gone[max(len(r.gone)-maxGone+1, 0):]
	r.gone = append(slices.Clip(kept), Gone{id, agent.name, change.tick})
	r.dropIfEmpty(agent)
}

// account hears that an agent's record has grown, and forgets the oldest ticks if need be.
func (r *record) account(agent *recorder, change recordChange) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.size += change.grown
	if change.closed != nil {
		r.closed = append(r.closed, closedChunk{agent, change.closed, change.closedSize, change.tick})
	}
	r.shrink()
}

func (r *record) addMap(tick int, data json.RawMessage) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.maps) > 0 && bytes.Equal(r.maps[len(r.maps)-1].data, data) {
		return
	}
	added := recordedMap{tick, data}
	r.maps = append(r.maps, added)
	r.size += added.size()
	r.shrink()
}

// mapAt returns nil if there is none.
func (r *record) mapAt(tick int) json.RawMessage {
	r.mu.Lock()
	defer r.mu.Unlock()
	after := sort.Search(len(r.maps), func(i int) bool { return r.maps[i].tick > tick })
	if after == 0 {
		return nil
	}
	return r.maps[after-1].data
}

// shrink forgets the oldest chunks and maps until the record is within its limit. The caller holds r.mu.
func (r *record) shrink() {
	for r.size > r.limit {
		switch {
		case len(r.maps) > 1 && (len(r.closed) == 0 || r.maps[1].tick <= r.closed[0].until):
			r.size -= r.maps[0].size()
			r.maps[0] = recordedMap{}
			r.maps = r.maps[1:]
			r.first = max(r.first, r.maps[0].tick)
		case len(r.closed) > 0:
			r.forgetOldestChunk()
		default:
			return
		}
	}
}

func (r *record) forgetOldestChunk() {
	oldest := r.closed[0]
	r.closed[0] = closedChunk{}
	r.closed = r.closed[1:]
	r.size -= oldest.size
	r.first = max(r.first, oldest.until)

	agent := oldest.owner
	agent.mu.Lock()
	if i := slices.Index(agent.chunks, oldest.chunk); i >= 0 {
		agent.chunks = slices.Delete(agent.chunks, i, i+1)
	}
	agent.mu.Unlock()
	r.dropIfEmpty(agent)
}

// dropIfEmpty forgets an agent that is gone and has no past left. The caller holds r.mu.
func (r *record) dropIfEmpty(agent *recorder) {
	agent.mu.Lock()
	empty := agent.goneAt > 0 && len(agent.chunks) == 0
	agent.mu.Unlock()
	if i, found := r.position(agent.id); found && empty {
		r.agents = slices.Delete(r.agents, i, i+1)
	}
}

func (r *record) span() Span {
	r.mu.Lock()
	defer r.mu.Unlock()
	last := int(r.ended.Load())
	span := Span{First: min(r.first, last), Last: last, Live: !r.fromFile, Note: r.note}
	for _, gone := range r.gone {
		if gone.Tick > span.First && gone.Tick <= last {
			span.Gone = append(span.Gone, gone)
		}
	}
	return span
}

func (r *record) setNote(note string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.note = note
}

var errQueueFull = errors.New("the program isn't ticking, and has not yet taken the earlier commands")

func (r *record) queue(commands []json.RawMessage) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.commands) >= maxQueued {
		return errQueueFull
	}
	r.commands = append(r.commands, commands)
	return nil
}

func (r *record) takeCommands() [][]json.RawMessage {
	r.mu.Lock()
	defer r.mu.Unlock()
	commands := r.commands
	r.commands = nil
	return commands
}
