package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"debug/pe"
	"encoding/binary"
	"encoding/xml"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/testenv"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func unpack(name string, data []byte) Files {
	files := Files{}
	if strings.HasSuffix(name, ".zip") {
		for _, f := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
			files[f.Name] = File{must(io.ReadAll(must(f.Open()))), f.Mode()&0o111 != 0}
		}
		return files
	}
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(data))))
	for header, err := r.Next(); !errors.Is(err, io.EOF); header, err = r.Next() {
		files[must(header, err).Name] = File{must(io.ReadAll(r)), header.Mode&0o111 != 0}
	}
	return files
}

func TestEachArchiveHoldsWhatItsSystemExpects(t *testing.T) {
	for target, want := range map[Target]struct{ name, program, others string }{
		{"windows", "amd64"}: {"rimefall-v1.2.3-windows-amd64.zip", "rimefall.exe", ""},
		{"linux", "arm64"}:   {"rimefall-v1.2.3-linux-arm64.tar.gz", "rimefall", "rimefall.desktop rimefall.png"},
		{"darwin", "arm64"}: {"rimefall-v1.2.3-macos-arm64.zip", "Rimefall.app/Contents/MacOS/rimefall",
			"Rimefall.app/Contents/Info.plist Rimefall.app/Contents/Resources/rimefall.icns Rimefall.app/Contents/Resources/NOTICES.txt"},
	} {
		name, data, err := archive(target, "v1.2.3", desktopFiles(target, "v1.2.3", []byte("program"), []byte("notices")))
		if err != nil || name != want.name {
			t.Fatalf("got %s and %v, want %s", name, err, want.name)
		}
		files := unpack(name, data)
		folder := "rimefall-v1.2.3-" + target.String() + "/"
		if program := files[folder+want.program]; string(program.Data) != "program" || !program.Executable {
			t.Errorf("%s has no program that runs at %s", name, want.program)
		}
		for _, other := range strings.Fields("README.txt NOTICES.txt " + want.others) {
			if file := files[folder+other]; len(file.Data) == 0 || file.Executable {
				t.Errorf("%s has no plain %s among %v", name, other, files.names())
			}
		}
	}
	name, data, err := archive(browser, "v1", Files{"index.html": {}})
	if got := unpack(name, must(data, err)).names(); name != "rimefall-v1-web.zip" || !slices.Equal(got, []string{"index.html"}) {
		t.Errorf("%s has %v, but hosts look for index.html at the top", name, got)
	}
}

func TestTheBundleHasANumericVersionAndReadableIcons(t *testing.T) {
	for version, want := range map[string]string{"v1.2.3-4-gabcdef": "1.2.3", "4e1e4fc": "0.0.0"} {
		var plist struct {
			Keys    []string `xml:"dict>key"`
			Strings []string `xml:"dict>string"`
		}
		if err := xml.Unmarshal(appBundle(nil, nil, version)["Rimefall.app/Contents/Info.plist"].Data, &plist); err != nil {
			t.Fatal(err)
		}
		if got := plist.Strings[slices.Index(plist.Keys, "CFBundleVersion")]; got != want {
			t.Errorf("%s gives %s, want %s", version, got, want)
		}
	}
	icns := appleIcon()
	if string(icns[:4]) != "icns" || int(binary.BigEndian.Uint32(icns[4:])) != len(icns) {
		t.Fatalf("the icon starts with % x", icns[:8])
	}
	var sizes []int
	for rest := icns[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		sizes = append(sizes, must(png.DecodeConfig(bytes.NewReader(rest[8:]))).Width)
	}
	if !slices.Equal(sizes, []int{32, 64, 128, 256, 512, 1024}) {
		t.Errorf("its pictures are %v wide", sizes)
	}
}

// The test finds each picture as Windows does: through the group, by type, id and language.
func TestWindowsFindsEverySizeOfTheIcon(t *testing.T) {
	for _, arch := range []string{"amd64", "arm64"} {
		section := must(pe.NewFile(bytes.NewReader(windowsResources(arch)))).Section(".rsrc")
		data := must(section.Data())
		le := binary.LittleEndian
		find := func(path ...uint32) []byte {
			at := uint32(0)
			for _, id := range append(path, 0x409) {
				entries := slices.Collect(slices.Chunk(data[at+16:][:8*le.Uint16(data[at+14:])], 8))
				at = le.Uint32(entries[slices.IndexFunc(entries, func(e []byte) bool { return le.Uint32(e) == id })][4:]) &^ (1 << 31)
			}
			if !slices.ContainsFunc(section.Relocs, func(r pe.Reloc) bool { return r.VirtualAddress == at }) {
				t.Errorf("%s: the address of %v is never relocated", arch, path)
			}
			return data[le.Uint32(data[at:]):][:le.Uint32(data[at+4:])]
		}
		var sizes []int
		for entry := range slices.Chunk(find(iconGroupResource, 1)[6:], 14) {
			picture := find(iconResource, uint32(le.Uint16(entry[12:])))
			size := must(png.Decode(bytes.NewReader(picture))).Bounds().Dx()
			sizes = append(sizes, size)
			if entry[0] != uint8(size) || int(le.Uint32(entry[8:])) != len(picture) {
				t.Errorf("%s: the group says % x of a picture %d wide", arch, entry, size)
			}
		}
		if !slices.Equal(sizes, windowsIconSizes) {
			t.Errorf("%s: found %v", arch, sizes)
		}
	}
}

// fakeProject is a project whose program only prints its version, with one dependency.
func fakeProject(t *testing.T, licence string) Project {
	t.Helper()
	const module = "github.com/rimefall/rimefall"
	root := t.TempDir()
	if err := (Files{
		"go.mod":          {Data: []byte("module " + module + "\ngo 1.26.0\nrequire example.com/lib v1.0.0\nreplace example.com/lib => ./lib\n")},
		"main.go":         {Data: []byte(`package main; import (_ "example.com/lib"; "` + module + `/game/cli"); func main() { cli.Run() }`)},
		"game/cli/cli.go": {Data: []byte(`package cli; var release string; func Run() { print(release) }`)},
		"docs/mods.md":    {}, "assets/tables/cogs.yaml": {}, "assets/trees/basic.yaml": {}, "assets/thoughts.yaml": {}, "assets/sprites.go": {},
		"lib/go.mod":     {Data: []byte("module example.com/lib\n")},
		"lib/lib.go":     {Data: []byte("package lib\n")},
		"lib/" + licence: {Data: []byte("Do as you please.\n")},
	}).Write(root); err != nil {
		t.Fatal(err)
	}
	for _, folder := range engineFolders {
		if err := (Files{"code.go": {}, "code_test.go": {}}).Write(filepath.Join(root, folder)); err != nil {
			t.Fatal(err)
		}
	}
	return Project{Root: root, Version: "v9.8.7"}
}

func TestAReleaseNamesItsBuildAndCarriesItsLicences(t *testing.T) {
	testenv.Slow(t, "compiles Go's runtime")
	here := Target{runtime.GOOS, runtime.GOARCH}
	release := must(fakeProject(t, "LICENSE").Dist([]Target{here}, io.Discard))
	engine, name := release.names()[1], release.names()[2]
	dir := t.TempDir()
	want := fmt.Sprintf("%x  %s\n%x  %s\n", sha256.Sum256(release[engine].Data), engine, sha256.Sum256(release[name].Data), name)
	if got := string(release["SHA256SUMS"].Data); got != want {
		t.Errorf("the checksums are %q, want %q", got, want)
	}
	packed := unpack(engine, release[engine].Data).names()
	if !slices.Contains(packed, "rimefall-v9.8.7-engine/ai/bt/code.go") || strings.Contains(strings.Join(packed, " "), "_test.go") {
		t.Errorf("the engine's archive holds %v", packed)
	}
	files := unpack(name, release[name].Data)
	if err := files.Write(dir); err != nil {
		t.Fatal(err)
	}
	program := files.names()[slices.IndexFunc(files.names(), func(name string) bool { return files[name].Executable })]
	got := must(exec.Command(filepath.Join(dir, program)).CombinedOutput())
	if string(got) != "v9.8.7" {
		t.Errorf("the program calls itself %q", got)
	}
	for _, linked := range []string{"docs/mods.md", "assets/tables/cogs.yaml"} {
		if _, ok := files["rimefall-v9.8.7-"+here.String()+"/"+linked]; !ok {
			t.Errorf("the archive lacks %s", linked)
		}
	}
	notices := string(files["rimefall-v9.8.7-"+here.String()+"/NOTICES.txt"].Data)
	for _, want := range []string{"example.com/lib v1.0.0: LICENSE\n\nDo as you please.", "The Go Authors"} {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}

func TestAReleaseIsRefusedWithoutALicenceOrAUsableVersion(t *testing.T) {
	p := fakeProject(t, "README")
	_, err := p.notices(browser)
	if err == nil || !strings.Contains(err.Error(), "example.com/lib v1.0.0 is linked, but has no licence") {
		t.Errorf("got %v", err)
	}
	for _, version := range []string{"", "my build", "../v1"} {
		p.Version = version
		_, err := p.Dist(Targets, io.Discard)
		if err == nil || !strings.Contains(err.Error(), "the version") {
			t.Errorf("%q: got %v", p.Version, err)
		}
	}
}

// The linker sets this variable to the version, and says nothing if it is missing.
func TestTheGameHasTheVariableThatNamesABuild(t *testing.T) {
	source := must(os.ReadFile("../../../cli/version.go"))
	if !bytes.Contains(source, []byte("var release string")) {
		t.Error("game/cli/version.go has no variable release")
	}
}

func TestADesktopArchiveHasTheGuideThatItsReadmeNames(t *testing.T) {
	files := desktopFiles(Target{"linux", "amd64"}, "v1", nil, nil)
	err := Project{Root: "../../../.."}.addManual(files)
	const guide = "docs/extending.md"
	if err != nil || len(files[guide].Data) == 0 || !strings.Contains(string(files["README.txt"].Data), guide) {
		t.Error(err, files.names())
	}
}
