package replay

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
)

// A file is a signature, a version, and then frames, each packed on its own so
// that any second can be unpacked without those before it.
const (
	// As in PNG, the odd bytes catch a transfer that took the file for text.
	signature = "\x89Rimefall replay\r\n\x1a\n"
	version   = 1

	headSize = 16 // packed size, unpacked size, the data's checksum, the head's checksum
)

var (
	errChecksum = errors.New("a checksum is wrong")
	errTorn     = errors.New("the file is cut short")
)

var order = binary.LittleEndian

// frameWriter packs frames. Each checksum goes on from the one before, so frames can't be dropped or swapped unnoticed.
type frameWriter struct {
	to     io.Writer
	sum    uint32
	packer *flate.Writer
	buffer bytes.Buffer
}

// write makes one Write of a frame, so a process that is killed leaves whole frames.
func (f *frameWriter) write(data []byte) error {
	f.buffer.Reset()
	if f.packer == nil {
		f.buffer.Write(order.AppendUint16([]byte(signature), version))
		f.packer, _ = flate.NewWriter(nil, flate.DefaultCompression) // it fails only for an unknown level
	}
	start := f.buffer.Len()
	f.buffer.Write(make([]byte, headSize))
	f.packer.Reset(&f.buffer)
	if _, err := f.packer.Write(data); err != nil {
		return err
	}
	if err := f.packer.Close(); err != nil {
		return err
	}
	f.sum = seal(f.buffer.Bytes()[start:], len(data), f.sum)
	_, err := f.to.Write(f.buffer.Bytes())
	return err
}

// seal fills in the head of a frame, and returns the checksum that the next goes on from.
func seal(frame []byte, unpacked int, sum uint32) uint32 {
	packed := frame[headSize:]
	sum = crc32.Update(sum, crc32.IEEETable, packed)
	order.PutUint32(frame[0:], uint32(len(packed)))
	order.PutUint32(frame[4:], uint32(unpacked))
	order.PutUint32(frame[8:], sum)
	// With a checksum of its own, a damaged size can't pass for a file that ends early.
	order.PutUint32(frame[12:], crc32.ChecksumIEEE(frame[:12]))
	return sum
}

// frame is a frame that has been checked and not yet unpacked.
type frame struct {
	packed []byte
	size   int
}

// frameReader reads frames, and refuses those that add up to more than the limit before any is unpacked.
type frameReader struct {
	from  io.Reader
	sum   uint32
	total int64
}

func newFrameReader(from io.Reader) (*frameReader, error) {
	from = bufio.NewReader(from)
	start := make([]byte, len(signature)+2)
	n, err := io.ReadFull(from, start)
	switch {
	case errors.Is(err, io.EOF):
		return nil, errors.New("the file is empty")
	case err != nil && !errors.Is(err, io.ErrUnexpectedEOF):
		return nil, err
	case !bytes.HasPrefix([]byte(signature), start[:min(n, len(signature))]):
		return nil, errors.New("this is not a Rimefall replay, or its first bytes are damaged")
	case err != nil:
		return nil, errTorn
	}
	if v := order.Uint16(start[len(signature):]); v != version {
		return nil, fmt.Errorf("the replay has version %d and this build reads version %d: it is from a later build, or damaged", v, version)
	}
	return &frameReader{from: from}, nil
}

// next returns io.EOF after the last frame, and errTorn within one.
func (f *frameReader) next() (frame, error) {
	var head [headSize]byte
	if _, err := io.ReadFull(f.from, head[:]); errors.Is(err, io.ErrUnexpectedEOF) {
		return frame{}, errTorn
	} else if err != nil {
		return frame{}, err
	}
	if crc32.ChecksumIEEE(head[:12]) != order.Uint32(head[12:]) {
		return frame{}, errChecksum
	}
	packedSize, size := int64(order.Uint32(head[0:])), int64(order.Uint32(head[4:]))
	if f.total += max(size, packedSize); f.total > mostUnpacked {
		return frame{}, errTooLarge
	}
	// Memory is taken as the bytes arrive, and never on the head's word.
	packed, err := io.ReadAll(io.LimitReader(f.from, packedSize))
	if err != nil {
		return frame{}, err
	}
	if int64(len(packed)) < packedSize {
		return frame{}, errTorn
	}
	if f.sum = crc32.Update(f.sum, crc32.IEEETable, packed); f.sum != order.Uint32(head[8:]) {
		return frame{}, errChecksum
	}
	return frame{packed, int(size)}, nil
}
