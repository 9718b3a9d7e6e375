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

	// formatVersion is the version that is written. Every one from 1 up to it is read.
	formatVersion = 2

	headerSize = 16 // packed size, unpacked size, the data's checksum, the header's checksum
)

var (
	errChecksum = errors.New("a checksum is wrong")
	errCutShort = errors.New("the file is cut short")
)

var byteOrder = binary.LittleEndian

// frameWriter packs frames. Each checksum goes on from the one before,
// so frames can't be dropped or swapped unnoticed.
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
		f.buffer.Write(byteOrder.AppendUint16([]byte(signature), formatVersion))
		f.packer, _ = flate.NewWriter(nil, flate.DefaultCompression) // it fails only for an unknown level
	}
	start := f.buffer.Len()
	f.buffer.Write(make([]byte, headerSize))
	f.packer.Reset(&f.buffer)
	if _, err := f.packer.Write(data); err != nil {
		return err
	}
	if err := f.packer.Close(); err != nil {
		return err
	}
	f.sum = fillHeader(f.buffer.Bytes()[start:], len(data), f.sum)
	_, err := f.to.Write(f.buffer.Bytes())
	return err
}

// fillHeader fills in the header of a frame, and returns the checksum that the next goes on from.
func fillHeader(frame []byte, unpacked int, sum uint32) uint32 {
	packed := frame[headerSize:]
	sum = crc32.Update(sum, crc32.IEEETable, packed)
	byteOrder.PutUint32(frame[0:], uint32(len(packed)))
	byteOrder.PutUint32(frame[4:], uint32(unpacked))
	byteOrder.PutUint32(frame[8:], sum)
	// With a checksum of its own, a damaged size can't pass for a file that ends early.
	byteOrder.PutUint32(frame[12:], crc32.ChecksumIEEE(frame[:12]))
	return sum
}

// frame is a frame that has been checked and not yet unpacked.
type frame struct {
	packed []byte
	size   int
}

// frameReader reads frames, and refuses those that add up to more than the limit before any is unpacked.
type frameReader struct {
	from   io.Reader
	format int // the file's version
	sum    uint32
	total  int64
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
		return nil, errCutShort
	}
	format := int(byteOrder.Uint16(start[len(signature):]))
	if format < 1 || format > formatVersion {
		return nil, fmt.Errorf("the replay has version %d and this build reads versions 1 to %d: "+
			"it is from a later build, or damaged", format, formatVersion)
	}
	return &frameReader{from: from, format: format}, nil
}

// next returns io.EOF after the last frame, and errCutShort within one.
func (f *frameReader) next() (frame, error) {
	var header [headerSize]byte
	_, err := io.ReadFull(f.from, header[:])
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return frame{}, errCutShort
	}
	if err != nil {
		return frame{}, err
	}
	if crc32.ChecksumIEEE(header[:12]) != byteOrder.Uint32(header[12:]) {
		return frame{}, errChecksum
	}
	packedSize := int64(byteOrder.Uint32(header[0:]))
	size := int64(byteOrder.Uint32(header[4:]))
	f.total += max(size, packedSize)
	if f.total > maxUnpackedSize {
		return frame{}, errTooLarge
	}
	// Memory is taken as the bytes arrive, since the header's size may be a lie.
	packed, err := io.ReadAll(io.LimitReader(f.from, packedSize))
	if err != nil {
		return frame{}, err
	}
	if int64(len(packed)) < packedSize {
		return frame{}, errCutShort
	}
	f.sum = crc32.Update(f.sum, crc32.IEEETable, packed)
	if f.sum != byteOrder.Uint32(header[8:]) {
		return frame{}, errChecksum
	}
	return frame{packed, int(size)}, nil
}
