//go:build !js

package cli

import (
	"archive/zip"
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/game/internal/replay"
)

// A step of the guide is a block of YAML, which goes into the file that is named last before it.
var guideStep = regexp.MustCompile("(?s)`((?:tables|trees)/\\w+\\.yaml)`.*?```yaml\n(.*?)```")

func TestTheGuidesEnemyIsMadeZippedPlayedAndReplayedWithoutItsMod(t *testing.T) {
	guide := readPage(t, "docs/extending.md").text
	r := &reader{t: t, home: t.TempDir()}
	t.Chdir(r.home)
	run := func(line string) string { return string(r.rimefall(strings.Fields(line))) }
	read := func(name string) string {
		text, _ := os.ReadFile("hive/" + name) // a new file starts empty
		return string(text)
	}
	write := func(name, text string) { r.check(os.WriteFile("hive/"+name, []byte(text), 0o600)) }

	run("new mod hive")
	for _, step := range guideStep.FindAllStringSubmatch(guide, -1) {
		write(step[1], read(step[1])+step[2])
	}
	write("sprites/sniper.png", read("reference/sprites/watcher.png"))
	write("sprites/sniper.json", read("reference/sprites/watcher.json"))
	for _, name := range []string{"maps/first.tmx", "maps/second.tmx"} {
		write(name, strings.ReplaceAll(read(name), `value="wasp"`, `value="sniper"`))
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	r.check(archive.AddFS(os.DirFS(".")))
	r.check(archive.Close())
	r.check(os.WriteFile("hive.zip", packed.Bytes(), 0o600))
	r.check(os.RemoveAll("hive"))

	for line, parts := range map[string][]string{
		"check --strict --mod hive.zip": {"hive.zip: ok"},
		"levels --mod hive.zip":         {"first ", "\nsecond ", "\nlab "},
		"sim --mod hive.zip --level second --player still --ticks 100 --trace": {
			`"kind":"sniper"`, `"cogs":["snipe","flee","chase","search"]`,
		},
	} {
		printed := run(line)
		for _, part := range parts {
			if !strings.Contains(printed, part) {
				t.Errorf("%s doesn't print %s", line, part)
			}
		}
	}
	summary := run("sim --mod hive.zip --rewire 1:6:fit:snipe --ticks 600 --record run.replay")
	if !strings.Contains(summary, `"snipe":`) || strings.Contains(summary, `"shots":0`) {
		t.Errorf("nobody was fitted, or nobody fired: %s", summary)
	}

	r.check(os.Remove("hive.zip"))
	if verified := run("replay run.replay --verify"); verified != summary {
		t.Errorf("the replay ends with %s, and the run with %s", verified, summary)
	}
	recording, err := replay.Open("run.replay")
	r.check(err)
	if !look.Of(recording.Config.Level).Adds("sniper/body/walk") {
		t.Error("the replay lacks the sniper's sprites")
	}
}

func TestCheckReportsAModsTablesAndMapsTogether(t *testing.T) {
	sample := os.DirFS(repository + "/game/internal/mod/testdata/v1")
	t.Chdir(t.TempDir())
	r := &reader{t: t}
	r.check(os.CopyFS("hive", sample))
	for file, typo := range map[string][2]string{"hive/tables/enemies.yaml": {"health", "helth"}, "hive/maps/first.tmx": {"wasp", "wsap"}} {
		text, err := os.ReadFile(file)
		r.check(err)
		r.check(os.WriteFile(file, bytes.Replace(text, []byte(typo[0]), []byte(typo[1]), 1), 0o600))
	}
	const problems = `hive/tables/enemies.yaml:6: unknown column "helth"; did you mean "health"?
hive/maps/first.tmx:14: object 3: unknown kind "wsap"; did you mean "wasp"?
`
	for _, line := range []string{"check hive", "check --mod hive"} {
		var stdout, stderr bytes.Buffer
		status := Run(strings.Fields(line), &stdout, &stderr)
		if status != exitFailed || stderr.String() != problems || stdout.String() != "hive: 2 errors, 0 warnings\n" {
			t.Errorf("%s: status %d\n%s%s", line, status, &stdout, &stderr)
		}
	}
}
