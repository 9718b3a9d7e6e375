//go:build !js

package btcli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/bt/bttest"
	"github.com/rimefall/rimefall/ai/btcli"
	"github.com/rimefall/rimefall/ai/treefile"
)

type villager struct{}

var registry = bt.NewRegistry[*villager](
	bt.Action("chop", func(*villager, *bt.Context) bt.Status { return bt.Running }),
	bt.NewService("look", 0.05, func(*villager, bt.ServiceContext) {}),
	bt.DefineScorer("hunger", "How hungry it is.", func(*villager, *bt.Context) float64 { return 1 }),
)

const gather = `params: {into: null, seconds: 0.03}
keys:
  tries: {type: number, default: 0, local: true}
type: memory_sequence
children:
  - {type: set, key: tries, op: add, value: 1}
  - {type: wait, seconds: {param: seconds}}
  - {type: set, key: {param: into}, op: add, value: 1}
  - {type: compare, name: first_try, key: tries, value: 1}
`

// inFolder makes a folder of files the current one.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func run(line string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	tool := btcli.Tool[*villager]{Registry: registry, Name: "trees", Stdout: &out, Stderr: &errs}
	status = tool.Run(strings.Fields(line))
	return status, out.String(), errs.String()
}

func TestCommands(t *testing.T) {
	inFolder(t, map[string]string{
		"trees/jobs/gather.yaml": gather,
		"trees/jobs/wood.yaml":   "{type: subtree, tree: jobs/gather, with: {into: logs}}",
		"trees/work.yaml":        "{type: selector, children: [{type: chop, name: oak}, chop]}",
		"typo.yaml":              "type: sequence\nchildren: [chpo]",
		"unset.yaml":             "{type: wait, seconds: {key: pause}}",
		"scored.yaml":            "{type: utility_selector, children: [{type: wait, score: hunger}]}",
		"empty/notes.txt":        "",
	})
	for _, c := range []struct {
		line           string
		status         int
		stdout, stderr string
	}{
		{"check --strict trees", 0, "trees/jobs/gather.yaml: ok\ntrees/jobs/wood.yaml: ok\ntrees/work.yaml: ok\n", ""},
		{"check trees/jobs/wood.yaml --trees trees", 0, "wood.yaml: ok", ""},
		{"check typo.yaml trees/work.yaml", 1, "typo.yaml: 1 error, 0 warnings\ntrees/work.yaml: ok", `typo.yaml:2:12: unknown node "chpo"; did you mean "chop"?`},
		{"check unset.yaml", 0, "0 errors, 1 warning", `unset.yaml:1:29: warning: the key "pause" is read`},
		{"check unset.yaml --strict", 1, "0 errors, 1 warning", "warning"},
		{"check absent.yaml", 1, "1 error", "absent.yaml"},
		{"check empty", 1, "1 error", "holds no .yaml"},
		{"check typo.yaml --trees absent", 1, "", "trees: the folder of trees can't be read"},
		{"show trees/jobs/gather.yaml", 0, "set  key={param: into}", ""},
		{"show jobs/wood --trees trees --format mermaid", 0, "flowchart TD", ""},
		{"show typo.yaml", 1, "", "typo.yaml:2:12"},
		{"trace trees/jobs/gather.yaml", 1, "", `needs the argument "into"`},
		{"trace trees/work.yaml", 1, "", "the leaf chop needs the program to run in"},
		{"trace scored.yaml", 1, "", "the scorer hunger needs the program to run in"},
		{"trace trees/work.yaml --script chop=R --script oak=FS --ticks 2", 0, "   0  running: oak chop\n   1  success: oak; halted chop\n", ""},
		{"trace trees/work.yaml --script chpo=R", 1, "", `no node has the name or the type "chpo"`},
		{"trace trees/work.yaml --script chop=yes", 1, "", "only the letters R, S and F"},
		{"trace unset.yaml --ticks 1", 0, "failure: wait", ""},
		{"trace unset.yaml --ticks 1 --set pause=2", 0, "running: wait", ""},
		{"nodes", 0, "### `chop`", ""},
		{"schema", 0, `"chop"`, ""},
		{"", 0, "Usage: trees <command>", ""},
		{"draw", 2, "", `Run "trees --help"`},
	} {
		status, stdout, stderr := run(c.line)
		matches := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		if status != c.status || !matches(stdout, c.stdout) || !matches(stderr, c.stderr) {
			t.Errorf("%s: status %d\n%s\n%s", c.line, status, stdout, stderr)
		}
	}
}

func TestTraceRunsATreeAsTheProgramWould(t *testing.T) {
	const tree = `keys:
  pace: {type: number, default: 0.05}
  logs: {type: number, default: 0}
  sites: {type: list, default: [0.04, {text: "2"}]}
type: selector
halt_first: true
children:
  - {type: script, name: alarm, results: FFFFFFFFFFFFFFFFFRRFFFFFFFFF, services: [{type: look, before: true, interval: {key: pace}}]}
  - {type: chop, enabled: false}
  - type: round_robin
    children:
      - type: switch
        key: logs
        cases: [0, 5, 1]
        children:
          - {type: subtree, tree: gather, with: {into: logs, seconds: {key: pace}}}
          - {type: chop, enabled: false}
          - {type: subtree, tree: gather, with: {into: logs}}
          - {type: throttle, seconds: 0.1, child: {type: script, name: costly, results: SF}}
      - type: finally
        services: [{type: look, name: glance, on_activation: true, deviation: 0.02}]
        children:
          - {type: for_each, list: sites, item: site, child: {type: wait, seconds: {key: site}}}
          - {type: set, key: site, op: delete}
      - type: resume_sequence
        children:
          - {type: parallel, recheck: true, children: [{type: script, results: S}, {type: wait, seconds: 0.1}]}
          - {type: utility_selector, children: [{type: script, name: a, results: RS, score_key: logs}, {type: wait, weight: 0.5}]}
`
	inFolder(t, map[string]string{"gather.yaml": gather, "all.yaml": tree})
	loaded, err := treefile.Load(registry, os.DirFS("."), "all.yaml")
	if err != nil {
		t.Fatal(err)
	}
	runner := bttest.NewRunner(loaded, &villager{})
	want := ""
	for i := range 300 {
		want += fmt.Sprintf("%4d  %v\n", i, runner.Tick())
	}
	for _, name := range []string{"first_try", "costly", "glance", "look", " a", "halted"} {
		if !strings.Contains(want, name) {
			t.Errorf("the run never gets to %s", name)
		}
	}
	if _, got, stderr := run("trace all.yaml --ticks 300"); got != want {
		t.Errorf("got\n%s%s\nwant\n%s", got, stderr, want)
	}
}

func TestAProgramsOwnWarningsAndBuiltInTrees(t *testing.T) {
	inFolder(t, map[string]string{"day.yaml": "type: sequence\nchildren:\n  - {type: subtree, tree: rest}"})
	var out strings.Builder
	tool := btcli.Tool[*villager]{
		Registry: registry, Stdout: &out, Stderr: &out,
		Trees: treefile.Files{{Path: "rest.yaml", Data: []byte("{type: wait, seconds: 99}")}},
		Warnings: func(tree *bt.Tree[*villager]) treefile.Problems {
			return treefile.Problems{treefile.Locate(tree.Nodes()[2].Origin, "seconds", "that is long", "")}
		},
	}
	tool.Run([]string{"check", "day.yaml"})
	tool.Run([]string{"show", "rest"})
	const want = "rest.yaml:1:23: warning: that is long\nday.yaml: 0 errors, 1 warning\nwait  seconds=99\n"
	if out.String() != want {
		t.Errorf("got\n%s", &out)
	}
}
