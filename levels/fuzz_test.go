package levels_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// FuzzLoad reads its input as a map, as a tileset and as a template. Whatever loads must be fit to play and to draw.
func FuzzLoad(f *testing.F) {
	files := levels.Bundle{}
	samples, _ := filepath.Glob("testdata/*/*.*")
	for _, name := range samples {
		data, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		if files[filepath.Base(name)] = data; filepath.Ext(name) != ".png" {
			f.Add(data)
		}
	}
	f.Add([]byte(room(hall, player, at(2, "door", 2, 1, "opens=key"), at(3, "spawner", 3, 1, "trigger=2"), at(4, "vent", 0, 0), at(5, "exit", 5, 1))))
	f.Add([]byte(`{"width":2,"height":1,"tilewidth":8,"tileheight":8,"tilesets":[{"tileproperties":{"0":{"pit":1}}}],"layers":[{"data":[1,0]}]}`))
	files["user.tmx"] = []byte(edit(f, room(hall, `<object id="1" gid="9" type="exit"/>`), "<layer", `<tileset firstgid="2" source="m.tmx"/><layer`))
	files["instance.tmx"] = []byte(room(hall, `<object id="1" template="m.tmx"/>`))

	f.Fuzz(func(t *testing.T, data []byte) {
		files["m.tmx"] = data
		for _, name := range []string{"m.tmx", "user.tmx", "instance.tmx"} {
			l, err := levels.Check(files, name, known)
			if err != nil {
				if err.Error() == "" {
					t.Error("refused with no reason")
				}
				continue
			}
			places := append([]geom.Vec{l.Player.Pos}, l.Player.Route.Points...)
			for _, e := range l.Enemies {
				places = append(append(places, e.Pos), e.Patrol.Points...)
			}
			for _, p := range places {
				if !l.Grid.Free(p.Tile()) {
					t.Errorf("%v is not on a free tile", p)
				}
			}
			l.Art.Drawn(0, 0)
			for s := range l.Art.Stamps(geom.Rect{Max: geom.V(8, 8)}) {
				if frame := s.FrameAt(1.5); frame >= len(s.Frames) {
					t.Errorf("frame %d of %d", frame, len(s.Frames))
				}
			}
		}
	})
}
