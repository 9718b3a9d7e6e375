package deflate

import (
	"math"
	"math/bits"
	"slices"
)

const endOfBlock = 256

// symbolCounts are how often a block uses each symbol of its two codes.
type symbolCounts struct {
	literal  [286]int // bytes, the end of the block, and lengths
	distance [30]int
}

func (c *symbolCounts) count(tokens []token) {
	*c = symbolCounts{}
	c.literal[endOfBlock] = 1
	for _, t := range tokens {
		if t.distance == 0 {
			c.literal[t.length]++
			continue
		}
		length, _ := lengthSymbol(int(t.length))
		distance, _ := distanceSymbol(int(t.distance))
		c.literal[length]++
		c.distance[distance]++
	}
}

// lengthSymbol returns the symbol of a match's length, and how many extra bits follow it.
func lengthSymbol(length int) (symbol, extra int) {
	if length == maxMatch {
		return 285, 0
	}
	extra = max(bits.Len(uint(length-minMatch))-3, 0)
	return 257 + 4*extra + (length-minMatch)>>extra, extra
}

func distanceSymbol(distance int) (symbol, extra int) {
	extra = max(bits.Len(uint(distance-1))-2, 0)
	return 2*extra + (distance-1)>>extra, extra
}

const bit = 16 // the unit of a price

// setPrices works out what each symbol costs, by its entropy.
func setPrices(prices []int32, counts []int) {
	total := len(counts)
	for _, count := range counts {
		total += count
	}
	for i, count := range counts {
		prices[i] = int32(bit * math.Log2(float64(total)/(float64(count)+0.5)))
	}
}

// parser finds the cheapest tokens for a block, by dynamic programming.
type parser struct {
	cost   [blockSize + 1]int32 // of getting to each place
	last   [blockSize + 1]token // that gets there
	tokens []token
}

func (p *parser) cheapest(block []byte, m *matcher, counts *symbolCounts) []token {
	var literalPrices [len(counts.literal)]int32
	var distancePrices [len(counts.distance)]int32
	var lengthPrices [maxMatch + 1]int32
	setPrices(literalPrices[:], counts.literal[:])
	setPrices(distancePrices[:], counts.distance[:])
	for length := minMatch; length <= maxMatch; length++ {
		symbol, extra := lengthSymbol(length)
		lengthPrices[length] = literalPrices[symbol] + int32(bit*extra)
	}
	for at := range block {
		p.cost[at+1] = math.MaxInt32
	}
	for at, b := range block {
		p.offer(at+1, p.cost[at]+literalPrices[b], token{length: uint16(b)})
		length := minMatch
		for _, match := range m.found[m.firsts[at]:m.firsts[at+1]] {
			symbol, extra := distanceSymbol(int(match.distance))
			cost := p.cost[at] + distancePrices[symbol] + int32(bit*extra)
			for ; length <= int(match.length); length++ {
				p.offer(at+length, cost+lengthPrices[length], token{uint16(length), match.distance})
			}
		}
	}
	p.tokens = p.tokens[:0]
	for at := len(block); at > 0; {
		t := p.last[at]
		p.tokens = append(p.tokens, t)
		if t.distance == 0 {
			at--
		} else {
			at -= int(t.length)
		}
	}
	slices.Reverse(p.tokens)
	return p.tokens
}

func (p *parser) offer(at int, cost int32, t token) {
	if cost < p.cost[at] {
		p.cost[at], p.last[at] = cost, t
	}
}
