package replay

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
)

// encoder builds the content of a frame. Texts are bytes and floats are bits,
// so a file in any encoding and a number of any value come back as they were.
type encoder struct{ data []byte }

func (e *encoder) int(n int)       { e.data = binary.AppendVarint(e.data, int64(n)) }
func (e *encoder) bits(n uint64)   { e.data = byteOrder.AppendUint64(e.data, n) }
func (e *encoder) float(x float64) { e.bits(math.Float64bits(x)) }

func (e *encoder) bool(b bool) {
	if b {
		e.int(1)
	} else {
		e.int(0)
	}
}

func (e *encoder) text(s string) {
	e.int(len(s))
	e.data = append(e.data, s...)
}

func (e *encoder) texts(list []string) {
	e.int(len(list))
	for _, s := range list {
		e.text(s)
	}
}

func encodeFiles[T string | []byte](e *encoder, files map[string]T) {
	e.int(len(files))
	for _, name := range slices.Sorted(maps.Keys(files)) {
		e.text(name)
		e.int(len(files[name]))
		e.data = append(e.data, files[name]...)
	}
}

// decoder reads the content of a frame, unpacking only as far as it makes sense.
// After its first error it returns zeros, so callers check once, with finish.
type decoder struct {
	unpacker io.ReadCloser
	left     io.LimitedReader // one byte more than the frame should have, to notice if it has more
	from     bufio.Reader
	err      error
}

// open starts on a frame. One decoder can read many, and reuses its buffers.
func (d *decoder) open(f frame) {
	if d.unpacker == nil {
		d.unpacker = flate.NewReader(nil)
	}
	d.err = d.unpacker.(flate.Resetter).Reset(bytes.NewReader(f.packed), nil)
	d.left = io.LimitedReader{R: d.unpacker, N: int64(f.size) + 1}
	d.from.Reset(&d.left)
}

// finish returns the first error, or one for a frame that isn't as long as it says.
func (d *decoder) finish() error {
	_, err := d.from.ReadByte()
	if !errors.Is(err, io.EOF) || d.left.N != 1 {
		d.fail(errors.New("a frame is not of the size that it states"))
	}
	return d.err
}

// hasMore reports whether the frame goes on.
func (d *decoder) hasMore() bool {
	_, err := d.from.Peek(1)
	return d.err == nil && err == nil
}

// fail keeps err if it is the first.
func (d *decoder) fail(err error) {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("a frame ends too soon")
	}
	if d.err == nil {
		d.err = err
	}
}

func (d *decoder) int() int {
	if d.err != nil {
		return 0
	}
	n, err := binary.ReadVarint(&d.from)
	if err != nil {
		d.fail(err)
		return 0
	}
	return int(n)
}

// count reads a number from 0 to limit. What it counts is named in the error.
func (d *decoder) count(what string, limit int) int {
	n := d.int()
	if n < 0 || n > limit {
		d.fail(fmt.Errorf("%s is %d, and the limit is %d", what, n, limit))
		return 0
	}
	return n
}

func (d *decoder) bits() (n uint64) {
	if d.err == nil {
		d.fail(binary.Read(&d.from, byteOrder, &n))
	}
	return n
}

func (d *decoder) bool() bool { return d.int() != 0 }

func (d *decoder) float() float64 { return math.Float64frombits(d.bits()) }

func (d *decoder) bytes(what string, limit int) []byte {
	data := make([]byte, d.count(what, limit))
	if _, err := io.ReadFull(&d.from, data); err != nil {
		d.fail(err)
		return nil
	}
	return data
}

func (d *decoder) text() string { return string(d.bytes("the length of a name", maxNameLength)) }

func (d *decoder) texts() (list []string) {
	for range d.count("the number of names", maxFiles) {
		list = append(list, d.text())
	}
	return list
}

func decodeFiles[T string | []byte](d *decoder, what string, limit int) (files map[string]T) {
	for range d.count("the number of files", maxFiles) {
		name := d.text()
		if _, twice := files[name]; twice {
			d.fail(fmt.Errorf("it holds %q twice", name))
			return nil
		}
		if files == nil {
			files = map[string]T{}
		}
		files[name] = T(d.bytes(what, limit))
	}
	return files
}
