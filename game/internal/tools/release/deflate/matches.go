package deflate

import "slices"

const (
	minLength = 3
	maxLength = 258
	window    = 32 << 10

	hashBits  = 16
	maxVisits = 64          // of earlier positions, in one search
	nowhere   = -window - 1 // a position that is out of reach from every other
)

// matchFinder is LZMA's binary-tree match finder. The positions whose first three bytes have one hash
// form a search tree, sorted by the bytes that follow, with the newest at the root.
type matchFinder struct {
	data            []byte
	roots           []int32
	smaller, larger [window]int32 // a position's subtrees
}

func newMatchFinder(data []byte) *matchFinder {
	return &matchFinder{data: data, roots: slices.Repeat([]int32{nowhere}, 1<<hashBits)}
}

// matchesIn returns the matches at each position from start up to end. Ranges must be asked for in order.
func (f *matchFinder) matchesIn(start, end int) [][]token {
	matches := make([][]token, end-start)
	all := make([]token, 0, 4*len(matches))
	for at := start; at < end && at+minLength <= len(f.data); at++ {
		first := len(all)
		all = f.insert(at, all)
		matches[at-start] = all[first:]
	}
	return matches
}

// insert makes a position the root of its tree. It appends the matches that it meets on the way,
// each longer and farther back than the last.
func (f *matchFinder) insert(at int, matches []token) []token {
	here := f.data[at:min(at+maxLength, len(f.data))]
	const goldenRatio = 0x9e3779b1
	hash := (uint32(here[0]) | uint32(here[1])<<8 | uint32(here[2])<<16) * goldenRatio >> (32 - hashBits)
	node := int(f.roots[hash])
	f.roots[hash] = int32(at)

	smaller, larger := &f.smaller[at%window], &f.larger[at%window] // the links that are still to be set
	sharedSmaller, sharedLarger := 0, 0                            // bytes in common with the last node on each side
	longest := minLength - 1
	for visits := 0; visits < maxVisits && at-node < window; visits++ {
		there := f.data[node:]
		shared := min(sharedSmaller, sharedLarger)
		for shared < len(here) && there[shared] == here[shared] {
			shared++
		}
		if shared > longest {
			longest = shared
			matches = append(matches, token{uint16(shared), uint16(at - node)})
		}
		switch {
		case shared == len(here): // the new position replaces its equal
			*smaller, *larger = f.smaller[node%window], f.larger[node%window]
			return matches
		case there[shared] < here[shared]:
			*smaller = int32(node)
			smaller, sharedSmaller = &f.larger[node%window], shared
			node = int(*smaller)
		default:
			*larger = int32(node)
			larger, sharedLarger = &f.smaller[node%window], shared
			node = int(*larger)
		}
	}
	*smaller, *larger = nowhere, nowhere
	return matches
}
