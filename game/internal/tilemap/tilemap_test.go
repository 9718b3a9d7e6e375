package tilemap

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

const testdata = "../../../levels/testdata/"

func load(t testing.TB, name string) *levels.Level {
	t.Helper()
	l, err := levels.Load(levels.Disk(), testdata+name, content.Known(""))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func whole(l *levels.Level, seconds float64) *image.RGBA {
	m := New(l)
	return m.Picture(m.bounds, seconds)
}

// compare fails the test if two pictures differ by more than rounding.
func compare(t *testing.T, what string, got *image.RGBA, want image.Image) {
	t.Helper()
	wrong := 0
	first := ""
	for y := got.Rect.Min.Y; y < got.Rect.Max.Y; y++ {
		for x := got.Rect.Min.X; x < got.Rect.Max.X; x++ {
			g := got.RGBAAt(x, y)
			w := color.RGBAModel.Convert(want.At(x, y)).(color.RGBA)
			gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
			if max(gap(g.R, w.R), gap(g.G, w.G), gap(g.B, w.B), gap(g.A, w.A)) > 2 {
				wrong++
				if wrong == 1 {
					first = fmt.Sprintf("(%d, %d) is %v, want %v", x, y, g, w)
				}
			}
		}
	}
	if wrong > 0 {
		t.Errorf("%s: %d pixels differ; %s", what, wrong, first)
	}
}

// The reference was drawn by Tiled 1.8.2, and cut to the map:
//
//	tmxrasterizer --no-smoothing gallery.tmx whole.png
//	convert whole.png -crop 352x288+0+3 +repage -strip gallery.png
func TestGalleryLooksAsInTiled(t *testing.T) {
	data, err := os.ReadFile(testdata + "art/gallery.png")
	if err != nil {
		t.Fatal(err)
	}
	want, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	compare(t, "gallery.tmx", whole(load(t, "art/gallery.tmx"), 0), want)
}

func TestTileSizeAndFormDontShow(t *testing.T) {
	want := whole(load(t, "forms/plain.tmx"), 0)
	for _, name := range []string{"big-tiles.tmx", "infinite.tmx",
		"json-infinite.tmj", "groups.tmx", "tile-objects.tmx"} {
		compare(t, name, whole(load(t, "forms/"+name), 0), want)
	}
}

func TestAnimationRepaintsOnlyWhatChanged(t *testing.T) {
	l := load(t, "art/gallery.tmx")
	yellow := color.RGBA{220, 200, 60, 255}
	cyan := color.RGBA{60, 200, 200, 255}
	s := newChunk(l, image.Rect(256, 0, 352, 256)).layers[ground]
	for _, step := range []struct {
		seconds float64
		want    color.RGBA
		stale   bool
	}{{0, yellow, false}, {0.09, yellow, false}, {0.11, cyan, true}, {0.39, cyan, false}, {0.41, yellow, true}} {
		if got := whole(l, step.seconds).RGBAAt(256, 160); got != step.want {
			t.Errorf("at %v s the tile is %v, want %v", step.seconds, got, step.want)
		}
		var want []image.Rectangle
		if step.stale {
			want = append(want, image.Rect(256, 160, 272, 176))
		}
		if got := s.stale(step.seconds); !slices.Equal(got, want) {
			t.Errorf("at %v s %v is painted again, want %v", step.seconds, got, want)
		}
	}
}

func TestOverheadIsAPassOfItsOwn(t *testing.T) {
	m := New(load(t, "art/gallery.tmx"))
	var areas []image.Rectangle
	for c := range m.chunksIn(m.bounds) {
		if s := c.layers[overhead]; !s.area.Empty() {
			areas = append(areas, s.area)
		}
	}
	want := []image.Rectangle{image.Rect(32, 208, 48, 224), image.Rect(304, 32, 320, 48)}
	if !slices.Equal(areas, want) {
		t.Errorf("overhead covers %v, want %v", areas, want)
	}
}

func TestLightsReachInFromOutside(t *testing.T) {
	m := New(load(t, "art/gallery.tmx"))
	got := slices.Collect(m.Lights(geom.Rect{Min: geom.V(10, 8), Max: geom.V(15, 12)}))
	want := []Light{{geom.V(16.5, 10.5), color.NRGBA{255, 170, 0, 255}, 2}}
	if !slices.Equal(got, want) {
		t.Errorf("the lights are %v, want %v", got, want)
	}
}

func TestNoWallIsInvisible(t *testing.T) {
	plain := load(t, "forms/plain.tmx")
	text := string(plain.Sources[testdata+"forms/plain.tmx"])
	tiles := plain.Sources[testdata+"forms/tiles16.png"]
	hidden := strings.Replace(text, `name="walls"`, `name="walls" visible="0"`, 1)
	walls := text[strings.Index(text, `<layer id="2"`):strings.Index(text, "<objectgroup")]
	painted := strings.Replace(hidden, "<objectgroup", strings.Replace(walls, "walls", "rocks", 1)+"<objectgroup", 1)

	wall := image.Pt(9*TileSize+8, 5*TileSize+8)
	floor := image.Pt(5*TileSize+8, 5*TileSize+8)
	own := whole(plain, 0)
	ownWall := own.RGBAAt(wall.X, wall.Y)
	ownFloor := own.RGBAAt(floor.X, floor.Y)
	for name, c := range map[string]struct {
		files       levels.Bundle
		wall, floor color.RGBA
	}{
		"missing image": {levels.Bundle{"m.tmx": []byte(text)}, wallColor, floorColor},
		"damaged image": {
			levels.Bundle{"m.tmx": []byte(text), "tiles16.png": tiles[:60]}, wallColor, groutColor,
		},
		"walls left hidden":        {levels.Bundle{"m.tmx": []byte(hidden), "tiles16.png": tiles}, wallColor, ownFloor},
		"hidden mask over artwork": {levels.Bundle{"m.tmx": []byte(painted), "tiles16.png": tiles}, ownWall, ownFloor},
	} {
		l, err := levels.Load(c.files, "m.tmx", levels.Known{Kinds: []string{"grunt"}})
		if err != nil {
			t.Fatal(err)
		}
		got := whole(l, 0)
		w, f := got.RGBAAt(wall.X, wall.Y), got.RGBAAt(floor.X, floor.Y)
		if w != c.wall || f != c.floor {
			t.Errorf("%s: wall %v and floor %v, want %v and %v", name, w, f, c.wall, c.floor)
		}
	}
}

func TestChunksOutOfViewAreDropped(t *testing.T) {
	m := New(&levels.Level{Grid: geom.NewGrid(1024, 1024)})
	for x := 0; x < m.bounds.Max.X; x += 100 {
		view := image.Rect(x, x, x+640, x+360)
		m.evict(view)
		inView := len(slices.Collect(m.chunksIn(view)))
		if inView > 12 || len(m.chunks) > keptChunks+12 {
			t.Fatalf("at %v: %d chunks in view and %d kept", view, inView, len(m.chunks))
		}
	}
}

// BenchmarkFrame compares the painting for a frame, in which only animated tiles change, with
// painting all that is in view.
func BenchmarkFrame(b *testing.B) {
	m := New(load(b, "../maps/08-furnace-heart.tmx"))
	view := image.Rect(-320, -180, 320, 180).Add(m.bounds.Max.Div(2))
	for _, name := range []string{"animated", "everything"} {
		b.Run(name, func(b *testing.B) {
			seconds := 0.0
			for b.Loop() {
				seconds += 1.0 / 60
				for c := range m.chunksIn(view) {
					for _, s := range c.layers {
						areas := s.stale(seconds)
						if name == "everything" {
							areas = []image.Rectangle{s.area}
						}
						for _, area := range areas {
							s.paint(m.painter, m.painter.canvas(area), seconds)
						}
					}
				}
			}
		})
	}
}
