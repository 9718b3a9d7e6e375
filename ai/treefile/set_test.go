package treefile_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/rimefall/rimefall/ai/treefile"
)

func TestASetLooksBesideTheRootAndThenByName(t *testing.T) {
	set := treefile.Set{"rest": "idle", "go": "walk", "cave/Rest.yml": "wait", "cave/root.yaml": "", "hill/go.yaml": ""}
	for _, c := range []struct{ root, name, want string }{
		{"cave/root.yaml", "REST", "cave/Rest.yml"},
		{"cave/root.yaml", "rest.yaml", "cave/Rest.yml"},
		{"cave/root.yaml", "go", "go"},
		{"go", "rest", "rest"},
		{"go", "cave/root", ""},
		{"hill/go.yaml", "root", ""},
	} {
		if got, ok := set.Find(c.root, c.name); got != c.want || ok != (c.want != "") {
			t.Errorf("%s finds %q as %q, want %q", c.root, c.name, got, c.want)
		}
	}
}

func TestACollectedSetCompilesToTheSameTree(t *testing.T) {
	const root = "{type: sequence, children: [{type: subtree, tree: Rest}, {type: subtree, tree: GO}]}"
	disk := fstest.MapFS{"cave/root.yaml": {Data: []byte(root)}, "cave/rest.json": {Data: []byte(`"wait"`)}}
	named := treefile.Files{file("lib/rest.yaml", "idle"), file("lib/Go.yaml", "walk")}

	set := treefile.Set{}
	keys, err := treefile.Collect(registry, set, "cave/root.yaml", disk, named)
	if want := []string{"cave/root.yaml", "cave/rest.json", "go"}; err != nil || !slices.Equal(keys, want) {
		t.Fatalf("collected %q with error %v, want %q", keys, err, want)
	}
	tree, err := treefile.ParseIn(registry, set, "cave/root.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if want := mustParse(t, root, file("rest.yaml", "wait"), file("go.yaml", "walk")); tree.Fingerprint() != want.Fingerprint() {
		t.Errorf("got\n%swant\n%s", treefile.Text(tree), treefile.Text(want))
	}
}
