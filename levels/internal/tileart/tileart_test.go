package tileart_test

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"image/png"
	"os"
	"testing"

	"github.com/rimefall/rimefall/levels/internal/tileart"
)

var tilesets = tileart.Tilesets()

func committed(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("../../maps/tilesets/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// It compares pixels, as a PNG's bytes change with Go's compressor.
func TestCommittedTilesetsAreCurrent(t *testing.T) {
	const advice = "run go generate ./levels/internal/tileart"
	for _, set := range tilesets {
		if !bytes.Equal(committed(t, set.Name+".tsx"), set.TSX) {
			t.Errorf("%s.tsx is out of date; %s", set.Name, advice)
		}
		saved, err := png.Decode(bytes.NewReader(committed(t, set.Name+".png")))
		if err != nil {
			t.Fatal(err)
		}
		size := set.Image.Bounds()
		if saved.Bounds() != size {
			t.Fatalf("%s.png is %v, want %v; %s", set.Name, saved.Bounds(), size, advice)
		}
		for i := range size.Dx() * size.Dy() {
			x, y := i%size.Dx(), i/size.Dx()
			if color.NRGBAModel.Convert(saved.At(x, y)) != set.Image.At(x, y) {
				t.Fatalf("%s.png differs at %d, %d; %s", set.Name, x, y, advice)
			}
		}
	}
}

func TestTerrainsHaveATileForEveryShape(t *testing.T) {
	// Of 47 blob shapes and 16 edge or corner shapes, the one that joins nothing has no Wang id.
	want := map[string]int{"mixed": 46, "edge": 15, "corner": 15}
	for _, set := range tilesets {
		var file struct {
			Terrains []struct {
				Name  string `xml:"name,attr"`
				Type  string `xml:"type,attr"`
				Tiles []struct {
					WangID string `xml:"wangid,attr"`
				} `xml:"wangtile"`
			} `xml:"wangsets>wangset"`
		}
		if err := xml.Unmarshal(set.TSX, &file); err != nil || len(file.Terrains) == 0 {
			t.Fatalf("%s has no terrains: %v", set.Name, err)
		}
		for _, terrain := range file.Terrains {
			shapes := map[string]bool{}
			for _, tile := range terrain.Tiles {
				shapes[tile.WangID] = true
			}
			if len(shapes) != want[terrain.Type] {
				t.Errorf("%s: %s has %d shapes, want %d", set.Name, terrain.Name, len(shapes), want[terrain.Type])
			}
		}
	}
}

func TestPinkIsLeftToHostileShots(t *testing.T) {
	for _, set := range tilesets {
		pix := set.Image.Pix
		for i := 0; i < len(pix); i += 4 {
			r, g, b := int(pix[i]), int(pix[i+1]), int(pix[i+2])
			if r > 160 && r > g+60 && b > g+20 {
				t.Fatalf("%s has the pink #%02x%02x%02x", set.Name, r, g, b)
			}
		}
	}
}
