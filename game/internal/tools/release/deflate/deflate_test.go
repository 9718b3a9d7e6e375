package deflate_test

import (
	"bytes"
	"compress/zlib"
	"io"
	"math/bits"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/rimefall/rimefall/game/internal/tools/release/deflate"
)

func FuzzTheStandardLibraryReadsItBack(f *testing.F) {
	random := rand.New(rand.NewPCG(1, 2))
	noise, skewed := make([]byte, 200_000), make([]byte, 96<<10)
	for i := range noise {
		noise[i] = byte(random.Uint32())
	}
	for i := range skewed { // its Huffman tree is too deep for the format
		skewed[i] = byte(bits.TrailingZeros32(random.Uint32()))
	}
	for _, data := range [][]byte{nil, {7}, []byte("abcabcab"), make([]byte, 200_000), noise, skewed} {
		f.Add(data)
	}
	for _, period := range []int{259, 32767, 32768, 32769} { // round the longest match and the window
		f.Add(bytes.Repeat(noise[:period], 4))
	}
	f.Fuzz(readBack)
}

func readBack(t *testing.T, data []byte) {
	r, err := zlib.NewReader(bytes.NewReader(deflate.Zlib(data)))
	if err != nil {
		t.Fatal(err)
	}
	got, err := io.ReadAll(r)
	if err != nil || !bytes.Equal(got, data) {
		t.Errorf("%d bytes came back as %d, with the error %v", len(data), len(got), err)
	}
}

func TestAProgramComesOutSmallerThanFromTheStandardLibrary(t *testing.T) {
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	program = program[:1<<20]
	readBack(t, program)
	var standard bytes.Buffer
	w, _ := zlib.NewWriterLevel(&standard, zlib.BestCompression) // the level is valid
	if _, err := w.Write(program); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	if size := len(deflate.Zlib(program)); size >= standard.Len() {
		t.Errorf("%d bytes, and the standard library's are %d", size, standard.Len())
	}
}
