package deflate

import (
	"bytes"
	"slices"
)

// bitWriter writes the blocks of RFC 1951.
type bitWriter struct {
	out     []byte
	pending uint64
	count   int // of the bits in pending
}

// write writes the lowest bits of a value.
func (w *bitWriter) write(value, count int) {
	w.pending |= uint64(value&(1<<count-1)) << w.count
	for w.count += count; w.count >= 8; w.count -= 8 {
		w.out = append(w.out, byte(w.pending))
		w.pending >>= 8
	}
}

func (w *bitWriter) symbol(c code, symbol int) { w.write(int(c.words[symbol]), int(c.lengths[symbol])) }

func (w *bitWriter) alignWithEmptyBlock() {
	w.write(0, 3)
	w.write(0, -w.count&7)
	w.out = append(w.out, 0, 0, 0xff, 0xff)
}

// block writes a block with its own codes, which is not the last.
func (w *bitWriter) block(tokens []token, counts *symbolCounts) {
	literals, distances := newCode(counts.literal[:], 15), newCode(counts.distance[:], 15)
	w.write(0b100, 3)
	w.codeLengths(bytes.TrimRight(literals.lengths, "\x00"), bytes.TrimRight(distances.lengths, "\x00"))
	for _, t := range tokens {
		if t.distance == 0 {
			w.symbol(literals, int(t.length))
			continue
		}
		symbol, extra := lengthSymbol(int(t.length))
		w.symbol(literals, symbol)
		w.write(int(t.length)-minMatch, extra)
		symbol, extra = distanceSymbol(int(t.distance))
		w.symbol(distances, symbol)
		w.write(int(t.distance)-1, extra)
	}
	w.symbol(literals, endOfBlock)
}

// codeLengths writes a block's two codes: their lengths, in runs, in a third code.
func (w *bitWriter) codeLengths(literals, distances []uint8) {
	type run struct{ symbol, extra, extraBits int }
	var runs []run
	var counts [19]int
	lengths := slices.Concat(literals, distances)
	for at := 0; at < len(lengths); {
		same := 1
		for at+same < len(lengths) && lengths[at+same] == lengths[at] && same < 138 {
			same++
		}
		r := run{symbol: int(lengths[at])}
		switch {
		case r.symbol == 0 && same >= 11:
			r = run{18, same - 11, 7}
		case r.symbol == 0 && same >= 3:
			r = run{17, same - 3, 3}
		case same >= 3 && at > 0 && lengths[at-1] == lengths[at]:
			same = min(same, 6)
			r = run{16, same - 3, 2}
		default:
			same = 1
		}
		runs = append(runs, r)
		counts[r.symbol]++
		at += same
	}
	c := newCode(counts[:], 7)
	w.write(len(literals)-257, 5)
	w.write(len(distances)-1, 5)
	w.write(len(counts)-4, 4)
	for _, symbol := range [...]int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15} {
		w.write(int(c.lengths[symbol]), 3)
	}
	for _, r := range runs {
		w.symbol(c, r.symbol)
		w.write(r.extra, r.extraBits)
	}
}
