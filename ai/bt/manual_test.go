package bt_test

import (
	"os"
	"strings"
	"testing"
)

// After the tutorial, every block of Go in the manual is a piece of an example or a test that runs.
func TestTheManualsCodeRuns(t *testing.T) {
	read := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	words := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	examples := words(read("example_recipes_test.go") + read("../treefile/example_test.go"))
	blocks := strings.Split(read("../../docs/engine.md"), "```go\n")[2:]
	equal(t, "the page has its recipes", len(blocks) >= 8, true)
	for _, block := range blocks {
		if code, _, _ := strings.Cut(block, "```"); !strings.Contains(examples, words(code)) {
			t.Errorf("no example holds\n%s", code)
		}
	}
}
