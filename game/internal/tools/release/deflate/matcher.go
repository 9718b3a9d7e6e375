package deflate

import "encoding/binary"

const (
	window   = 1 << 15
	minMatch = 3
	maxMatch = 258
	maxTries = 96 // earlier places that are compared with each
	hashBits = 17
)

// token is a match, or with a distance of 0 the literal byte in length.
type token struct{ length, distance uint16 }

// matcher finds the matches at each place, through chains of the earlier places with the same hash.
type matcher struct {
	data    []byte
	latest3 [1 << hashBits]int32 // by the hash of three bytes: a place plus one
	latest  [1 << hashBits]int32 // the same for four bytes
	earlier [window]int32        // by a place modulo window: the next in its chain

	found  []token // for each place of a block, ever longer and further away
	firsts []int32 // by place in the block: where its matches begin in found; one more ends the last
}

func newMatcher(data []byte, start int) *matcher {
	m := &matcher{data: data}
	for at := max(start-window, 0); at < start; at++ {
		m.insert(at)
	}
	return m
}

// insert adds a place to the chains, and returns the latest earlier ones that may share three and four bytes, or -1.
func (m *matcher) insert(at int) (three, four int) {
	if at+4 > len(m.data) {
		return -1, -1
	}
	const multiplier = 2654435761
	word := binary.LittleEndian.Uint32(m.data[at:])
	latest3, latest := &m.latest3[word<<8*multiplier>>(32-hashBits)], &m.latest[word*multiplier>>(32-hashBits)]
	three, four = int(*latest3)-1, int(*latest)-1
	m.earlier[at%window] = *latest
	*latest3, *latest = int32(at+1), int32(at+1)
	return three, four
}

func (m *matcher) findAll(start, end int) {
	m.found, m.firsts = m.found[:0], append(m.firsts[:0], 0)
	skipUntil := start
	for at := start; at < end; at++ {
		three, four := m.insert(at)
		if at >= skipUntil && m.find(at, end, three, four) == maxMatch {
			skipUntil = at + maxMatch // nothing inside so long a match can do much better
		}
		m.firsts = append(m.firsts, int32(len(m.found)))
	}
}

// find appends the matches at a place, and returns the length of the longest.
func (m *matcher) find(at, end, three, four int) int {
	ahead := m.data[at:min(at+maxMatch, end)]
	longest := minMatch - 1
	try := func(from int) {
		if longest >= len(ahead) || m.data[from+longest] != ahead[longest] {
			return
		}
		length := 0
		for length < len(ahead) && m.data[from+length] == ahead[length] {
			length++
		}
		if length > longest {
			longest = length
			m.found = append(m.found, token{uint16(length), uint16(at - from)})
		}
	}
	oldest := max(at-window+1, 0)
	if three >= oldest {
		try(three)
	}
	for tries := maxTries; four >= oldest && tries > 0 && longest < len(ahead); tries-- {
		try(four)
		four = int(m.earlier[four%window]) - 1
	}
	return longest
}
