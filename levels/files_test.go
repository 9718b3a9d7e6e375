package levels_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rimefall/rimefall/levels"
)

func TestDiskKeepsPathsAsTyped(t *testing.T) {
	dir := t.TempDir()
	absolute := filepath.ToSlash(filepath.Join(dir, "tiles.png"))
	if err := os.CopyFS(dir, fstest.MapFS{
		"maps/m.tmx":    {Data: []byte(edit(t, room(hall, player), `<tileset firstgid="1"`, `<tileset firstgid="1" source="../sets/set.tsx"`))},
		"sets/set.tsx":  {Data: []byte(`<tileset tilewidth="16" tileheight="16"><image source="` + absolute + `"/></tileset>`)},
		"tiles.png":     {Data: folder(t, "")["tiles.png"]},
		"work/anything": {},
	}); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Join(dir, "work"))
	l, err := levels.Load(levels.Disk(), "../maps/m.tmx", known)
	if err != nil {
		t.Fatal(err)
	}
	if want := []string{"../maps/m.tmx", "../sets/set.tsx", absolute}; !slices.Equal(l.Files, want) || len(l.Sources) != 3 {
		t.Errorf("read %d of %v, want all of %v", len(l.Sources), l.Files, want)
	}
	for name, want := range map[string]string{"./lost.tmx": "./lost.tmx: no such file", "../maps": "../maps: it is a folder, not a file"} {
		if _, err := levels.Load(levels.Disk(), name, known); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// A replay stores the sources and gets passed around, so a map must not be able to pull other files into it.
func TestSourcesHoldOnlyWhatWasUnderstood(t *testing.T) {
	l, _ := check(t, folder(t, edit(t, room(hall, player), "tiles.png", "diary.txt"), "diary.txt", "private"))
	if _, ok := l.Sources["diary.txt"]; ok {
		t.Error("a file that is no image was kept")
	}
}

func TestFindTheMapInADrop(t *testing.T) {
	for names, want := range map[string]string{
		"cave.TMX":                              "cave.TMX",
		"kit/a/deep.tmx kit/z.tmj kit/set.tsx":  "kit/z.tmj",
		"a.tmx edited.tmx z.tmx":                "edited.tmx",
		"b.tmx a.tmx ._a.tmx":                   "a.tmx",
		"kit/a-tree.json kit/map.json kit/x.tx": "kit/map.json",
		"tiles.png .git/old.tmx a-tree.json":    "",
	} {
		files := fstest.MapFS{}
		for name := range strings.FieldsSeq(names) {
			files[name] = &fstest.MapFile{Data: []byte(`{"type":"selector"}`)}
			if name == "edited.tmx" {
				files[name].ModTime = time.Unix(1, 0)
			}
			if strings.HasSuffix(name, "map.json") {
				files[name].Data = []byte(`{"layers":[],"tilewidth":8}`)
			}
		}
		if got, err := levels.Find(files); got != want || (err == nil) != (want != "") {
			t.Errorf("%s: found %q (%v), want %q", names, got, err, want)
		}
	}
}
