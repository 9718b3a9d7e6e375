package deflate

import (
	"math/bits"
	"slices"
)

const maxCodeBits = 15

// A code gives each symbol of an alphabet its word.
type code []word

// A word is some bits, of which the lowest is written first.
type word struct{ value, size int }

func (c code) cost(s symbol) int { return c[s.index].size + s.extra.size }

// huffman returns the canonical Huffman code for some counts. Every symbol gets a word, even with a count of 0.
func huffman(counts []int) code {
	sizes := wordSizes(counts, 1)
	for least := 2; slices.Max(sizes) > maxCodeBits; least *= 2 {
		sizes = wordSizes(counts, least)
	}
	c := make(code, len(counts))
	var next uint16
	for size := 1; size <= maxCodeBits; size++ {
		next <<= 1
		for i := range c {
			if sizes[i] == size {
				c[i] = word{int(bits.Reverse16(next) >> (16 - size)), size}
				next++
			}
		}
	}
	return c
}

// wordSizes returns each symbol's depth in a Huffman tree. Raising the least count makes the tree shallower.
func wordSizes(counts []int, least int) []int {
	type tree struct {
		count   int
		symbols []int
	}
	byCount := func(a, b tree) int { return a.count - b.count }
	trees := make([]tree, len(counts))
	for i, count := range counts {
		trees[i] = tree{max(count, least), []int{i}}
	}
	slices.SortStableFunc(trees, byCount)
	sizes := make([]int, len(counts))
	for len(trees) > 1 {
		joined := tree{trees[0].count + trees[1].count, slices.Concat(trees[0].symbols, trees[1].symbols)}
		for _, i := range joined.symbols {
			sizes[i]++
		}
		place, _ := slices.BinarySearchFunc(trees[2:], joined, byCount)
		trees = slices.Insert(trees[2:], place, joined)
	}
	return sizes
}
