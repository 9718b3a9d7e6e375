package treefile_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/ai/treefile"
)

type part = treefile.Part

func sampleFiles(t *testing.T) (files []treefile.File) {
	t.Helper()
	for _, pattern := range []string{"testdata/layouts/*", "testdata/v?/*.yaml", "testdata/v2/jobs/*", "../../assets/trees/*.yaml"} {
		paths, _ := filepath.Glob(pattern)
		if paths == nil {
			t.Fatal("nothing matches", pattern)
		}
		for _, path := range paths {
			files = append(files, sampleFile(t, path))
		}
	}
	return files
}

func sampleFile(t *testing.T, path string) treefile.File {
	t.Helper()
	f, err := treefile.Read(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// readDocument sends the document through JSON, as the editor does.
func readDocument(t *testing.T, f treefile.File) (d *treefile.Document) {
	t.Helper()
	read, err := treefile.ReadDocument(f)
	if err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(read)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &d); err != nil {
		t.Fatal(err)
	}
	return d
}

func written(t *testing.T, d *treefile.Document) string {
	t.Helper()
	data, err := d.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// at finds a part by the keys and the indexes that lead to it.
func at(p *part, way ...any) *part {
	for _, step := range way {
		i, isIndex := step.(int)
		if !isIndex {
			i = slices.IndexFunc(p.Parts, func(f part) bool { return f.Key == step })
		}
		p = &p.Parts[i]
	}
	return p
}

func scalarPart(key, text string) part {
	return part{Key: key, Shape: treefile.ScalarShape, Text: text}
}

func TestADocumentIsWrittenAsItWasRead(t *testing.T) {
	for _, f := range sampleFiles(t) {
		for _, text := range []string{string(f.Data), "\ufeff" + strings.ReplaceAll(string(f.Data), "\n", "\r\n")} {
			if got := written(t, readDocument(t, file(f.Path, text))); got != text {
				t.Errorf("%s came back as\n%s", f.Path, got)
			}
		}
	}
}

func TestAnEditRewritesOnlyItsOwnLines(t *testing.T) {
	for name, c := range map[string]struct {
		file    string
		edit    func(root *part)
		changes []string // pairs of old and new text
	}{
		"a value keeps its comment": {"block.yaml", func(root *part) { at(root, "type").Text = "sequence" },
			[]string{"selector   #", "sequence   #"}},
		"a param": {"block.yaml", func(root *part) { at(root, "params", "post").Key = "gate" },
			[]string{"post: null", "gate: null"}},
		"in brackets": {"block.yaml", func(root *part) { at(root, "services", 0, "interval").Text = "1" },
			[]string{"0.25", "1"}},
		"text that needs quotes": {"block.yaml", func(root *part) { at(root, "children", 1, "seconds").Text = "a: #b\nc" },
			[]string{"seconds: 4", `seconds: "a: #b\nc"`}},
		"a node moves with its comments": {"block.yaml", func(root *part) {
			from, to := at(root, "children", 0, "children"), at(root, "children")
			to.Parts = append(to.Parts, from.Parts[0])
			from.Parts = from.Parts[1:]
		}, []string{"    - idle      # listen\n", "", "    ]\n", "    ]\n  - idle      # listen\n"}},
		"brackets over several lines": {"block.yaml", func(root *part) { at(root, "children", 2, "children", 0).Text = "tour" },
			[]string{
				"  - # the last resort\n    type: sequence\n    children: [\n      idle,  # one\n", "  # no more\n  - type: sequence # the last resort\n    children:\n      - tour  # one\n",
				"      walk\n      # no more\n    ]\n", "      - walk\n",
			}},
		"beside an alias": {"anchors.yaml", func(root *part) { at(root, "children", 1, "type").Text = "retry" },
			[]string{"invert", "retry"}},
		"an anchor": {"anchors.yaml", func(root *part) { at(root, "children", 0, "speed").Text = "5" },
			[]string{
				"&stroll  # shared\n    type: walk", "type: walk  # shared", "speed: 2", "speed: 5",
				"child: *stroll  # again\n", "child:  # again\n      type: walk\n      speed: 2\n",
				"<<: *stroll\n    quiet: true  # hush\n", "quiet: true  # hush\n    type: walk\n    speed: 2\n",
			}},
		"JSON": {"tabs.json", func(root *part) {
			invert := at(root, "children", 1)
			invert.Parts = append(invert.Parts, scalarPart("enabled", "false"))
		}, []string{`"idle"`, "\"idle\",\n\t\t\t\"enabled\": false"}},
	} {
		f := sampleFile(t, "testdata/layouts/"+c.file)
		d := readDocument(t, f)
		c.edit(&d.Root)
		want := strings.NewReplacer(c.changes...).Replace(string(f.Data))
		if got := written(t, d); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
	}
}

func collections(p *part) (all []*part) {
	if len(p.Parts) > 0 {
		all = append(all, p)
	}
	for i := range p.Parts {
		all = append(all, collections(&p.Parts[i])...)
	}
	return all
}

// Bytes itself makes sure that the file says what the document does.
func TestNoEditLosesAComment(t *testing.T) {
	comment := regexp.MustCompile(`(?m)(^| )# .*$`)
	random := rand.New(rand.NewPCG(1, 2))
	texts := []string{"", "null", "No", "007", "- a", "*a", "é ü", " x", "a\tb", "1e3", "\u2028", "<<", "~", "\\", "\x7f"}
	for _, f := range sampleFiles(t) {
		for range 25 {
			d := readDocument(t, f)
			for edit := range 4 {
				all := collections(&d.Root)
				holder := all[random.IntN(len(all))]
				chosen := &holder.Parts[random.IntN(len(holder.Parts))]
				switch random.IntN(3) {
				case 0:
					slices.Reverse(holder.Parts)
				case 1:
					inner := *chosen
					inner.Key = "child"
					*chosen = part{Key: chosen.Key, Shape: treefile.MappingShape, Parts: []part{scalarPart("type", "invert"), inner}}
				case 2:
					added := scalarPart("", texts[random.IntN(len(texts))])
					if holder.Shape == treefile.MappingShape {
						added.Key = added.Text + "wxyz"[edit:]
					}
					holder.Parts = slices.Insert(holder.Parts, 0, added)
				}
			}
			got := written(t, d)
			for _, want := range comment.FindAllString(string(f.Data), -1) {
				if !strings.Contains(got, strings.TrimSpace(want)) {
					t.Fatalf("%s lost %q:\n%s", f.Path, want, got)
				}
			}
			if d.JSON && !json.Valid([]byte(got)) {
				t.Fatalf("no JSON:\n%s", got)
			}
		}
	}
}

func TestFindLeadsFromAProblemToItsPart(t *testing.T) {
	const text = "type: sequence\nchildren:\n  - idle\n  - {type: invert, child: {type: walk, speed: 99}}\n  - type: wait\n    secs: 1\n"
	d, err := treefile.ReadDocument(file("t.yaml", text))
	if err != nil {
		t.Fatal(err)
	}
	_, err = parse(text)
	var got [][]int
	for _, p := range err.(treefile.Problems) { //nolint:errorlint // Parse returns it bare
		got = append(got, d.Find(p.Line, p.Column))
	}
	if want := [][]int{{1, 1, 1, 1}, {1, 2, 1}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDocumentErrors(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := '1'; i <= '9'; i++ {
		bomb += "a" + string(i) + ": &a" + string(i) + " [" + strings.Repeat("*a"+string(i-1)+", ", 8) + "x]\n"
	}
	for text, want := range map[string]string{"type: [": "bad YAML", "": "the file is empty", bomb: "past the limit"} {
		if _, err := treefile.ReadDocument(file("t.yaml", text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
	d := readDocument(t, file("t.yaml", "type: idle"))
	d.Root.Parts = append(d.Root.Parts, scalarPart("Type", "walk"))
	if _, err := d.Bytes(); err == nil || !strings.Contains(err.Error(), "given twice") {
		t.Errorf("got %v", err)
	}
}
