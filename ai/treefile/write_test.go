package treefile_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/jsonschema-go/jsonschema"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

func checkRoundTrip(t *testing.T, tree *bt.Tree[*agent], subtrees ...treefile.File) {
	t.Helper()
	for _, written := range [][]byte{treefile.YAML(tree), treefile.JSON(tree)} {
		if got := mustParse(t, string(written), subtrees...); got.Fingerprint() != tree.Fingerprint() {
			t.Errorf("wrote\n%s\nread\n%s", written, treefile.YAML(got))
		}
	}
}

func TestSampleIsWrittenAsItWasRead(t *testing.T) {
	want, err := os.ReadFile("testdata/v1/guard.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if got := treefile.YAML(sample(t)); string(got) != string(want) {
		t.Errorf("got\n%s", got)
	}
	checkRoundTrip(t, sample(t), file("rest.yaml", "{type: wait, seconds: 2}"))
}

func TestWrittenTreesReadBackTheSame(t *testing.T) {
	for _, c := range conformanceCases(t) {
		checkRoundTrip(t, mustParse(t, string(c.Tree)))
	}
	for _, name := range []string{
		"null", "~", "No", "12", "1e3", "a: b", "#", "[x", "*a", "<<", " padded ", `"'\`, "two\nlines\r\t", "\x00\x7f\u0085\u2028", "❄🔥", "---",
	} {
		checkRoundTrip(t, bt.MustCompile(bt.Sequence(bt.Set[*agent](name, bt.Number(1e-9)).Named(name)).Named(name)))
	}
}

func TestAProgramsOwnCompositesAndDecoratorsWorkInFiles(t *testing.T) {
	last := bt.Control[*agent, walkParams, bt.None]{
		Tick: func(_ *agent, _ *bt.Context, _ *walkParams, _ *bt.None, children bt.Children[*agent]) bt.Status {
			return children.Tick(children.Len() - 1)
		},
	}
	defaults := walkParams{Gait: "stroll"}
	own := bt.NewRegistry[*agent](idle, shoot, bt.DefineComposite("last", "", defaults, last), bt.DefineDecorator("only", "", defaults, last))
	read := func(text string) (*bt.Tree[*agent], error) {
		tree, _, err := treefile.Parse(own, file("t.yaml", text), nil)
		return tree, err
	}
	tree, err := read("{type: last, speed: 3, services: [shoot], children: [idle, {type: only, child: {type: script, results: F}}]}")
	if err != nil {
		t.Fatal(err)
	}
	if got := tree.NewBrain(1).Tick(&agent{}, 1); got != bt.Failure {
		t.Errorf("got %v, want the script's failure", got)
	}
	if again, err := read(string(treefile.YAML(tree))); err != nil || again.Fingerprint() != tree.Fingerprint() {
		t.Errorf("it doesn't read back (%v):\n%s", err, treefile.YAML(tree))
	}
	if _, err := read("type: only"); err == nil || !strings.Contains(err.Error(), "child") {
		t.Errorf("a decorator with no child gives %v", err)
	}
}

func TestText(t *testing.T) {
	const want = `Guard (selector)
│ service shoot  abilities=[fire.bolt, ice]  interval=0.1  deviation=0.02  on_activation=true
├─ guard  key=fear  op=gt  value=0.5
│  └─ run away (walk)  speed=3  gait=sprint
├─ utility_selector  hysteresis=0.1
│  ├─ forage (walk)  score=hunger
│  └─ subtree  tree=rest  weight=0.5  score_key=fatigue
│     └─ wait  seconds=2
└─ cooldown  seconds=4
   └─ random_selector
      ├─ set  key=mood  value="no"  weight=3
      └─ idle
`
	if got := treefile.Text(sample(t)); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestNamesStayTextInDrawings(t *testing.T) {
	const name = `"]; <b>&lt;\N` + "`"
	tree := bt.MustCompile(bt.Sequence(walk.New().Named("a\n\x1b[2J")).Named(name).With(shoot.New()))
	for drawing, wants := range map[string][]string{
		treefile.Text(bt.MustCompile(idle.Named("👨\u200d🔬"))): {"👨\u200d🔬 (idle)"},
		treefile.Text(tree):    {`└─ "a\n\x1b[2J" (walk)`},
		treefile.DOT(tree):     {`n0 [label="\"]; <b>&amp;lt;\\N` + "` (sequence)\"", "n0 -> n1\n", "n0 -> s0 [style=dashed"},
		treefile.Mermaid(tree): {`n0("#34;#93;#59; #60;b#62;#38;lt#59;#92;N#96; (sequence)"):::composite`, "n0 --> n1\n", "n0 -.- s0\n"},
	} {
		for _, want := range wants {
			if !strings.Contains(drawing, want) {
				t.Errorf("no %s in\n%s", want, drawing)
			}
		}
	}
}

func TestDiagramsCutLongLabels(t *testing.T) {
	tree := bt.MustCompile(idle.Named(strings.Repeat("é", 20_000)))
	kept := `"` + strings.Repeat("é", 200)
	for drawing, want := range map[string]string{treefile.DOT(tree): kept + `…"`, treefile.Mermaid(tree): kept + `#8230;"`} {
		if !strings.Contains(drawing, want) {
			t.Errorf("no %s in\n%.600s", want, drawing)
		}
	}
}

func TestSchemaAgreesWithTheLoader(t *testing.T) {
	var schema jsonschema.Schema
	if err := json.Unmarshal(treefile.Schema(registry), &schema); err != nil {
		t.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	check := func(text string, want bool) {
		var document any
		if err := yaml.Unmarshal([]byte(text), &document); err != nil {
			t.Fatal(err)
		}
		subtrees := treefile.Files{file("rest.yaml", "idle"), file("jobs/gather.yaml", sampleOfVersion2(t, "jobs/gather.yaml"))}
		_, _, loadErr := treefile.Preview(registry, file("t.yaml", text), subtrees)
		if err := resolved.Validate(document); (err == nil) != want || (loadErr == nil) != want {
			t.Errorf("%s:\nschema: %v\nloader: %v", text, err, loadErr)
		}
	}
	for _, c := range conformanceCases(t)[:20] {
		check(string(c.Tree), true)
	}
	check(string(treefile.YAML(sample(t))), true)
	check("idle", true)
	check(sampleOfVersion2(t, "village.yaml"), true)
	check(sampleOfVersion2(t, "jobs/gather.yaml"), true)
	for _, bad := range []string{
		"wlak", "invert", "script", "shoot", "{name: a}", "{type: walk, sped: 1}", "{type: walk, speed: 21}", "{type: walk, gait: hop}",
		"{type: idle, halt_first: true}", "{type: subtree, tree: {key: k}}", "{type: finally, children: [idle]}",
		"{type: sequence, children: []}", "{type: sequence, children: [wlak]}",
		"{type: sequence, children: [idle], services: [idle]}", "{type: utility_selector, children: [{type: idle, score: greed}]}",
	} {
		check(bad, false)
	}
}

func TestReferenceListsAProgramsOwnTypes(t *testing.T) {
	page := treefile.Reference(registry)
	for _, want := range []string{
		"### `walk`\n\nWalks.\n\n*From the game.*", "then succeeds.\n\n*From the engine.*", "| `thirst` | number | From 0 to 1. |",
		"| `speed` | number, 0 to 20 | `1` | Tiles a second. |\n| `gait` | `stroll`, `sprint` | `stroll` | How it moves. |",
		"## Services\n\n### `shoot`", "| `interval` | number, at least 0 | `0.1` |", "## Scorers\n\n### `hunger`",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("no %q in the page", want)
		}
	}
}
