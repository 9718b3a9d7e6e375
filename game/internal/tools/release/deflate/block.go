package deflate

import "math/bits"

// One alphabet holds the literal bytes, the end of a block and the lengths. The other holds the distances.
const (
	endOfBlock      = 256
	literalSymbols  = 286
	distanceSymbols = 30
)

// A symbol is an index into an alphabet, and the extra bits that follow its word.
type symbol struct {
	index int
	extra word
}

func lengthSymbol(length int) symbol {
	if length == maxLength {
		return symbol{index: literalSymbols - 1}
	}
	s := bucket(length-minLength, 2)
	s.index += endOfBlock + 1
	return s
}

func distanceSymbol(distance int) symbol { return bucket(distance-1, 1) }

// bucket returns the symbol for a number, where each doubling has 1<<precision symbols.
func bucket(number, precision int) symbol {
	extra := max(bits.Len(uint(number))-precision-1, 0)
	return symbol{extra<<precision + number>>extra, word{number & (1<<extra - 1), extra}}
}

type blockCodes struct{ literals, distances code }

// codesFor returns the codes that suit a block's tokens.
func codesFor(block []byte, tokens []token) blockCodes {
	var literals [literalSymbols]int
	var distances [distanceSymbols]int
	for _, t := range tokens {
		if t.length == 1 {
			literals[block[0]]++
		} else {
			literals[lengthSymbol(int(t.length)).index]++
			distances[distanceSymbol(int(t.distance)).index]++
		}
		block = block[t.length:]
	}
	return blockCodes{huffman(literals[:]), huffman(distances[:])}
}

type bitWriter struct {
	bytes   []byte
	pending word
}

func (w *bitWriter) write(next word) {
	w.pending = word{w.pending.value | next.value<<w.pending.size, w.pending.size + next.size}
	for w.pending.size >= 8 {
		w.bytes = append(w.bytes, byte(w.pending.value))
		w.pending = word{w.pending.value >> 8, w.pending.size - 8}
	}
}

func (w *bitWriter) writeSymbol(c code, s symbol) {
	w.write(c[s.index])
	w.write(s.extra)
}

// finish pads the last byte, and returns them all.
func (w *bitWriter) finish() []byte {
	w.write(word{size: 7})
	return w.bytes
}

func (w *bitWriter) writeBlock(block []byte, tokens []token, codes blockCodes, last bool) {
	const dynamicCodes = 2
	kind := dynamicCodes << 1
	if last {
		kind |= 1
	}
	w.write(word{kind, 3})
	w.writeCodes(codes)
	for _, t := range tokens {
		if t.length == 1 {
			w.write(codes.literals[block[0]])
		} else {
			w.writeSymbol(codes.literals, lengthSymbol(int(t.length)))
			w.writeSymbol(codes.distances, distanceSymbol(int(t.distance)))
		}
		block = block[t.length:]
	}
	w.write(codes.literals[endOfBlock])
}

// writeCodes writes the size of every word in four bits. The format would let those be compressed in turn.
func (w *bitWriter) writeCodes(codes blockCodes) {
	const repeatSymbols, sizeSymbols = 3, maxCodeBits + 1
	w.write(word{literalSymbols - 257, 5})
	w.write(word{distanceSymbols - 1, 5})
	w.write(word{repeatSymbols + sizeSymbols - 4, 4})
	w.write(word{0, 3 * repeatSymbols})
	for range sizeSymbols {
		w.write(word{4, 3})
	}
	for _, c := range []code{codes.literals, codes.distances} {
		for _, each := range c {
			w.write(word{int(bits.Reverse8(uint8(each.size)) >> 4), 4})
		}
	}
}
