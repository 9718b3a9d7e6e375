package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"
	"unicode"

	"github.com/klauspost/compress/zstd"
)

// GID is a tile's number among all of a map's tilesets, with flags for how it is turned. 0 is no tile.
type GID uint32

// The flags. The diagonal flip comes first, and with the others makes the quarter turns.
const (
	FlipX        GID = 1 << 31
	FlipY        GID = 1 << 30
	FlipDiagonal GID = 1 << 29
	allFlags     GID = 0xf << 28 // the fourth turns hexagons, and is left behind when a map is made orthogonal
)

// Tile returns g without its flags.
func (g GID) Tile() GID { return g &^ allFlags }

// Chunk is a rectangle of a tile layer. The layers of a finite map have one each.
type Chunk struct {
	Area image.Rectangle // in tiles
	GIDs []GID           // row by row

	source                *element
	encoding, compression string
}

// Row returns the tiles of the row at y.
func (c *Chunk) Row(y int) []GID { return c.GIDs[(y-c.Area.Min.Y)*c.Area.Dx():][:c.Area.Dx()] }

func (c *Chunk) paintedArea() (area image.Rectangle) {
	for y := c.Area.Min.Y; y < c.Area.Max.Y; y++ {
		for i, gid := range c.Row(y) {
			if x := c.Area.Min.X + i; gid.Tile() != 0 {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

// chunks returns a layer's chunks, still packed.
func (r *Reader) chunks(layer *element, mapSize image.Point) (all []*Chunk) {
	data := layer.child("data")
	if data == nil {
		return nil
	}
	add := func(bounds, source *element) {
		at := image.Pt(r.integer(bounds, "x", 0, -maxPixels, maxPixels), r.integer(bounds, "y", 0, -maxPixels, maxPixels))
		size := image.Pt(r.integer(bounds, "width", mapSize.X, 0, maxPixels), r.integer(bounds, "height", mapSize.Y, 0, maxPixels))
		all = append(all, &Chunk{
			Area:        image.Rectangle{at, at.Add(size)},
			source:      source,
			encoding:    data.keyword("encoding"),
			compression: data.keyword("compression"),
		})
	}
	for chunk := range data.all("chunk") {
		add(chunk, chunk)
	}
	// Only in an infinite map, which has no size yet, may a layer's data be empty.
	if all == nil && (mapSize.X > 0 || len(bytes.TrimSpace(data.text)) > 0) {
		add(layer, data)
	}
	return all
}

// unpack decodes every chunk, if the sizes that they declare are within the limit. None is unpacked past its size.
func (r *Reader) unpack(m *Map) bool {
	var total int64
	for _, l := range m.Layers {
		for _, c := range l.Chunks {
			total += 4 * int64(c.Area.Dx()) * int64(c.Area.Dy())
			if total > MaxBytes {
				r.Errorf(l.Place, "with layer %s the tile data unpacks to more than the limit of 64 MiB", Quote(l.Name))
				return false
			}
		}
	}
	var u unpacker
	for _, l := range m.Layers {
		for _, c := range l.Chunks {
			var err error
			c.GIDs, err = u.gids(c)
			if err != nil {
				r.Errorf(c.source.Place, "layer %s: %v", Quote(l.Name), err)
			}
			if len(c.GIDs) == 0 {
				c.Area = image.Rectangle{}
			}
			c.source = nil
		}
	}
	return true
}

// unpacker keeps one zstd decoder for all chunks, since they are costly to make.
type unpacker struct{ zstd *zstd.Decoder }

func (u *unpacker) gids(c *Chunk) (gids []GID, err error) {
	want := c.Area.Dx() * c.Area.Dy()
	switch c.encoding {
	case "", "csv":
		gids, err = parseCSV(c.source.text, want)
	case "base64":
		gids, err = u.parseBase64(c.source.text, c.compression, want)
	default:
		err = fmt.Errorf("unknown encoding %s: Tiled writes csv or base64", Quote(c.encoding))
	}
	switch {
	case err != nil:
		return nil, err
	case len(gids) > want:
		return nil, fmt.Errorf("the data unpacks to more than its %d × %d tiles (the limit for all tile data is 64 MiB)",
			c.Area.Dx(), c.Area.Dy())
	case len(gids) < want:
		return nil, fmt.Errorf("the data has %d tiles, and %d × %d needs %d", len(gids), c.Area.Dx(), c.Area.Dy(), want)
	}
	return gids, nil
}

// parseCSV reads tile numbers from text. It stops at one more than is wanted.
func parseCSV(text []byte, want int) ([]GID, error) {
	gids := make([]GID, 0, want+1)
	isSeparator := func(c rune) bool { return c == ',' || c == '"' || unicode.IsSpace(c) }
	for field := range bytes.FieldsFuncSeq(text, isSeparator) {
		gid, err := parseGID(string(field))
		if err != nil {
			return nil, err
		}
		gids = append(gids, gid)
		if len(gids) > want {
			break
		}
	}
	return gids, nil
}

func parseGID(text string) (GID, error) {
	n, err := strconv.ParseUint(text, 10, 32)
	if err == nil {
		return GID(n), nil
	}
	// To a program that rewrites JSON, 1.0 is as good as 1.
	f, err := strconv.ParseFloat(text, 64)
	if err == nil && f >= 0 && f < 1<<32 && f == float64(GID(f)) {
		return GID(f), nil
	}
	return 0, fmt.Errorf("%s is not a tile's number", Quote(text))
}

func decodeBase64(text []byte) ([]byte, error) {
	return base64.StdEncoding.AppendDecode(nil, bytes.Map(func(c rune) rune {
		if unicode.IsSpace(c) {
			return -1
		}
		return c
	}, text))
}

// parseBase64 decodes and decompresses tile numbers. It stops at one more than is wanted.
func (u *unpacker) parseBase64(text []byte, compression string, want int) ([]GID, error) {
	packed, err := decodeBase64(text)
	if err != nil {
		return nil, fmt.Errorf("the data is damaged: %w", err)
	}
	var in io.Reader = bytes.NewReader(packed)
	switch compression {
	case "":
	case "gzip":
		in, err = gzip.NewReader(in)
	case "zlib":
		in, err = zlib.NewReader(in)
	case "zstd":
		in, err = u.openZstd(in)
	default:
		return nil, fmt.Errorf("unknown compression %s: Tiled writes gzip, zlib or zstd", Quote(compression))
	}
	var raw []byte
	if err == nil {
		raw, err = io.ReadAll(io.LimitReader(in, int64(4*(want+1))))
	}
	switch {
	case errors.Is(err, zstd.ErrWindowSizeExceeded) || errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return nil, errors.New("the data unpacks to more than the limit of 64 MiB")
	case err != nil:
		return nil, fmt.Errorf("the %s data is damaged: %w", compression, err)
	case len(raw)%4 != 0:
		return nil, fmt.Errorf("the data is damaged: its %d bytes are not four for each tile", len(raw))
	}
	gids := make([]GID, len(raw)/4)
	for i := range gids {
		gids[i] = GID(binary.LittleEndian.Uint32(raw[4*i:]))
	}
	return gids, nil
}

func (u *unpacker) openZstd(in io.Reader) (_ io.Reader, err error) {
	if u.zstd == nil {
		// With a concurrency of 1 it starts no goroutine, and needs no closing.
		u.zstd, err = zstd.NewReader(in, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(2*MaxBytes))
		return u.zstd, err
	}
	return u.zstd, u.zstd.Reset(in)
}
