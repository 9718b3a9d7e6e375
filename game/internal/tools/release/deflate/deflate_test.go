package deflate

import (
	"bytes"
	"compress/zlib"
	"io"
	"math/bits"
	"math/rand/v2"
	"os"
	"testing"
)

func TestTheStandardLibraryReadsItBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	fill := func(size int, next func(sofar []byte) []byte) (data []byte) {
		for len(data) < size {
			data = append(data, next(data)...)
		}
		return data
	}
	for name, data := range map[string][]byte{
		"nothing":                      nil,
		"one byte":                     {7},
		"zeros, into a second chunk":   make([]byte, chunkSize+1000),
		"noise":                        fill(70000, func([]byte) []byte { return []byte{byte(r.Uint32())} }),
		"counts that need a flat tree": fill(200000, func([]byte) []byte { return []byte{byte(bits.TrailingZeros32(r.Uint32()))} }),
		"copies of every length and distance": fill(400000, func(sofar []byte) []byte {
			if len(sofar) < 300 || r.IntN(4) > 0 {
				return []byte{byte(r.Uint32())}
			}
			from := max(len(sofar)-1-r.IntN(2<<r.IntN(16)), 0)
			return sofar[from:min(from+r.IntN(300), len(sofar))]
		}),
	} {
		reader, err := zlib.NewReader(bytes.NewReader(Zlib(data)))
		if err != nil {
			t.Fatal(name, err)
		}
		got, err := io.ReadAll(reader)
		if err != nil || !bytes.Equal(got, data) {
			t.Errorf("%s: got %d bytes of %d, %v", name, len(got), len(data), err)
		}
	}
}

func TestAProgramGetsSmallerThanWithTheStandardLibrary(t *testing.T) {
	program, err := os.ReadFile(os.Args[0])
	if err != nil {
		t.Skip("the test's own program can't be read here: ", err)
	}
	program = program[:500000]
	var standard bytes.Buffer
	w, _ := zlib.NewWriterLevel(&standard, zlib.BestCompression)
	if _, err := w.Write(program); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	if got := len(Zlib(program)); got > standard.Len()*98/100 {
		t.Errorf("%d bytes, and %d from the standard library", got, standard.Len())
	}
}
