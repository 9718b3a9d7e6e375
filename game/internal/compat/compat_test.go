//go:build !js

package compat

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/cli"
)

// A check says what must hold of one command line.
type check struct {
	status int
	// parseOnly adds --help, for commands that would open a window or serve until they are stopped.
	parseOnly bool
	// facts lists what scripts rely on in an output. Every fact of the release's output must still be there.
	facts func(output string) ([]string, error)
}

// checks are named in the second column of commands.txt.
var checks = map[string]check{
	"succeeds": {},
	"exits-1":  {status: 1},
	"exits-2":  {status: 2},
	"parses":   {parseOnly: true},
	"fields":   {facts: jsonFields},
	"values":   {facts: jsonValues},
	"names":    {facts: firstWords},
}

func TestTheCommandsOfEachReleaseStillWork(t *testing.T) {
	lists, err := filepath.Glob("testdata/*/commands.txt")
	if err != nil || len(lists) == 0 {
		t.Fatal("found no release in testdata:", err)
	}
	for _, list := range lists {
		dir := filepath.Dir(list)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Chdir(dir)
			runCommands(t)
		})
	}
}

// runCommands runs the lines of commands.txt in order, since some read what earlier ones wrote.
func runCommands(t *testing.T) {
	temp := t.TempDir()
	for line := range strings.Lines(readFile(t, "commands.txt")) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		words := strings.Fields(line)
		name := words[0]
		c, known := checks[words[1]]
		if !known {
			t.Fatalf("%s has the unknown check %q", name, words[1])
		}
		var args []string
		for _, arg := range words[2:] {
			args = append(args, strings.ReplaceAll(arg, "$TEMP", temp))
		}
		t.Run(name, func(t *testing.T) { c.run(t, args, name+".out") })
	}
}

func (c check) run(t *testing.T, args []string, recordedFile string) {
	if c.parseOnly {
		args = append(args, "--help")
	}
	var stdout, stderr strings.Builder
	status := cli.Run(args, &stdout, &stderr)
	if status != c.status {
		t.Fatalf("%v exits with %d, want %d\n%s", args, status, c.status, &stderr)
	}
	if status == 0 && stdout.Len() == 0 {
		t.Fatalf("%v prints nothing", args)
	}
	if c.facts == nil {
		return
	}
	want, err := c.facts(readFile(t, recordedFile))
	if err != nil || len(want) == 0 {
		t.Fatalf("%s has nothing to compare with: %v", recordedFile, err)
	}
	got, err := c.facts(stdout.String())
	if err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	for _, fact := range want {
		if !slices.Contains(got, fact) {
			t.Errorf("%v no longer prints %s", args, fact)
		}
	}
}

// The check "parses" would pass every line if --help hid mistakes.
func TestHelpDoesNotExcuseAnUnknownFlagOrCommand(t *testing.T) {
	for _, args := range [][]string{{"play", "--no-such-flag"}, {"--no-such-flag"}, {"no-such-command"}} {
		check{status: 2, parseOnly: true}.run(t, args, "")
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
