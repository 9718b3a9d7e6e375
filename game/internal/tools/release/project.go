package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Project is the source that is built.
type Project struct {
	// Root is the folder with go.mod and the main package.
	Root string
	// Version names a release. Without one, builds omit -trimpath, and so share Go's cache with the tests.
	Version string
}

// Target is a system and a processor, by Go's names.
type Target struct{ OS, Arch string }

var browser = Target{"js", "wasm"}

// Targets are all that a release has an archive for.
var Targets = []Target{
	{"windows", "amd64"}, {"windows", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"linux", "amd64"}, {"linux", "arm64"},
	browser,
}

// String is the target as a player would call it.
func (t Target) String() string {
	if t == browser {
		return "web"
	}
	return strings.Replace(t.OS, "darwin", "macos", 1) + "-" + t.Arch
}

// goTool runs the go command for a target, and returns its output.
func (p Project) goTool(t Target, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir = p.Root
	cmd.Stderr = &stderr
	cmd.Env = append(os.Environ(), "GOOS="+t.OS, "GOARCH="+t.Arch, "CGO_ENABLED=0")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s: %w\n%s", args[0], t, err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}

// compile returns the game's program for a target.
//
// On Windows it stays a console program, or sim could print nothing in a terminal.
// Ebitengine closes the console that a double click opens.
func (p Project) compile(t Target, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "rimefall")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if t.OS == "windows" { // the linker looks for resources only beside the source
		resources := filepath.Join(p.Root, "icon_windows_"+t.Arch+".syso")
		if err := os.WriteFile(resources, windowsResources(t.Arch), 0o644); err != nil {
			return nil, err
		}
		defer os.Remove(resources)
	}
	const versionVariable = "github.com/rimefall/rimefall/game/cli.release"
	program := filepath.Join(dir, "rimefall")
	args := append([]string{"build", "-o", program, "-ldflags=-s -w -X " + versionVariable + "=" + p.Version}, flags...)
	if p.Version != "" {
		args = append(args, "-trimpath")
	}
	if _, err := p.goTool(t, append(args, ".")...); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}
