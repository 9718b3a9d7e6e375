package mod_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rimefall/rimefall/game/internal/mod"
)

// files are a mod's, by their paths.
type files map[string]string

const manifest = "version: 1\ntitle: Test\n"

// open loads the files as the folder m. With no mod.yaml they get the least one.
func (f files) open() (*mod.Mod, error) {
	folder := fstest.MapFS{"m/mod.yaml": {Data: []byte(manifest)}}
	for name, text := range f {
		folder["m/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	return mod.OpenIn(folder, "m")
}

func (f files) load(t *testing.T) *mod.Mod {
	t.Helper()
	m, err := f.open()
	if err != nil || len(m.Problems) > 0 {
		t.Fatal(err, m.Problems)
	}
	return m
}

// sample returns the files of testdata/v1.
func sample(t testing.TB) files {
	all := files{}
	folder := os.DirFS("testdata/v1")
	err := fs.WalkDir(folder, ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			var data []byte
			data, err = fs.ReadFile(folder, name)
			all[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// zipped returns a zip of the files, after edit has seen each header.
func (f files) zipped(t testing.TB, edit func(*zip.FileHeader)) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if edit != nil {
			edit(header)
		}
		entry, err := w.CreateHeader(header)
		if err == nil {
			_, err = entry.Write([]byte(f[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func openZip(data []byte) (*mod.Mod, error) {
	return mod.OpenIn(fstest.MapFS{"m.zip": {Data: data}}, "m.zip")
}

func want(t *testing.T, what string, got, wanted any) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	}
}
