package replay

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

func writeFile(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, path string, want []byte) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s was changed to %.40q; %v", path, got, err)
	}
}

func wantRun(t *testing.T, path string, ticks int, ending Ending) {
	t.Helper()
	r, err := Open(path)
	if err == nil {
		_, err = r.Verify()
	}
	if err != nil {
		t.Errorf("%s: %v", path, err)
	} else if r.Ticks() != ticks || r.Ending != ending {
		t.Errorf("%s has %d ticks and ending %d, want %d and %d", path, r.Ticks(), r.Ending, ticks, ending)
	}
}

func TestAFileOfAnotherKindIsNeverWrittenOver(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "my.replay")
	for _, content := range []string{"<map/>", "\n", signature[:5]} {
		writeFile(t, path, []byte(content))
		wantError(t, "saving", Save(path, yard(), nil), "my.replay is not a replay")
		wantFile(t, path, []byte(content))
	}
	wantError(t, "saving", Save(dir, yard(), nil), "is a folder")
}

func TestAReplayAnEmptyFileAndADeviceAreWrittenOver(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run")
	for _, content := range [][]byte{nil, sample("v1"), sample("v2")[:100]} {
		writeFile(t, path, content)
		if err := Save(path, yard(), restlessInputs(130)); err != nil {
			t.Fatal(err)
		}
		wantRun(t, path, 130, Finished)
	}
	if err := Save(os.DevNull, yard(), restlessInputs(10)); err != nil {
		t.Error(err)
	}
}

// unplayable returns runs that simulate, but whose recording fails before or after it is written.
func unplayable() map[string]world.Config {
	offLevel, hugeTable := yard(), yard()
	offLevel.Level.Alarms = []geom.Vec{geom.V(500, 500)}
	hugeTable.Tables = must(startOf(yard(), must(world.New(yard())))).config.Tables
	hugeTable.Tables["world"] += "\n#" + strings.Repeat("-", maxTableSize)
	return map[string]world.Config{"off the level": offLevel, "can't be played": hugeTable}
}

func TestAReplayStaysUntilTheNewOneCanBePlayed(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "run.replay")
	old, _ := record(t, yard(), restlessInputs(10))
	writeFile(t, path, old)
	for cause, c := range unplayable() {
		wantError(t, "saving", Save(path, c, nil), cause)
		wantFile(t, path, old)
	}
	if files := must(os.ReadDir(dir)); len(files) != 1 {
		t.Errorf("the folder has %v", files)
	}

	file, _ := record(t, yard(), restlessInputs(70))
	frames := contents(file)
	startEnds, tick0Ends := len(pack(frames[0])), len(pack(frames[:2]...))
	out := must(Create(path))
	defer out.Close()
	must(out.Write(file[:startEnds]))
	wantFile(t, path, old)
	must(out.Write(file[startEnds:tick0Ends]))
	wantRun(t, path, 0, Unfinished)
	must(out.Write(file[tick0Ends:]))
	wantRun(t, path, 70, Finished)
}

func TestALinkIsJudgedByItsTargetAndStaysALink(t *testing.T) {
	t.Chdir(t.TempDir())
	testenv.Need(t, "symbolic links", os.Symlink("target", "link"))
	writeFile(t, "target", []byte("<map/>"))
	wantError(t, "saving", Save("link", yard(), nil), "not a replay")
	writeFile(t, "target", []byte(signature))
	if err := Save("link", yard(), restlessInputs(10)); err != nil {
		t.Fatal(err)
	}
	wantRun(t, "target", 10, Finished)
}
