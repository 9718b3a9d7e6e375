package world_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func examples(t *testing.T, language string) (blocks []string) {
	page, err := os.ReadFile("../../docs/extending.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		blocks = append(blocks, m[1])
	}
	return blocks
}

// The page's Go files are built and run as written, in a module outside the checkout.
func TestTheBehaviorInTheDocsRunsFromAnotherModule(t *testing.T) {
	t.Parallel()
	checkout, err := filepath.Abs("../..")
	must(t, err)
	dir := t.TempDir()
	// With the checkout's requirements it needs no go mod tidy, and so no network.
	for _, name := range []string{"go.mod", "go.sum"} {
		data, err := os.ReadFile(filepath.Join(checkout, name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	for i, block := range examples(t, "go") {
		must(t, os.WriteFile(filepath.Join(dir, fmt.Sprint("example", i, ".go")), []byte(block), 0o600))
	}
	env := []string{"GOPROXY=off", "GOWORK=off"}
	goTool(t, env, "-C", dir, "mod", "edit", "-module", "example.com/backoff",
		"-require", module+"@v0.0.0", "-replace", module+"="+checkout)
	equal(t, "output", goTool(t, env, "-C", dir, "run", "."), examples(t, "text")[0])
}
