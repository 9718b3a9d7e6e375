package deflate

import (
	"cmp"
	"math/bits"
	"slices"
)

// code is a canonical Huffman code, by symbol. Its words are reversed, as they are written.
type code struct {
	lengths []uint8
	words   []uint16
}

// newCode returns a code for symbols that occur so often, with no word longer than limit.
func newCode(counts []int, limit uint8) code {
	counts = slices.Clone(counts)
	counts[0], counts[1] = max(counts[0], 1), max(counts[1], 1) // a complete code needs two words
	c := code{lengths: huffmanLengths(counts), words: make([]uint16, len(counts))}
	for slices.Max(c.lengths) > limit {
		for i := range counts {
			counts[i] = (counts[i] + 1) / 2 // more even counts give a flatter tree
		}
		c.lengths = huffmanLengths(counts)
	}
	next := uint16(0)
	for length := uint8(1); length <= limit; length++ {
		next <<= 1
		for symbol, own := range c.lengths {
			if own == length {
				c.words[symbol] = bits.Reverse16(next) >> (16 - length)
				next++
			}
		}
	}
	return c
}

func huffmanLengths(counts []int) []uint8 {
	type subtree struct {
		count   int
		symbols []int
	}
	byCount := func(a, b subtree) int { return cmp.Compare(a.count, b.count) }
	var queue []subtree
	for symbol, count := range counts {
		if count > 0 {
			queue = append(queue, subtree{count, []int{symbol}})
		}
	}
	slices.SortStableFunc(queue, byCount)
	lengths := make([]uint8, len(counts))
	for len(queue) > 1 {
		joined := subtree{queue[0].count + queue[1].count, slices.Concat(queue[0].symbols, queue[1].symbols)}
		for _, symbol := range joined.symbols {
			lengths[symbol]++
		}
		at, _ := slices.BinarySearchFunc(queue[2:], subtree{count: joined.count + 1}, byCount)
		queue = slices.Insert(queue[2:], at, joined)
	}
	return lengths
}
