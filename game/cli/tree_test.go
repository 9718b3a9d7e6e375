//go:build !js

package cli_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/jsonschema-go/jsonschema"

	"github.com/rimefall/rimefall/game/internal/content"
)

var updateNodes = flag.Bool("update-nodes", false, "rewrite docs/nodes.md and docs/tree.schema.json")

func treeOutput(t *testing.T, args ...string) string {
	t.Helper()
	status, stdout, stderr := run(append([]string{"tree"}, args...)...)
	if status != 0 || stderr != "" {
		t.Fatalf("tree %v: status %d: %s", args, status, stderr)
	}
	return stdout
}

func TestTreeTraceConforms(t *testing.T) {
	data, err := os.ReadFile("../../ai/treefile/testdata/conformance.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for line := range bytes.Lines(data) {
		var c struct {
			Tree  json.RawMessage
			Ticks []json.RawMessage
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		want := ""
		for _, tick := range c.Ticks {
			want += string(tick) + "\n"
		}
		if got := treeOutput(t, "trace", writeFile(t, dir, "t.json", string(c.Tree)), "--ticks", "24", "--json"); got != want {
			t.Fatalf("%s:\n got %s\nwant %s", c.Tree, got, want)
		}
	}
}

func TestTreeTraceTimesServicesAndFindsSubtrees(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "walk.yaml", "{type: script, name: walk, results: R}")
	path := writeFile(t, dir, "t.yaml", `type: selector
services: [{type: attack, interval: 0.05}]
children: [{type: script, name: see, results: FFR}, {type: subtree, tree: walk}]`)
	const want = "   0  running: see walk\n   1  running: see walk\n   2  running: see; halted walk; served attack\n"
	if got := treeOutput(t, "trace", path, "--ticks", "3"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestTreeTraceFollowsItsSeed(t *testing.T) {
	path := writeFile(t, t.TempDir(), "t.yaml", "{type: chance, child: {type: script, results: S}}")
	first := treeOutput(t, "trace", path)
	if first != treeOutput(t, "trace", path, "--seed", "1") || first == treeOutput(t, "trace", path, "--seed", "2") {
		t.Error("the rolls do not follow the seed")
	}
}

func TestTreeShowFormats(t *testing.T) {
	for format, start := range map[string]string{
		"text": "BasicEnemyRoot (selector)\n│ service attack", "dot": "digraph tree {", "mermaid": "flowchart TD",
		"yaml": "version: 1\ntype: selector", "json": "{\n  \"version\": 1,",
	} {
		if got := treeOutput(t, "show", "basic", "--format", format); !strings.HasPrefix(got, start) || !strings.Contains(got, "return_to_aggro") {
			t.Errorf("%s:\n%s", format, got)
		}
	}
}

func TestTreeErrors(t *testing.T) {
	bad := writeFile(t, t.TempDir(), "bad.yaml", "type: selector\nchildren: [chace]")
	for want, args := range map[string][]string{
		`bad.yaml:2:12: unknown node "chace"; did you mean "chase"?`: {"show", bad},
		`did you mean "basic"?`:            {"show", "basci"},
		"absent.yaml":                      {"trace", "absent.yaml"},
		"the leaf chase needs the program": {"trace", "basic"},
		"--ticks":                          {"trace", bad, "--ticks=-1"},
	} {
		if status, stdout, stderr := run(append([]string{"tree"}, args...)...); status == 0 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("tree %v: status %d, output %q, error %q", args, status, stdout, stderr)
		}
	}
}

func TestGeneratedNodeDocsAreCurrent(t *testing.T) {
	for command, path := range map[string]string{"nodes": "../../docs/nodes.md", "schema": "../../docs/tree.schema.json"} {
		want := treeOutput(t, command)
		if *updateNodes {
			writeFile(t, "", path, want)
		}
		if got, err := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("%s is out of date: run go test ./game/cli -run NodeDocs -update-nodes", path)
		}
	}
}

func TestBuiltInTreesPassTheSchema(t *testing.T) {
	var schema jsonschema.Schema
	if err := json.Unmarshal([]byte(treeOutput(t, "schema")), &schema); err != nil {
		t.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range content.BuiltinTrees() {
		var document any
		if err := yaml.Unmarshal(file.Data, &document); err != nil {
			t.Fatal(err)
		}
		if err := resolved.Validate(document); err != nil {
			t.Errorf("%s: %v", file.Path, err)
		}
	}
}
