package scaffold

import (
	"encoding/json"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/goccy/go-yaml"
	"github.com/google/jsonschema-go/jsonschema"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/mod"
)

var files = Files(`It's: "new"`)

// Everything in reference can be copied into the mod as it is.
func TestANewModAndItsReferenceHaveNoProblem(t *testing.T) {
	for _, withReference := range []bool{false, true} {
		folder := fstest.MapFS{}
		for name, data := range files {
			if copied := strings.TrimPrefix(name, "reference/"); withReference && copied != name {
				name = copied
			} else if withReference && (strings.HasPrefix(name, "tables/") || strings.HasSuffix(name, ".tmx") || name == "mod.yaml") {
				continue
			}
			folder[name] = &fstest.MapFile{Data: data}
		}
		if withReference {
			folder["mod.yaml"] = &fstest.MapFile{Data: []byte(strings.Split(string(files["mod.yaml"]), "campaign")[0])}
		}
		m, err := mod.OpenIn(folder, ".")
		if findings := content.CheckMod(m); err != nil || len(findings) > 0 || m.Title != `It's: "new"` {
			t.Errorf("with the reference %v: title %q, %v %v", withReference, m.Title, err, findings)
		}
	}
}

func validate(t *testing.T, schemaFile string, text []byte) error {
	t.Helper()
	load := func(u *url.URL) (*jsonschema.Schema, error) {
		s := &jsonschema.Schema{}
		return s, json.Unmarshal(files[strings.TrimPrefix(u.Path, "/")], s)
	}
	base := &url.URL{Scheme: "file", Path: "/" + schemaFile}
	s, err := load(base)
	if err != nil {
		t.Fatal(schemaFile, err)
	}
	resolved, err := s.Resolve(&jsonschema.ResolveOptions{BaseURI: base.String(), Loader: load})
	if err != nil {
		t.Fatal(schemaFile, err)
	}
	var value any
	asJSON, err := yaml.YAMLToJSON(text)
	if err != nil || json.Unmarshal(asJSON, &value) != nil {
		t.Fatal(schemaFile, err)
	}
	return resolved.Validate(value)
}

func TestEachFileFitsTheSchemaThatItNames(t *testing.T) {
	for name, text := range files {
		if path.Ext(name) != ".yaml" || strings.HasPrefix(name, "reference/trees/") {
			continue
		}
		first, _, _ := strings.Cut(string(text), "\n")
		schemaFile := path.Join(path.Dir(name), strings.TrimPrefix(first, "# yaml-language-server: $schema="))
		if table, ok := strings.CutPrefix(name, "reference/tables/"); ok {
			schemaFile = "schemas/" + strings.TrimSuffix(table, ".yaml") + ".json"
		}
		if err := validate(t, schemaFile, text); err != nil {
			t.Errorf("%s: %.500v", name, err)
		}
	}
	for table, text := range map[string]string{"enemies": "- {name: a, helth: 1}", "cogs": "cogs: [{name: a, branch: chsae}]"} {
		if validate(t, "schemas/"+table+".json", []byte(text)) == nil {
			t.Errorf("the schema allows %s", text)
		}
	}
}

func TestTiledPlaysAMapWithItsModAndTakesAnyKind(t *testing.T) {
	project := string(files["maps/rimefall.tiled-project"])
	if !json.Valid([]byte(project)) || !strings.Contains(project, "play --mod .. --level") || strings.Contains(project, `Type": "Kind"`) {
		t.Error("the project was not adapted")
	}
}

func TestWriteLeavesAFolderWithFilesAlone(t *testing.T) {
	dir := t.TempDir()
	mine := filepath.Join(dir, "README.md")
	if err := os.WriteFile(mine, []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := Write(dir)
	entries, _ := os.ReadDir(dir)
	text, _ := os.ReadFile(mine)
	if err == nil || !strings.Contains(err.Error(), "is not empty") || len(entries) != 1 || string(text) != "mine" {
		t.Errorf("got %v, %d files and %q", err, len(entries), text)
	}
}
