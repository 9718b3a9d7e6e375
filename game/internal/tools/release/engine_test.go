package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/testenv"
)

const (
	repositoryRoot = "../../../.."
	modulePath     = "github.com/rimefall/rimefall"
)

// writeEngine does what make engine does, in a folder of the test's.
func writeEngine(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := must(Project{Root: repositoryRoot}.Engine()).Write(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func goIn(t *testing.T, dir string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command(testenv.Program(t, "go"), args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "GOWORK=off")
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %v: %v\n%s", args, err, &stderr)
	}
	return string(out)
}

// firstBlock returns the first fenced block of a language on a Markdown page.
func firstBlock(page, language string) string {
	_, rest, _ := strings.Cut(page, "```"+language+"\n")
	code, _, _ := strings.Cut(rest, "```")
	return code
}

// The tutorial is followed as written, in a module outside the checkout.
func TestTheEnginesTutorial(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	page := string(must(os.ReadFile(filepath.Join(repositoryRoot, "docs", "engine.md"))))
	commands, program := firstBlock(page, "sh"), firstBlock(page, "go")
	module, engine := t.TempDir(), writeEngine(t)
	for line := range strings.Lines(commands) {
		if args := strings.Fields(line); args[0] == "go" {
			args[len(args)-1] = strings.Replace(args[len(args)-1], "../rimefall/dist/engine", engine, 1)
			goIn(t, module, args[1:]...)
		}
	}
	if err := (Files{"main.go": {Data: []byte(program)}}).Write(module); err != nil {
		t.Fatal(err)
	}
	if got := goIn(t, module, "run", "."); got != firstBlock(page, "text") {
		t.Errorf("it prints\n%s", got)
	}
	if lines := strings.Count(commands+program, "\n"); lines >= 40 {
		t.Errorf("it has %d lines, and should stay under 40", lines)
	}
	if got := goIn(t, module, "list", "-deps", "-f", "{{if not .Standard}}{{.Name}}{{end}}", "."); got != "bt\nmain\n" {
		t.Errorf("beyond the standard library it needs\n%s", got)
	}
}

// The repository's tests vouch for the engine only with the versions that they run on.
func TestTheEngineRequiresTheRepositorysVersions(t *testing.T) {
	own := string(must(os.ReadFile(filepath.Join(repositoryRoot, "go.mod"))))
	requirements := regexp.MustCompile(`github\.com/\S+ v\S+`).FindAllString(string(engineGoMod), -1)
	if len(requirements) == 0 {
		t.Fatal("found no requirements")
	}
	for _, requirement := range requirements {
		if !strings.Contains(own, requirement+"\n") {
			t.Errorf("the engine requires %s, and the repository another version; docs/releasing.md says how to update it", requirement)
		}
	}
}

// The compiler holds the code to the language of go.mod's version, and vet to its library.
func TestTheEngineBuildsWithItsOldestGoAndNothingElse(t *testing.T) {
	testenv.Slow(t, "downloads modules and compiles the engine")
	engine := writeEngine(t)
	goIn(t, engine, "mod", "tidy", "-diff")
	goIn(t, engine, "vet", "-stdversion", "./...")
}

func TestAModuleKeepsItsOlderEbitengineAndGo(t *testing.T) {
	testenv.Slow(t, "downloads modules")
	const ebitengine = "github.com/hajimehoshi/ebiten/v2"
	program := `package main; import (_ "` + ebitengine + `"; _ "` + modulePath + `/ai/btcli"; _ "` + modulePath + `/ai/treewatch")`
	versionsWith := func(source string) string {
		module := t.TempDir()
		goMod := "module game\ngo 1.23.0\nrequire " + ebitengine + " v2.7.10\n"
		if err := (Files{"go.mod": {Data: []byte(goMod)}, "main.go": {Data: []byte(program)}}).Write(module); err != nil {
			t.Fatal(err)
		}
		goIn(t, module, "mod", "edit", "-require", modulePath+"@v0.0.0", "-replace", modulePath+"="+source)
		goIn(t, module, "mod", "tidy")
		return goIn(t, module, "list", "-m", "-f", "{{.Version}}", ebitengine, "go")
	}
	const pinned = "v2.7.10\n1.23.0\n"
	if got := versionsWith(writeEngine(t)); got != pinned {
		t.Errorf("the engine raised them to\n%s", got)
	}
	if got := versionsWith(must(filepath.Abs(repositoryRoot))); got == pinned {
		t.Error("the whole repository should raise them, so this test shows nothing")
	}
}
