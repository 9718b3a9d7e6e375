package treefile_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

func TestEveryWayOfWritingATreeReadsAlike(t *testing.T) {
	const clean = `type: selector
name: Wächter
services:
  - {type: shoot, abilities: [fire.bolt], interval: 0.25}
children:
  - {type: walk, speed: 2, gait: sprint, quiet: true}
  - {type: walk, speed: 2, gait: sprint, quiet: true}
  - type: invert
    child: idle
`
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	const walkLine = "{type: walk, speed: 2, gait: sprint, quiet: true}"
	anchored := strings.Replace(clean, "- {type: walk", "- &fast { type: walk", 1)

	fast := walk.New(func(p *walkParams) { *p = walkParams{2, "sprint", true} })
	want := bt.MustCompile(bt.Selector(fast, fast, bt.Invert(bt.Action("idle", func(*agent, *bt.Context) bt.Status { return 0 }))).
		Named("Wächter").With(shoot.New(func(p *shootParams) { p.Abilities = []tag{"fire.bolt"} }).Every(0.25)))
	for name, text := range map[string]string{
		"clean":            clean,
		"BOM and CRLF":     "\ufeff" + edit("\n", "\r\n"),
		"CR":               edit("\n", "\r"),
		"UTF-16":           utf16,
		"no last line end": strings.TrimSpace(clean),
		"capitals":         edit("type", "Type", "selector", "SELECTOR", "speed", "Speed", "sprint", "Sprint", "true", "TRUE", "idle", "Idle"),
		"quoted numbers":   edit(": 2,", `: "2.0",`, "0.25", "' 0.25'", "true", `"true"`),
		"yes for true":     edit("true", "yes"),
		"one for a list":   edit("[fire.bolt]", "fire.bolt"),
		"children for one": edit("child: idle", "children: [idle]"),
		"comments":         "# A guard\n%YAML 1.2\n---\n" + edit("idle\n", "idle # rests\n\n# The end\n...\n"),
		"version":          "version: 1\n$schema: tree.schema.json\n" + clean,
		"tags":             edit(": 2,", ": !!float 2,"),
		"alias":            strings.Replace(anchored, walkLine, "*fast", 1),
		"merge":            strings.Replace(anchored, walkLine, "{<<: *fast, speed: 2}", 1),
		"unindented lists": edit("\n  ", "\n"),
		"JSON with tabs":   strings.ReplaceAll(string(treefile.JSON(want)), "  ", "\t"),
		"JSON, no spaces":  strings.NewReplacer(" ", "", "\n", "", "ä", `\u00e4`).Replace(string(treefile.JSON(want))),
	} {
		t.Run(name, func(t *testing.T) {
			if got := mustParse(t, text); got.Fingerprint() != want.Fingerprint() {
				t.Errorf("got\n%s", treefile.Text(got))
			}
		})
	}
}

func TestProblemsNameTheLineTheCauseAndAFix(t *testing.T) {
	const parent = "type: selector\nchildren:\n  - idle\n  - "
	for text, want := range map[string]string{
		"":                                    `1:1: the file is empty; a tree starts with its root node, such as "type: selector"`,
		"# nothing\n":                         `1:1: the file is empty`,
		"- idle\n- walk":                      `1:1: expected a node, not a list`,
		"idle\n---\nwalk":                     `3:1: the file holds a second document`,
		"type: idle\nType: walk":              `2:1: "type" is given twice, first on line 1`,
		"type: idle\nname: caf\xe9":           `2:7: the text is not UTF-8`,
		"version: 3\ntype: novel":             `1:10: the file has version 3, and this program reads up to 2`,
		"type: selector\nchildren: [idle":     `2:11: bad YAML`,
		"&a {type: invert, child: *a}":        `1:26: unknown alias "a"`,
		"type: invert\nchild:\n\ttype: idle":  `3:1: bad YAML: found character '	' that cannot start any token; indent with spaces`,
		"type:\u00a0idle\nname: a":            `1:1: bad YAML: unexpected key name; the file holds no-break spaces`,
		parent + "wlak":                       `4:5: unknown node "wlak"; did you mean "walk"?`,
		parent + "shoot":                      `4:5: unknown node "shoot"; it is a service`,
		parent + "xylophone":                  `4:5: unknown node "xylophone"; the choices are sequence, selector,`,
		parent + "{tpye: walk}":               `4:6: the node has no type; did you mean "type" for "tpye"?`,
		parent + "wait: 2":                    `4:5: the node has no type; write "type: wait", with its parameters beside it`,
		parent + "{type: walk, sped: 1}":      `4:18: unknown parameter "sped" of walk; did you mean "speed"?`,
		parent + "{type: idle, speed: 1}":     `4:18: unknown parameter "speed" of idle; it takes no parameters`,
		parent + "{type: idle, nane: a}":      `4:18: unknown parameter "nane" of idle; did you mean "name"?`,
		parent + "{type: walk, speed: fast}":  `4:25: speed must be a number, not "fast"`,
		parent + "{type: walk, speed: .nan}":  `4:25: speed must be a number, not ".nan"`,
		parent + "{type: walk, speed: '1,5'}": `4:25: speed must be a number, not "1,5"; write decimals with a point`,
		parent + "{type: walk, speed: [1]}":   `4:25: speed must be a single number`,
		parent + "{type: walk, speed: 21}":    `4:25: speed must be at most 20, not 21`,
		parent + "type: walk\n    speed:":     `5:5: speed has no value`,
		parent + "{type: walk, quiet: 3}":     `4:25: quiet must be true or false, not "3"`,
		parent + "{type: walk, gait: sprnt}":  `4:24: gait must be one of stroll, sprint, not "sprnt"; did you mean "sprint"?`,
		parent + "script":                     `4:5: script needs the parameter "results"`,
		parent + "{type: script, results: X}": `4:6: script: results may hold only the letters R, S and F`,
		parent + "invert":                     `4:5: invert has no child; give it one under "child"`,
		parent + "sequence":                   `4:5: sequence has no children`,
		parent + "{type: idle, child: idle}":  `4:18: idle is a leaf, and cannot have children`,
		parent + "{type: idle, weight: 2}":    `4:18: only the child of a random composite or a utility_selector has a weight`,
		parent + "{type: idle, score: a}":     `4:18: only the child of a utility_selector has a score`,

		parent + "{type: invert, children: [idle, idle]}":           `4:20: invert takes one child, not 2; wrap them in a sequence`,
		parent + "{type: repeat, times: 1.5, child: idle}":          `4:27: times must be a whole number, not "1.5"`,
		parent + "{type: parallel, successes: 2, child: idle}":      `4:6: parallel: successes must be from 1 to 1`,
		parent + "idle\nservices: [walk]":                           `5:12: unknown service "walk"; it is a node`,
		parent + "idle\nservices: [{type: shoot, interval: -1}]":    `5:36: interval must be at least 0, not -1`,
		"type: utility_selector\nchild: {type: idle, score: hunge}": `2:28: unknown scorer "hunge"; did you mean "hunger"?`,
	} {
		for _, lineEnd := range []string{"\n", "\r\n"} {
			_, err := parse(strings.ReplaceAll(text, "\n", lineEnd))
			if err == nil || !strings.HasPrefix(err.Error(), "t.yaml:"+want) || strings.Contains(err.Error(), "\n") {
				t.Errorf("%q:\n got %v\nwant t.yaml:%s", text, err, want)
			}
		}
	}
}

func TestAllProblemsComeInOneRunOnceEach(t *testing.T) {
	_, err := parse(`type: selecter
services: [shot]
children:
  - &bad {type: walk, speed: x, gait: y}
  - *bad
  - {type: subtree, tree: other}
  - {type: subtree, tree: other}
  - invert`, file("other.yaml", "\nidel"))
	problems, _ := errors.AsType[treefile.Problems](err)
	var got []string
	for _, p := range problems {
		got = append(got, strings.SplitN(p.Error(), " ", 2)[0])
	}
	want := []string{"t.yaml:1:7:", "t.yaml:2:12:", "t.yaml:4:30:", "t.yaml:4:39:", "t.yaml:8:5:", "other.yaml:2:1:"}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%v", err)
	}
}

func TestSubtreesComeFromTheTopLayerThatHasThem(t *testing.T) {
	disk := fstest.MapFS{
		"mods/Rest.YML":    {Data: []byte("{type: wait, seconds: 3}")},
		"mods/.#rest.yaml": {Data: []byte("lock")},
		"mods/notes.txt":   {},
	}
	library := treefile.Layers(treefile.Dir(disk, "mods"), treefile.Dir(disk, "absent"), treefile.Files{
		file("rest.yaml", "idle"), file("day.json", `{"type": "subtree", "tree": "rest.yaml"}`),
	})
	if got := library.Names(); !slices.Equal(got, []string{"Rest", "day", "rest"}) {
		t.Errorf("names %q", got)
	}
	tree, used, err := treefile.Parse(registry, file("t.yaml", "{type: subtree, tree: day}"), library)
	if err != nil {
		t.Fatal(err)
	}
	if leaf := tree.Nodes()[2]; leaf.Type != "wait" {
		t.Errorf("the leaf is %s", leaf.Type)
	}
	// What was used is enough to read the tree again, as a replay must.
	again, _, err := treefile.Parse(registry, used[0], used)
	if err != nil || len(used) != 3 || again.Fingerprint() != tree.Fingerprint() {
		t.Errorf("from the %d files used: %v", len(used), err)
	}
}

func TestBadSubtrees(t *testing.T) {
	include := func(name string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("type: subtree\ntree: " + name)}
	}
	disk := fstest.MapFS{
		"a.yaml": include("b"), "b.yaml": include("a"), "self.yaml": include("SELF"), "typo.yaml": include("twim"),
		"escape.yaml": include("../a"), "both.yaml": include("twin"), "twin.yaml": {}, "twin.json": {},
	}
	for name, want := range map[string]string{
		"a.yaml":      "b.yaml:2:7: the subtrees form a cycle: a -> b -> a",
		"self.yaml":   "self.yaml:2:7: the subtrees form a cycle: self -> self",
		"typo.yaml":   `typo.yaml:2:7: unknown subtree "twim"; did you mean "twin"?`,
		"escape.yaml": `escape.yaml:2:7: unknown subtree "../a"`,
		"both.yaml":   `both.yaml:2:7: both twin.json and twin.yaml are the tree "twin"`,
		"absent.yaml": "open absent.yaml: file does not exist",
	} {
		if _, err := treefile.Load(registry, disk, name); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// sample loads the sample of version 1, which uses every part of the format.
func sample(t testing.TB) *bt.Tree[*agent] {
	t.Helper()
	tree, err := treefile.Load(registry, os.DirFS("testdata"), "v1/guard.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func FuzzParse(f *testing.F) {
	f.Add(treefile.YAML(sample(f)))
	f.Add(treefile.JSON(sample(f)))
	f.Add([]byte("type: sequence\nchildren:\n- &a {type: walk, name: \"x\\ty\"}\n- <<: *a\n  name: |\n    z\n- !!str idle\n"))
	f.Add([]byte(sampleOfVersion2(f, "village.yaml")))
	f.Add([]byte(strings.ReplaceAll(sampleOfVersion2(f, "jobs/gather.yaml"), "null", "a")))
	subtrees := treefile.Files{file("rest.yaml", "idle"), gather(f)}
	f.Fuzz(func(t *testing.T, data []byte) {
		if preview, _, err := treefile.Preview(registry, file("t.yaml", string(data)), subtrees); err == nil {
			_ = treefile.Warnings(preview)
			treefile.YAML(preview)
		}
		tree, err := parse(string(data), subtrees...)
		if err != nil {
			if problems, ok := errors.AsType[treefile.Problems](err); !ok || len(problems) == 0 || problems[0].Line < 1 {
				t.Fatalf("an error with no place: %v", err)
			}
			return
		}
		tree.NewBrain(1).Tick(nil, 1)
		checkRoundTrip(t, tree, subtrees...)
	})
}
