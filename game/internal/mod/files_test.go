package mod_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/mod"
)

func TestZipsAsWindowsAndMacOSMakeThemReadLikeTheFolder(t *testing.T) {
	folder := sample(t).load(t)
	want(t, "findings", content.CheckMod(folder), []content.Finding(nil))
	for name, way := range map[string]struct {
		rename func(string) string
		extras files
	}{
		"the files":  {rename: func(name string) string { return name }},
		"from tar":   {rename: func(name string) string { return "./" + name }},
		"capitals":   {rename: strings.ToUpper},
		"Explorer":   {func(name string) string { return "Gr\x81n/" + name }, files{"Gr\x81n/": "", "Gr\x81n/sprites/Thumbs.db": "x"}},
		"PowerShell": {func(name string) string { return strings.ReplaceAll("hive/"+name, "/", `\`) }, files{`hive\maps\`: ""}},
		"Finder": {func(name string) string { return "My Hive/" + name }, files{
			"__MACOSX/My Hive/._mod.yaml": "\x00\x05", "My Hive/.DS_Store": "x", "My Hive/sprites/._wasp.png": "\x00\x05",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			all := files{}
			for name, text := range sample(t) {
				all[way.rename(name)] = text
			}
			for name, text := range way.extras {
				all[name] = text
			}
			m, err := openZip(all.zipped(t, nil))
			if err != nil {
				t.Fatal(err)
			}
			want(t, "the same files", m.IsSame(folder), true)
		})
	}
}

// zipThatClaims returns a zip whose one large file says that it has some size.
func zipThatClaims(t *testing.T, size uint64) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	entry, _ := w.CreateRaw(&zip.FileHeader{Name: "mod.yaml", UncompressedSize64: size, CompressedSize64: uint64(len(manifest))})
	fmt.Fprint(entry, manifest)
	want(t, "closing", w.Close(), nil)
	return out.Bytes()
}

func TestAZipThatIsNoModOrPastALimitIsRefused(t *testing.T) {
	many := files{"mod.yaml": manifest}
	for i := range 2000 {
		many[fmt.Sprint(i)] = ""
	}
	with := func(name string) []byte { return files{"mod.yaml": manifest, name: ""}.zipped(t, nil) }
	whole := sample(t).zipped(t, nil)
	for _, c := range []struct {
		data  []byte
		cause string
	}{
		{with("../up.txt"), "outside the mod"},
		{with(`maps\..\..\up.txt`), "outside the mod"},
		{with("/top.txt"), "outside the mod"},
		{with("C:/top.txt"), "outside the mod"},
		{with("MOD.yaml"), "twice, or in two letter cases"},
		{files{"mod.yaml": "other.yaml"}.zipped(t, func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }), "is a link"},
		{files{"mod.yaml": ""}.zipped(t, func(h *zip.FileHeader) { h.Flags = 1 }), "has a password"},
		{files{"a/mod.yaml": "", "b/mod.yaml": ""}.zipped(t, nil), "holds two mods"},
		{files{"notes.txt": ""}.zipped(t, nil), "it has no mod.yaml"},
		{whole[:len(whole)/2], "nor a whole zip"},
		{many.zipped(t, func(h *zip.FileHeader) { h.Method = zip.Store }), "limit of 2000 files"},
		{zipThatClaims(t, 64<<20+1), "limit of 64 MiB"},
		{zipThatClaims(t, 3), "can't be unpacked"},
		{make([]byte, 32<<20+1), "limit of 32 MiB"},
	} {
		_, err := openZip(c.data)
		wantError(t, err, c.cause)
	}
}

func TestAModCanNameNoFileOutsideItself(t *testing.T) {
	dir := t.TempDir()
	hive := filepath.Join(dir, "hive")
	want(t, "copying", os.CopyFS(hive, os.DirFS("testdata/v1")), nil)
	want(t, "copying", os.CopyFS(dir, os.DirFS("testdata/v1/tilesets")), nil)
	outside := filepath.ToSlash(filepath.Join(dir, "plain.tsx"))
	for _, path := range []string{"../../plain.tsx", outside} {
		text := strings.Replace(sample(t)["maps/first.tmx"], "../tilesets/plain.tsx", path, 1)
		want(t, "writing", os.WriteFile(filepath.Join(hive, "maps/first.tmx"), []byte(text), 0o600), nil)
		m, err := mod.Open(hive)
		want(t, "opening", err, nil)
		_, err = content.Load(content.Source{Mod: m, Level: "first"})
		wantError(t, err, "hive/maps/first.tmx:3: ")
		wantError(t, err, "a mod may name only its own files")
	}
	if err := os.Symlink(outside, filepath.Join(hive, "linked.tsx")); err != nil {
		t.Skip("this account may make no links: ", err)
	}
	_, err := mod.Open(hive)
	wantError(t, err, "linked.tsx is a link")
}

func TestAModsMapsAreItsFirstLevelsAndReplaceTheBuiltInOnes(t *testing.T) {
	f := sample(t)
	f["maps/more/07-Lab.tmx"] = strings.Replace(f["maps/first.tmx"], "../", "../../", 1)
	f["mod.yaml"] = manifest + "campaign: [maps/Second.tmx, cold-gate, first]"
	m := f.load(t)
	want(t, "campaign", m.Campaign, []string{"second", "cold-gate", "first"})
	want(t, "levels", m.LevelNames()[:5], []string{"second", "cold-gate", "first", "lab", "powder-line"})
	lab, err := content.Load(content.Source{Mod: m, Level: "lab"})
	if err != nil {
		t.Fatal(err)
	}
	want(t, "the Lab's enemy", lab.Level.Enemies[0].Kind, "wasp")
}

func TestFindAndListLookWherePeoplePutAMod(t *testing.T) {
	file := &fstest.MapFile{Data: []byte(manifest)}
	for path, found := range map[string]bool{
		"mod.yaml": true, "hive/mod.yaml": true, "hive/hive/Mod.yml": true, "Hive.ZIP": true,
		"a/b/c/mod.yaml": false, "maps/old.zip": false, "cave.tmx": false,
	} {
		name, ok := mod.Find(fstest.MapFS{path: file, ".DS_Store": file})
		want(t, path, ok && name == path, found)
	}
	list := mod.List(fstest.MapFS{
		"mods/a.zip": {Data: sample(t).zipped(t, nil)}, "mods/b/b/mod.yaml": file, "mods/broken.zip": file, "mods/notes.txt": file,
	}, "mods")
	want(t, "list", list, []mod.Entry{
		{Path: "mods/a.zip", Title: "Hive", About: "Two rooms, and the wasps that live there."},
		{Path: "mods/b/b", Title: "Test"}, {Path: "mods/broken.zip", Title: "broken.zip"},
	})
}
