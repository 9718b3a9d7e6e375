package treefile_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

// sampleOfVersion2 reads a file of the sample that uses every part of that version.
func sampleOfVersion2(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/v2/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func gather(t testing.TB) treefile.File {
	return file("jobs/gather.yaml", sampleOfVersion2(t, "jobs/gather.yaml"))
}

// boardAfter ticks a tree, a second at a time, and lists its blackboard.
func boardAfter(tree *bt.Tree[*agent], ticks int) (text string) {
	brain := tree.NewBrain(1)
	for range ticks {
		brain.Tick(nil, 1)
	}
	for name, value := range brain.Board().All() {
		text += fmt.Sprintf("%s=%#v ", name, value.Any())
	}
	return text
}

func TestTheSampleOfVersion2LoadsAndIsWrittenAsItWasRead(t *testing.T) {
	const want = `Villager (selector)  halt_first=true  # Works, or rests.
│ service shoot  interval={key: chopTime}  before=true
├─ switch  key=logs  cases=[0, {text: "1"}]
│  ├─ subtree  tree=jobs/gather
│  │  └─ memory_sequence  # Finds the nearest site and works it.
│  │     ├─ set  key="tries@gather"  value=1  op=add
│  │     ├─ wood (wait)  seconds={key: chopTime}
│  │     └─ set  key=logs  value=1  op=add
│  └─ tour  stops=[{x: 1, y: 2}]  pause=0.25  log=diary
└─ utility_selector
   ├─ idle  score={type: need, of: thirst}
   └─ for_each  list={key: sites}  item=site
      └─ walk  speed={key: site}
`
	tree, err := treefile.Load(registry, os.DirFS("testdata/v2"), "village.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if got := treefile.Text(tree); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := string(treefile.YAML(tree)); got != sampleOfVersion2(t, "village.yaml") {
		t.Errorf("got\n%s", got)
	}
	if warnings := treefile.Warnings(tree); warnings != nil {
		t.Errorf("got the warnings\n%v", warnings)
	}
	checkRoundTrip(t, tree, gather(t))
}

func TestAFileWithRequiredParamsIsCheckedByItself(t *testing.T) {
	tree, _, err := treefile.Preview(registry, gather(t), nil)
	if err != nil || treefile.Warnings(tree) != nil {
		t.Fatalf("got %v", err)
	}
	if got := string(treefile.YAML(tree)); got != sampleOfVersion2(t, "jobs/gather.yaml") {
		t.Errorf("got\n%s", got)
	}
	for _, use := range []string{
		"{type: subtree, tree: {param: a}}", "{type: invert, child: {param: a}}", "{type: {param: a}}", "{type: sequence, children: {param: a}}",
		"{type: switch, key: {param: a}, cases: {param: a}, children: [idle, idle]}", "{type: parallel, successes: {param: a}, child: idle}",
		"{type: idle, enabled: {param: a}, services: [{param: a}, {type: shoot, abilities: [x, {param: a}]}]}", "{type: wait, seconds: {key: {param: a}}}",
		"{type: utility_selector, child: {type: idle, weight: {param: a}, score: {param: a}, score_key: {param: a}}}",
		"{type: subtree, tree: jobs/gather, with: {item: {param: a}, into: {param: a}}}",
	} {
		text := "params: {a: }\ntype: sequence\nchild: " + use
		if _, _, err := treefile.Preview(registry, file("t.yaml", text), treefile.Files{gather(t)}); err != nil {
			t.Errorf("%s: %v", use, err)
		}
	}
}

func TestEachUseOfASubtreeHasItsOwnArgumentsAndLocalKeys(t *testing.T) {
	tree := mustParse(t, `
keys: {Slow: {default: 4}}
type: parallel
children:
  - {type: repeat, child: {type: subtree, tree: jobs/gather, with: {Item: wood, into: logs, seconds: "1"}}}
  - {type: repeat, child: {type: subtree, tree: jobs/gather, with: {item: ore, into: ore, seconds: {key: Slow}}}}
  - {type: repeat, child: {type: subtree, tree: jobs/gather, name: picking, with: {item: berry, into: berries}}}`, gather(t))
	if got, want := boardAfter(tree, 5), "berries=2 logs=4 ore=1 tries@gather=5 tries@gather#2=2 tries@picking=3 "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASubtreeInASubfolderIsNamedByItsPath(t *testing.T) {
	disk := fstest.MapFS{"lib/rest.yaml": {Data: []byte("idle")}, "lib/Jobs/Rest.yml": {Data: []byte("walk")}, "lib/.git/x.yaml": {}}
	folder := treefile.Dir(disk, "lib")
	if got := fmt.Sprint(folder.Names()); got != "[Jobs/Rest rest]" {
		t.Errorf("got the names %s", got)
	}
	root := file("lib/t.yaml", `{type: sequence, children: [{type: subtree, tree: JOBS\rest.yaml}, {type: subtree, tree: rest}]}`)
	tree, used, err := treefile.Parse(registry, root, folder)
	if err != nil || tree.Nodes()[2].Type != "walk" || tree.Nodes()[4].Type != "idle" {
		t.Fatalf("got %v", err)
	}
	if again, _, err := treefile.Parse(registry, used[0], used); err != nil || again.Fingerprint() != tree.Fingerprint() {
		t.Errorf("from the files used: %v", err)
	}
}

func TestAKeyThatIsPassedOnStaysTheCallers(t *testing.T) {
	outer := file("outer.yaml", "keys: {tries: {local: true}}\ntype: subtree\ntree: middle\nwith: {counter: tries}")
	middle := file("middle.yaml", `
params: {counter: }
keys: {tries: {local: true}}
type: subtree
tree: jobs/gather
with: {item: wood, seconds: 0, into: {param: counter}}`)
	tree := mustParse(t, "{type: subtree, tree: outer}", outer, middle, gather(t))
	if got, want := boardAfter(tree, 3), "tries@gather=3 tries@outer=3 "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnArgumentCanBeATreesNameOrAWholeBranch(t *testing.T) {
	twice := file("twice.yaml", "params: {job: , then: idle}\ntype: sequence\nchildren: [{type: subtree, tree: {param: job}}, {param: then}]")
	tree := mustParse(t, "{type: subtree, tree: twice, with: {job: a, then: {type: set, key: b}}}", twice, file("a.yaml", "{type: set, key: a}"))
	if got := boardAfter(tree, 1); got != "a=true b=true " {
		t.Errorf("got %s", got)
	}
}

func TestTextStaysText(t *testing.T) {
	tree := mustParse(t, `
keys: {id: {type: text, default: 101}}
type: sequence
children:
  - {type: compare, key: id, value: {text: "101"}}
  - {type: set, key: number, value: "101"}
  - {type: set, key: copy, value: {key: id}}`)
	if got := boardAfter(tree, 1); got != `copy="101" number=101 ` {
		t.Errorf("got %s", got)
	}
	for _, v := range []bt.Value{bt.Text("12"), bt.Text("True"), bt.Text(""), bt.ValueOf([]string{"1e3"}), bt.ValueOf(struct{ X, Y int }{1, 2})} {
		written := bt.MustCompile(bt.Set[*agent]("k", v).Declare(bt.KeyInfo{Name: "d", Default: v}))
		checkRoundTrip(t, written)
		if got, want := boardAfter(mustParse(t, string(treefile.YAML(written))), 1), boardAfter(written, 1); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTabsReadAsTheyWereTyped(t *testing.T) {
	for _, name := range []string{"left\tright", `"left	right"`, "'left\tright'"} {
		tree := mustParse(t, "\t\ntype: invert\n\t\n \t# note\nname: "+name+"\t\nchild: {type: idle, name: "+name+"}\n\t")
		if a, b := tree.Nodes()[0].Name, tree.Nodes()[1].Name; a != "left\tright" || b != a {
			t.Errorf("%s gives %q and %q", name, a, b)
		}
	}
}

func TestAProgramsOwnNamesWinOverNewBuiltInOnes(t *testing.T) {
	type params struct {
		Enabled, Before, HaltFirst bool
		Description, Keys, Params  string
	}
	var got []params
	own := bt.NewRegistry[*agent](
		bt.DefineCondition("switch", "", params{}, func(_ *agent, _ *bt.Context, p *params) bool {
			got = append(got, *p)
			return true
		}),
		bt.DefineService("lamp", "", 0, params{}, func(_ *agent, _ bt.ServiceContext, p *params) { got = append(got, *p) }),
	)
	const text = "version: 2\ntype: switch\ndescription: d\nkeys: k\nparams: p\nservices:\n  - {type: lamp, before: true}\n"
	tree, _, err := treefile.Parse(own, file("t.yaml", text+"enabled: false\nhalt_first: false"), nil)
	if err != nil {
		t.Fatal(err)
	}
	tree.NewBrain(1).Tick(nil, 1)
	if want := "[{false false false d k p} {false true false   }]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
	if written := string(treefile.YAML(tree)); written != text {
		t.Errorf("got\n%s", written)
	}
}

func TestProblemsWithArgumentsAndKeysPointAtTheirSource(t *testing.T) {
	const call = "type: subtree\ntree: jobs/gather\nwith: {item: a, into: b"
	for text, want := range map[string]string{
		call + ", secnds: 1}":                                             `t.yaml:3:26: unknown argument "secnds" of gather; did you mean "seconds"?`,
		call + ", seconds: soon}":                                         `t.yaml:3:35: seconds must be a number, not "soon"`,
		call + ", seconds: {param: s}}":                                   `t.yaml:3:43: unknown param "s"; the file declares none under "params"`,
		call + "}\nseconds: 1":                                            `t.yaml:4:1: unknown parameter "seconds" of subtree; its arguments go under "with"`,
		"type: subtree\ntree: jobs/gather\nwith: {item: a}":               `t.yaml:1:1: gather needs the argument "into"; give it under "with"`,
		"type: subtree\ntree: jobs/gahter":                                `t.yaml:2:7: unknown subtree "jobs/gahter"; did you mean "jobs/gather"?`,
		"params: {a: }\ntype: idle":                                       `t.yaml:1:10: the tree needs the argument "a"; give it a default, or use this file as a subtree`,
		"params: [a]\ntype: idle":                                         `t.yaml:1:9: params must be a mapping`,
		"params: {pace: 1}\ntype: walk\nspeed: {param: pase}":             `t.yaml:3:16: unknown param "pase"; did you mean "pace"?`,
		"{type: subtree, tree: {key: k}}":                                 `t.yaml:1:24: tree gives the tree its shape, so no key can stand for it; put the subtrees under a switch`,
		"{type: parallel, failures: {key: k}, child: idle}":               `t.yaml:1:29: failures gives the tree its shape`,
		"{type: wait, seconds: {key: }}":                                  `t.yaml:1:`,
		"{type: tour, stops: [{key: k}]}":                                 `t.yaml:1:23: a key can stand only for a whole parameter`,
		"{type: tour, stops: [{x: 1, z: 2}]}":                             `t.yaml:1:21: stops holds x, y, not "z"`,
		"{type: tour, pause: soon}":                                       `t.yaml:1:21: pause must be seconds, or a time such as 250ms, not "soon"`,
		"{type: invert, child: {type: idle, keys: {}}}":                   `t.yaml:1:36: unknown parameter "keys" of idle; only the root of a file declares keys`,
		"{type: parallel, halt_first: true, child: idle}":                 `t.yaml:1:18: unknown parameter "halt_first" of parallel; only a composite that chooses`,
		"{type: finally, child: idle}":                                    `t.yaml:1:2: finally: needs exactly 2 children, not 1`,
		"{type: switch, key: k, cases: [1, '1'], children: [idle, idle]}": `t.yaml:1:2: switch: the case "1" is given twice`,
		"{type: idle, enabled: no}":                                       `t.yaml:1:1: the root is disabled`,
		"type: invert\nchild: {type: parallel, successes: 2, children: [idle, {type: x, enabled: off}]}": `t.yaml:2:9: parallel: successes must be from 1 to 1`,
		"keys: {a: {type: numbr}}\ntype: idle":                     `t.yaml:1:18: unknown type of key "numbr"; did you mean "number"?`,
		"keys: {a: {defalt: 1}}\ntype: idle":                       `t.yaml:1:12: unknown field "defalt" of a key; did you mean "default"?`,
		"keys: {a: {type: number, default: x}}\ntype: idle":        `t.yaml:1:35: default must be a number, not "x"`,
		"keys: {thirst: bool}\ntype: idle":                         `t.yaml:1:8: the key "thirst" is a bool here, and a number elsewhere`,
		"type: utility_selector\nchild: {type: idle, score: need}": `t.yaml:2:28: need needs the parameter "of"`,
	} {
		disk := fstest.MapFS{"t.yaml": {Data: []byte(text)}, "jobs/gather.yaml": {Data: gather(t).Data}}
		if _, err := treefile.Load(registry, disk, "t.yaml"); err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestTheLimitsCountExpandedArguments(t *testing.T) {
	var doubling []treefile.File
	for i := range 40 {
		text := fmt.Sprintf("params: {a: }\ntype: subtree\ntree: s%d\nwith: {a: [{param: a}, {param: a}]}", i+1)
		doubling = append(doubling, file(fmt.Sprintf("s%d.yaml", i), text))
	}
	doubling = append(doubling, file("s40.yaml", "params: {a: }\ntype: idle"))
	bomb := "[&a0 x" + numbered(40, ", &a%[2]d [*a%[1]d, *a%[1]d]") + "]"
	for name, text := range map[string]string{
		"arguments":       "{type: subtree, tree: s0, with: {a: x}}",
		"a default":       "params: {a: " + bomb + "}\ntype: idle",
		"a key's default": "keys: {a: {default: " + bomb + "}}\ntype: idle",
		"a disabled node": "type: sequence\nchildren: [idle, {type: idle, enabled: false, x: " + bomb + "}]",
	} {
		if _, err := parse(text, doubling...); err == nil || !strings.Contains(err.Error(), "limit of 16 MiB") {
			t.Errorf("%s: got %.300v", name, err)
		}
	}
}

func TestWarnings(t *testing.T) {
	const restarts = ` takes time, and the sequence starts it again whenever it ends, which halts what follows; use memory_sequence`
	for text, want := range map[string]string{
		"{type: compare, key: thrist}":                                    `t.yaml:1:22: the key "thrist" is read, but nothing declares or writes it; did you mean "thirst"?`,
		"{type: wait, seconds: {key: nap}}":                               `t.yaml:1:29: the key "nap" is read, but nothing declares or writes it; if Go code writes it, declare it under "keys"`,
		"{type: walk, quiet: {key: thirst}}":                              `t.yaml:1:27: the key "thirst" is a number, and quiet needs a bool`,
		"{type: sequence, children: [wait, walk]}":                        `t.yaml:1:29: "wait"` + restarts,
		"{type: sequence, children: [{type: invert, child: wait}, walk]}": `t.yaml:1:30: "invert"` + restarts,

		"{type: sequence, children: [walk, wait]}":                                    "",
		"{type: memory_sequence, children: [wait, walk]}":                             "",
		"{type: sequence, children: [{type: throttle, child: wait}, walk]}":           "",
		"{type: sequence, children: [{type: compare, key: k}, {type: set, key: k}]}":  "",
		"{type: sequence, children: [{type: tour, log: k}, {type: compare, key: k}]}": "",
	} {
		if got := treefile.Warnings(mustParse(t, text)).Error(); got != want {
			t.Errorf("%s:\n got %s\nwant %s", text, got, want)
		}
	}
	inGo := bt.MustCompile(bt.Sequence(bt.Wait[*agent](1), idle).Named("day"))
	if got := treefile.Warnings(inGo).Error(); got != `day: "wait"`+restarts {
		t.Errorf("got %s", got)
	}
}
