//go:build !js

package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestVerifyPrintsWhatSimPrintedOrSaysWhatIsWrong(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "run.replay")
	writeFile(t, dir, "basic.yaml", "{type: selector, children: [patrol, idle]}")
	args := []string{"sim", "--level", "lab", "--trees", dir, "--ticks", "200", "--seed", "9", "--effect", "30:chill:1:0.3"}
	_, plain, _ := run(args...)
	if status, recorded, stderr := run(append(args, "--record", path)...); status != 0 || recorded != plain {
		t.Fatalf("recording changed %q to %q: %s", plain, recorded, stderr)
	}
	whole, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.Remove(filepath.Join(dir, "basic.yaml")); err != nil { // the replay needs no other file
		t.Fatal(err)
	}
	end := len(whole) - 1
	for _, c := range []struct {
		file, stdout, stderr string
		status               int
	}{
		{string(whole), plain, "", 0},
		{string(whole[:end]), `{"ticks":180,`, "damaged from tick 181 on: the file is cut short", 1},
		{string(whole[:end]) + string([]byte{^whole[end]}), "", "try.replay: the replay is damaged from tick 181 on", 1},
		{"<map/>", "", "not a Rimefall replay", 1},
	} {
		status, stdout, stderr := run("replay", writeFile(t, dir, "try.replay", c.file), "--verify")
		if status != c.status || !strings.HasPrefix(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) {
			t.Errorf("got %d, %q and %q; want %d, %q and %q", status, stdout, stderr, c.status, c.stdout, c.stderr)
		}
	}
}

func TestARecordingThatCannotBeWrittenFailsBeforeTheRun(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "run.replay")
	if status, stdout, stderr := run("sim", "--record", path); status != 1 || stdout != "" || !strings.Contains(stderr, path) {
		t.Errorf("got %d, %q and %q", status, stdout, stderr)
	}
}

func TestRecordingOverTheMapIsRefused(t *testing.T) {
	const text = `<map orientation="orthogonal" width="3" height="3" tilewidth="16" tileheight="16">
		<objectgroup><object id="1" type="player" x="24" y="24"/></objectgroup></map>`
	path := writeFile(t, t.TempDir(), "my.tmx", text)
	status, stdout, stderr := run("sim", "--level", path, "--record", path)
	if status != 1 || stdout != "" || !strings.Contains(stderr, "my.tmx is not a replay") {
		t.Errorf("got %d, %q and %q", status, stdout, stderr)
	}
	if after, err := os.ReadFile(path); err != nil || string(after) != text {
		t.Errorf("the map is now %.40q; %v", after, err)
	}
}

func TestVerifySaysWhichReleaseHasAReplaysRules(t *testing.T) {
	for age, release := range map[string]string{"older": "v0.9.0", "newer": "v99.0.0"} {
		status, stdout, stderr := run("replay", "../internal/replay/testdata/"+age+"-rules.replay", "--verify")
		for _, words := range []string{"recorded under other rules", "which are " + age, "not damage", release} {
			if status != 1 || stdout != "" || !strings.Contains(stderr, words) {
				t.Errorf("got %d, %q and %q; want 1 and %q", status, stdout, stderr, words)
			}
		}
	}
}
