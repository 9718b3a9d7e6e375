// Package deflate writes ordinary zlib that is smaller than the standard library's, and takes longer over it.
// As Zopfli does, it chooses the matches of each block by a shortest path, priced by the block's own codes.
package deflate

import (
	"encoding/binary"
	"hash/adler32"
	"slices"
	"sync"
)

const (
	blockSize = 1 << 15 // bytes that share one set of codes
	chunkSize = 1 << 22 // bytes that one goroutine compresses
	passes    = 2       // over a block, each with the prices that the last has found
)

// Zlib returns data compressed, in the format of RFC 1950.
func Zlib(data []byte) []byte {
	chunks := make([][]byte, (len(data)+chunkSize-1)/chunkSize)
	var running sync.WaitGroup
	for i := range chunks {
		running.Go(func() { chunks[i] = compress(data, i*chunkSize, min((i+1)*chunkSize, len(data))) })
	}
	running.Wait()
	out := append([]byte{0x78, 0xda}, slices.Concat(chunks...)...)
	out = append(out, 1, 0, 0, 0xff, 0xff) // an empty stored block, which is the last
	return binary.BigEndian.AppendUint32(out, adler32.Checksum(data))
}

// compress returns whole bytes of blocks for a part of data. They may refer to what is before it.
func compress(data []byte, start, end int) []byte {
	m := newMatcher(data, start)
	var p parser
	var w bitWriter
	counts := new(symbolCounts)
	for ; start < end; start += blockSize {
		block := data[start:min(start+blockSize, end)]
		m.findAll(start, start+len(block))
		var tokens []token
		for range passes {
			tokens = p.cheapest(block, m, counts)
			counts.count(tokens)
		}
		w.block(tokens, counts)
	}
	w.alignWithEmptyBlock()
	return w.out
}
