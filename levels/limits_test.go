package levels_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/rimefall/rimefall/levels"
)

func pack(t testing.TB, compression string, raw []byte) []byte {
	t.Helper()
	var packed bytes.Buffer
	var w io.WriteCloser
	var err error
	switch compression {
	case "gzip":
		w = gzip.NewWriter(&packed)
	case "zlib":
		w = zlib.NewWriter(&packed)
	case "zstd":
		w, err = zstd.NewWriter(&packed)
	default:
		return raw
	}
	if err == nil {
		_, err = w.Write(raw)
	}
	if err != nil || w.Close() != nil {
		t.Fatalf("packing with %s: %v", compression, err)
	}
	return packed.Bytes()
}

func packedLayer(compression string, packed []byte) string {
	return `<layer name="x"><data encoding="base64" compression="` + compression + `">` + base64.StdEncoding.EncodeToString(packed) + `</data></layer>`
}

func sized(width, height int, content string) string {
	return fmt.Sprintf(`<map width="%d" height="%d" tilewidth="16" tileheight="16">%s<objectgroup>%s</objectgroup></map>`, width, height, content, player)
}

func TestLimits(t *testing.T) {
	slow(t, "reads maps that are as large as the limits allow")
	full := packedLayer("zstd", pack(t, "zstd", make([]byte, 4<<20)))
	picture := func(width, height int) levels.Bundle {
		var file bytes.Buffer
		if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
			t.Fatal(err)
		}
		return folder(t, sized(2, 2, `<imagelayer><image source="big.png"/></imagelayer>`), "big.png", file.String())
	}
	painted := func(x int) levels.Bundle {
		chunk := `<chunk x="%d" y="0" width="2" height="2">1,0,1,0</chunk>`
		text := fmt.Sprintf(`<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
			<layer><data encoding="csv">`+chunk+chunk+`</data></layer>`, -1, x)
		return folder(t, edit(t, sized(5000, 5000, text), "<map", `<map infinite="1"`))
	}
	objects := func(n int) levels.Bundle {
		return folder(t, sized(2, 2, "<objectgroup>"+strings.Repeat("<object/>", n-1)+"</objectgroup>"))
	}
	jsonObjects := func(n int) levels.Bundle {
		return folder(t, `{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[{"type":"objectgroup","objects":[`+
			strings.Repeat("{},", n-1)+`{"type":"player"}]}]}`)
	}
	groups := func(n int) levels.Bundle {
		return folder(t, sized(2, 2, strings.Repeat("<group>", n)+strings.Repeat("</group>", n)))
	}
	terrains := func(n int) levels.Bundle {
		return folder(t, sized(2, 2, strings.Repeat("<wangsets>", n)+strings.Repeat("</wangsets>", n)))
	}
	layers := func(n int) levels.Bundle { return folder(t, sized(2, 2, strings.Repeat("<layer/>", n-1))) }
	attributes := func(n int) levels.Bundle { return folder(t, sized(2, 2, "<layer"+strings.Repeat(` a=""`, n)+"/>")) }
	points := func(lines int) levels.Bundle {
		return folder(t, room(hall, player, strings.Repeat(`<object template="t.tx"/>`, lines)),
			"t.tx", `<template><object><polyline points="`+strings.Repeat("0,0 ", 10_000)+`"/></object></template>`)
	}
	quoted := func(n int) levels.Bundle {
		remark := "<!--" + strings.Repeat(` a=""`, 200) + "-->"
		return folder(t, sized(2, 2, remark+"<layer><data><tile/><tile/><tile/><tile"+strings.Repeat(` a='">"'`, n)+"/></data></layer>"))
	}
	door := func(tiles int) levels.Bundle {
		return folder(t, room(hall, player, fmt.Sprintf(`<object type="door" y="16" width="%d" height="16"/>`, 16*tiles)))
	}
	for _, c := range []struct {
		within, past levels.Bundle
		want         string
	}{
		{folder(t, sized(1024, 2, "")), folder(t, sized(1025, 2, "")), "the map is 1025 × 2 tiles, and the limit is 1,024 × 1,024"},
		{folder(t, sized(2, 1024, "")), folder(t, sized(2, 2e9, "")), "the map is 2 × 2000000000 tiles, and the limit is 1,024 × 1,024"},
		{painted(1022), painted(1023), "the painted area is 1025 × 2 tiles, and the limit is 1,024 × 1,024"},
		{objects(50_000), objects(50_001), "more objects than the limit of 50,000"},
		{jsonObjects(50_000), jsonObjects(50_001), "more objects than the limit of 50,000"},
		{folder(t, sized(1024, 1024, strings.Repeat(full, 16))), folder(t, sized(1024, 1024, strings.Repeat(full, 17))), "unpacks to more than the limit of 64 MiB"},
		{picture(8192, 1), picture(8193, 1), "image big.png is 8193 × 1 px, and the limit is 8,192 px a side"},
		{picture(1, 8192), picture(1, 8193), "image big.png is 1 × 8193 px, and the limit is 8,192 px a side"},
		{groups(99), groups(100), "nested deeper than the limit of 100"},
		{terrains(90), terrains(100), "nested deeper than the limit of 100"},
		{layers(10_000), layers(10_001), "more layers than the limit of 10,000"},
		{attributes(100), attributes(101), "more attributes than the limit of 100"},
		{quoted(100), quoted(101), "more attributes than the limit of 100"},
		{points(100), points(101), "more points than the limit of 1,000,000"},
		{door(64), door(65), "the door is 65 × 1 tiles, and the limit is 64 a side"},
	} {
		clean(t, c.within)
		if l, got := check(t, c.past); l != nil || !strings.Contains(got, c.want) {
			t.Errorf("loaded is %v, with %q, want %q", l != nil, got, c.want)
		}
	}
}

func TestEndlessPartsAreRefused(t *testing.T) {
	slow(t, "reads a million elements")
	if l, got := check(t, folder(t, sized(2, 2, strings.Repeat("<properties/>", 1_000_000)))); l != nil || !strings.Contains(got, "limit of 1,000,000") {
		t.Errorf("loaded is %v, with %q", l != nil, got)
	}
}

func TestEndlessTagIsRefusedUnread(t *testing.T) {
	text := sized(2, 2, "<layer"+strings.Repeat(` a=""`, 1_000_000)+"/>")
	files := folder(t, text)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	l, got := check(t, files)
	runtime.ReadMemStats(&after)
	if l != nil || !strings.Contains(got, "more attributes than the limit of 100") {
		t.Errorf("loaded is %v, with %q", l != nil, got)
	}
	if used := after.TotalAlloc - before.TotalAlloc; used > 10*uint64(len(text)) {
		t.Errorf("%d bytes were allocated for a file of %d, so its attributes were being read", used, len(text))
	}
}

func TestMovedPatrolPointsAreLimitedOverAllLines(t *testing.T) {
	patrol := func(id, points int) string {
		return at(id, "enemy", 2, 2, fmt.Sprint("patrol=", id+1)) +
			fmt.Sprintf(`<object id="%d"><polyline points="%s"/></object>`, id+1, strings.Repeat("0,0 ", points))
	}
	if l, got := check(t, folder(t, room(hall, player, patrol(2, 25_000), patrol(4, 25_000)))); l == nil {
		t.Errorf("50,000 points were refused with %q", got)
	}
	want := "object 5: the map has more patrol points that are not on free tiles than the limit of 50,000"
	if l, got := check(t, folder(t, room(hall, player, patrol(2, 25_000), patrol(4, 25_001)))); l != nil || !strings.Contains(got, want) {
		t.Errorf("loaded is %v, with %q, want %q", l != nil, got, want)
	}
}

func TestAFloodOfWarningsHidesNoError(t *testing.T) {
	flood := strings.Repeat(`<object type="hint"/>`+"\n", 10_500)
	l, got := check(t, folder(t, room(hall, player, flood, `<object type="enemy"><properties><property name="kind" value="y"/></properties></object>`)))
	if lines := strings.Count(got, "\n") + 1; l != nil || lines != 10_002 || !strings.Contains(got, "more than 10,000 warnings") || !strings.Contains(got, "unknown kind") {
		t.Errorf("loaded is %v, with %d problems", l != nil, lines)
	}
}

func TestLongTextIsCut(t *testing.T) {
	l := clean(t, folder(t, room(hall, player, at(2, "hint", 1, 1, "text=a"+strings.Repeat("é", 5000)))))
	if want := "a" + strings.Repeat("é", 511) + "…"; l.Hints[0].Text != want {
		t.Errorf("the hint has %d bytes, want %d", len(l.Hints[0].Text), len(want))
	}
}

func TestLargeFileIsRefusedUnread(t *testing.T) {
	name := filepath.Join(t.TempDir(), "large.tmx")
	if err := os.WriteFile(name, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(name, 64<<20+1); err != nil {
		t.Fatal(err)
	}
	_, err := levels.Load(levels.Disk(), name, known)
	if want := filepath.ToSlash(name) + ": the file is larger than the limit of 64 MiB"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

// zlibBomb returns a stream that unpacks to so many MiB of zeros, without packing each of them.
func zlibBomb(t *testing.T, mebibytes int) []byte {
	t.Helper()
	var out bytes.Buffer
	w := zlib.NewWriter(&out)
	flushed := func() []byte {
		start := out.Len()
		if _, err := w.Write(make([]byte, 1<<20)); err != nil || w.Flush() != nil {
			t.Fatal("packing zeros failed")
		}
		return bytes.Clone(out.Bytes()[start:])
	}
	bomb := append(flushed(), bytes.Repeat(flushed(), mebibytes-1)...)
	const lastBlock, modulus = "\x01\x00\x00\xff\xff", 65521
	return binary.BigEndian.AppendUint32(append(bomb, lastBlock...), uint32(int64(mebibytes)<<20%modulus)<<16|1)
}

func TestSmallFileThatUnpacksToGigabytes(t *testing.T) {
	slow(t, "reads three streams that unpack to 2 GiB")
	zeros := make([]byte, 1<<20)
	for compression, bomb := range map[string][]byte{
		"gzip": bytes.Repeat(pack(t, "gzip", zeros), 2048),
		"zstd": bytes.Repeat(pack(t, "zstd", zeros), 2048),
		"zlib": zlibBomb(t, 2048),
	} {
		files := folder(t, sized(1024, 1024, packedLayer(compression, bomb)))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		l, got := check(t, files)
		runtime.ReadMemStats(&after)
		if l != nil || !strings.Contains(got, "unpacks to more than its 1024 × 1024 tiles (the limit for all tile data is 64 MiB)") {
			t.Errorf("%s: loaded is %v, with %q", compression, l != nil, got)
		}
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 200 {
			t.Errorf("%s: %d MiB were allocated, so the 2 GiB were being unpacked", compression, used)
		}
	}
}

// BenchmarkLoad shows that time and memory grow in step with the tiles: ns/tile and B/tile stay level
// as the side doubles. Each map has a floor, walls, and an enemy for every 256 tiles.
func BenchmarkLoad(b *testing.B) {
	for _, form := range []form{
		{encoding: "csv"}, {encoding: "xml"}, {encoding: "zstd"}, {encoding: "csv", json: true}, {encoding: "zlib", json: true, infinite: true},
	} {
		for _, side := range []int{128, 256, 512, 1024} {
			b.Run(fmt.Sprintf("%s/%d", form, side), func(b *testing.B) {
				files := form.save(b, pillars(side))
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				for b.Loop() {
					if _, err := levels.Load(files, "m.tmx", known); err != nil {
						b.Fatal(err)
					}
				}
				runtime.ReadMemStats(&after)
				tiles := float64(b.N * side * side)
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/tiles, "ns/tile")
				b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/tiles, "B/tile")
			})
		}
	}
}

func pillars(side int) design {
	d := design{size: image.Pt(side, side), walls: map[image.Point]bool{}}
	for y := 0; y < side; y += 4 {
		for x := 0; x < side; x += 4 {
			d.walls[image.Pt(x, y)] = true
			if x%16 == 0 && y%16 == 0 {
				d.enemies = append(d.enemies, image.Pt(x+1, y+1))
			}
		}
	}
	return d
}
