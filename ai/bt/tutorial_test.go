package bt_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// block returns the first fenced block of a language on a Markdown page.
func block(page, language string) string {
	_, rest, _ := strings.Cut(page, "```"+language+"\n")
	code, _, _ := strings.Cut(rest, "```")
	return code
}

// The tutorial is followed as written, in a module outside the checkout.
func TestTutorial(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs the go command:", err)
	}
	checkout, err := filepath.Abs("../..")
	equal(t, "error", err, nil)
	data, err := os.ReadFile(filepath.Join(checkout, "docs", "engine.md"))
	equal(t, "error", err, nil)
	page, module := string(data), t.TempDir()

	goCommand := func(args ...string) string {
		cmd := exec.Command("go", args...)
		cmd.Dir, cmd.Env = module, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("go %v: %v\n%s", args, err, out)
		}
		return string(out)
	}
	for line := range strings.Lines(block(page, "sh")) {
		if args := strings.Fields(line); args[0] == "go" {
			args[len(args)-1] = strings.Replace(args[len(args)-1], "../rimefall", checkout, 1)
			goCommand(args[1:]...)
		}
	}
	program := block(page, "go")
	equal(t, "error", os.WriteFile(filepath.Join(module, "main.go"), []byte(program), 0o600), nil)

	equal(t, "output", goCommand("run", "."), block(page, "text"))
	equal(t, "under 40 lines", strings.Count(block(page, "sh")+program, "\n") < 40, true)
	equal(t, "packages beyond the standard library",
		goCommand("list", "-deps", "-f", "{{if not .Standard}}{{.Name}}{{end}}", "."), "bt\nmain\n")
}
