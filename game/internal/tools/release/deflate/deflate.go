// Package deflate writes zlib streams that are a few percent smaller than those of compress/zlib.
//
// The standard library takes the longest match that it finds. This package prices every match in
// bits and takes the cheapest path through each block, as Zopfli does. RFC 1951 has the format.
package deflate

import (
	"encoding/binary"
	"hash/adler32"
	"math"
	"slices"
)

const (
	zlibHeader = "\x78\xda"
	blockSize  = 96 << 10 // bytes of input that share one pair of Huffman codes
	passes     = 2        // over a block; each prices by the codes that the last one led to
)

// A token is a match, or with a length of 1 a literal byte.
type token struct{ length, distance uint16 }

// Zlib returns data, which must be under 2 GB, as a zlib stream.
func Zlib(data []byte) []byte {
	out := bitWriter{bytes: []byte(zlibHeader)}
	finder := newMatchFinder(data)
	codes := codesFor(nil, nil)
	for start := 0; start == 0 || start < len(data); start += blockSize {
		end := min(start+blockSize, len(data))
		block := data[start:end]
		matches := finder.matchesIn(start, end)
		var tokens []token
		for range passes {
			tokens = cheapestTokens(block, matches, codes)
			codes = codesFor(block, tokens)
		}
		out.writeBlock(block, tokens, codes, end == len(data))
	}
	return binary.BigEndian.AppendUint32(out.finish(), adler32.Checksum(data))
}

// cheapestTokens returns the tokens that spell a block in the fewest bits, by dynamic programming.
func cheapestTokens(block []byte, matches [][]token, codes blockCodes) []token {
	var lengthBits [maxLength + 1]int
	for length := minLength; length <= maxLength; length++ {
		lengthBits[length] = codes.literals.cost(lengthSymbol(length))
	}
	cost := slices.Repeat([]int{math.MaxInt}, len(block)+1) // of the cheapest way to each position
	last := make([]token, len(block)+1)                     // the token that ends that way
	cost[0] = 0
	for at, literal := range block {
		offer := func(t token, bits int) {
			to := at + int(t.length)
			if cost[at]+bits < cost[to] {
				cost[to] = cost[at] + bits
				last[to] = t
			}
		}
		offer(token{length: 1}, codes.literals.cost(symbol{index: int(literal)}))
		length := minLength
		for _, match := range matches[at] {
			distanceBits := codes.distances.cost(distanceSymbol(int(match.distance)))
			longest := min(int(match.length), len(block)-at)
			if longest == maxLength { // in a long run, trying the shorter lengths is slow and gains little
				length = maxLength
			}
			for ; length <= longest; length++ {
				offer(token{uint16(length), match.distance}, lengthBits[length]+distanceBits)
			}
		}
	}
	var tokens []token
	for at := len(block); at > 0; at -= int(last[at].length) {
		tokens = append(tokens, last[at])
	}
	slices.Reverse(tokens)
	return tokens
}
