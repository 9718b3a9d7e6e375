package levels_test

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func init() {
	if flag.Set("rapid.seed", "1") != nil || flag.Set("rapid.nofailfile", "true") != nil {
		panic("rapid has lost its flags")
	}
}

// design is a level, apart from how it is saved.
type design struct {
	size    image.Point
	walls   map[image.Point]bool
	enemies []image.Point
}

// form is a way to save a design.
type form struct {
	encoding                                    string // csv, xml, base64 or a compression
	text                                        string // bom, crlf or utf16
	json, infinite, external, templates, sprite bool
	tile                                        image.Point // px, less 16
	origin                                      image.Point // tiles, for an infinite map
	offset                                      image.Point // px, of a group round the objects
	flips                                       uint32
}

func (f form) String() string {
	return map[bool]string{false: "tmx", true: "tmj"}[f.json] + "-" + f.encoding + map[bool]string{true: "-infinite"}[f.infinite]
}

// part is an element of either syntax. Its key names the list that holds it in JSON.
type part struct {
	tag, key string
	attrs    map[string]any
	parts    []part
	text     string
}

func (p part) xml() string {
	text := "<" + p.tag
	for _, name := range slices.Sorted(maps.Keys(p.attrs)) {
		text += fmt.Sprintf(` %s="%v"`, name, p.attrs[name])
	}
	inner := []string{text + ">" + p.text}
	for _, child := range p.parts {
		inner = append(inner, child.xml())
	}
	return strings.Join(inner, "\n") + "</" + p.tag + ">"
}

func (p part) json() map[string]any {
	object := map[string]any{}
	maps.Copy(object, p.attrs)
	for _, child := range p.parts {
		switch child.key {
		case "": // JSON has no such wrapper
			maps.Copy(object, child.json())
		case "object", "tileset":
			object[child.key] = child.json()
		default:
			list, _ := object[child.key].([]any)
			object[child.key] = append(list, child.json())
		}
	}
	return object
}

func (f form) file(t testing.TB, root part) string {
	t.Helper()
	text := root.xml()
	if f.json {
		data, err := json.Marshal(root.json())
		if err != nil {
			t.Fatal(err)
		}
		text = string(data) + "\n"
	}
	switch f.text {
	case "bom":
		return "\ufeff" + text
	case "crlf":
		return strings.ReplaceAll(text, "\n", "\r\n")
	case "utf16":
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	}
	return text
}

// fill puts the tiles of an area into a <data> or a <chunk>.
func (f form) fill(t testing.TB, p part, area image.Rectangle, gid func(image.Point) uint32) part {
	t.Helper()
	var raw []byte
	var numbers []string
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			n := gid(image.Pt(x, y))
			raw, numbers = binary.LittleEndian.AppendUint32(raw, n), append(numbers, strconv.FormatUint(uint64(n), 10))
		}
	}
	var data any
	switch f.encoding {
	case "xml", "csv":
		p.text = strings.Join(numbers, ",")
		data = json.RawMessage("[" + p.text + "]")
		if f.encoding == "xml" {
			p.text = strings.ReplaceAll(`<tile gid="`+strings.Join(numbers, `"/><tile gid="`)+`"/>`, ` gid="0"`, "")
		}
	default:
		p.text = base64.StdEncoding.EncodeToString(pack(t, f.encoding, raw))
		data = p.text
	}
	if f.json {
		p.attrs["data"] = data
	}
	return p
}

func (f form) layer(t testing.TB, d design, name string, gid func(image.Point) uint32) part {
	t.Helper()
	data := part{tag: "data", attrs: map[string]any{}}
	switch f.encoding {
	case "xml":
	case "csv", "base64":
		data.attrs["encoding"] = f.encoding
	default:
		data.attrs["encoding"], data.attrs["compression"] = "base64", f.encoding
	}
	area := image.Rectangle{Max: d.size}.Add(f.origin)
	shifted := func(p image.Point) uint32 {
		if !p.In(area) || gid(p.Sub(f.origin)) == 0 {
			return 0
		}
		return gid(p.Sub(f.origin)) | f.flips<<29
	}
	if !f.infinite {
		data = f.fill(t, data, area, shifted)
	}
	for y := area.Min.Y &^ 15; f.infinite && y < area.Max.Y; y += 16 {
		for x := area.Min.X &^ 15; x < area.Max.X; x += 16 {
			chunk := part{tag: "chunk", key: "chunks", attrs: map[string]any{"x": x, "y": y, "width": 16, "height": 16}}
			data.parts = append(data.parts, f.fill(t, chunk, image.Rect(x, y, x+16, y+16), shifted))
		}
	}
	return part{tag: "layer", key: "layers", attrs: map[string]any{"name": name, "type": "tilelayer"}, parts: []part{data}}
}

func (f form) save(t testing.TB, d design) levels.Bundle {
	t.Helper()
	type attrs = map[string]any
	tile := f.tile.Add(image.Pt(16, 16))
	tileset := func(key, source string) part {
		picture := part{tag: "image", attrs: attrs{map[bool]string{false: "source", true: "image"}[f.json]: source}}
		return part{tag: "tileset", key: key, attrs: attrs{"firstgid": 3, "tilewidth": 16, "tileheight": 16},
			parts: []part{picture, {tag: "tile", key: "tiles", attrs: attrs{"id": 2, "type": "Enemy"}}}}
	}
	used := tileset("tilesets", "tiles.png")
	if f.external {
		used = part{tag: "tileset", key: "tilesets", attrs: attrs{"firstgid": 3, "source": `my kit\é.tsx`}}
	}
	enemy := func(gid uint32) part {
		p := part{tag: "object", key: "object", attrs: attrs{"class": "enemy"}, parts: []part{
			{tag: "properties", parts: []part{{tag: "property", key: "properties", attrs: attrs{"name": "Kind", "value": "hound"}}}}}}
		if f.sprite {
			p.attrs = attrs{"gid": gid | f.flips&6<<29, "width": tile.X, "height": tile.Y}
		}
		return p
	}
	template := part{tag: "template", parts: []part{{tag: "tileset", key: "tileset", attrs: attrs{"firstgid": 1, "source": "é.tsx"}}, enemy(3)}}

	objects := part{tag: "objectgroup", key: "layers", attrs: attrs{"type": "objectgroup"}}
	for i, cell := range d.enemies {
		o := enemy(5)
		if f.templates {
			o = part{tag: "object", attrs: attrs{"template": "my kit/hound.tx"}}
		}
		x, y := float64(cell.X+f.origin.X)+0.5, float64(cell.Y+f.origin.Y)+0.5
		if f.sprite {
			x, y = x-0.5, y+0.5
		}
		o.key, o.attrs["id"] = "objects", i+1
		o.attrs["x"], o.attrs["y"] = x*float64(tile.X)-float64(f.offset.X), y*float64(tile.Y)-float64(f.offset.Y)
		objects.parts = append(objects.parts, o)
	}
	root := part{tag: "map", attrs: attrs{"width": d.size.X, "height": d.size.Y, "tilewidth": tile.X, "tileheight": tile.Y, "infinite": f.infinite}}
	root.parts = []part{
		used,
		f.layer(t, d, "floor", func(image.Point) uint32 { return 3 }),
		f.layer(t, d, "walls", func(p image.Point) uint32 { return map[bool]uint32{true: 4}[d.walls[p]] }),
		{tag: "group", key: "layers", attrs: attrs{"type": "group", "offsetx": f.offset.X, "offsety": f.offset.Y}, parts: []part{objects}},
	}
	return folder(t, f.file(t, root), "my kit/é.tsx", f.file(t, tileset("", "../tiles.png")), "my kit/hound.tx", f.file(t, template))
}

func TestMixedFormsGiveTheDesign(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		point := func(name string, least, most int) image.Point {
			return image.Pt(rapid.IntRange(least, most).Draw(r, name+" x"), rapid.IntRange(least, most).Draw(r, name+" y"))
		}
		flag := func(name string) bool { return rapid.Bool().Draw(r, name) }
		d := design{size: point("size", 10, 20), walls: map[image.Point]bool{}, enemies: []image.Point{point("enemy", 0, 9)}}
		for range 10 {
			d.walls[point("wall", 0, 9)] = true
		}
		delete(d.walls, d.enemies[0])
		f := form{
			encoding: rapid.SampledFrom([]string{"csv", "xml", "base64", "gzip", "zlib", "zstd"}).Draw(r, "encoding"),
			text:     rapid.SampledFrom([]string{"", "bom", "crlf", "utf16"}).Draw(r, "text"),
			json:     flag("json"), infinite: flag("infinite"), external: flag("external"), templates: flag("templates"), sprite: flag("sprite"),
			tile: point("tile", -11, 50), offset: point("offset", -99, 99), flips: rapid.Uint32Max(7).Draw(r, "flips"),
		}
		if f.infinite {
			f.origin = point("origin", -40, 40)
		}

		l, problems := check(t, f.save(t, d))
		if l == nil || len(l.Warnings) != 1 { // it has no player
			r.Fatal(problems)
		}
		if size := image.Pt(l.Grid.Size()); size != d.size {
			r.Fatalf("the size is %v, want %v", size, d.size)
		}
		for x, y := range (geom.Rect{Max: geom.V(float64(d.size.X), float64(d.size.Y))}).Tiles {
			if l.Grid.Free(x, y) == d.walls[image.Pt(x, y)] {
				r.Fatalf("the tile at (%d, %d) is wrong", x, y)
			}
		}
		if want := geom.TileCentre(d.enemies[0].X, d.enemies[0].Y); len(l.Enemies) != 1 || l.Enemies[0].Pos != want || l.Enemies[0].Kind != "hound" {
			r.Fatalf("the enemies are %+v, want a hound at %v", l.Enemies, want)
		}
	})
}
