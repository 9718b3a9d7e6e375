package levels_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/levels"
)

// kitType is a class or an enum of the Tiled project.
type kitType struct {
	Name, Type string
	Values     []string
	Members    []struct {
		Name  string
		Value any
	}
}

func kitFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := fs.ReadFile(levels.Builtin(), "maps/"+name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func kitTypes(t *testing.T) []kitType {
	t.Helper()
	var project struct{ PropertyTypes []kitType }
	if err := json.Unmarshal(kitFile(t, "rimefall.tiled-project"), &project); err != nil {
		t.Fatal(err)
	}
	return project.PropertyTypes
}

func kitKinds(t *testing.T) []string {
	t.Helper()
	types := kitTypes(t)
	return types[slices.IndexFunc(types, func(k kitType) bool { return k.Name == "Kind" })].Values
}

// kitDefaults returns each class's properties, written name=value.
func kitDefaults(t *testing.T) map[string][]string {
	t.Helper()
	defaults := map[string][]string{}
	for _, class := range kitTypes(t) {
		for _, member := range class.Members {
			defaults[class.Name] = append(defaults[class.Name], fmt.Sprintf("%s=%v", member.Name, member.Value))
		}
	}
	return defaults
}

// Tiled saves no property that has its default, so what it shows must be what the loader assumes.
func TestKitDefaultsAreTheLoaders(t *testing.T) {
	for class, defaults := range kitDefaults(t) {
		load := func(properties ...string) (*levels.Level, string) {
			objects := []string{at(2, class, 3, 1, properties...)}
			if class != "player" {
				objects = append(objects, player)
			}
			l, problems := check(t, folder(t, room(hall, objects...)))
			if l == nil {
				t.Fatalf("%s: %s", class, problems)
			}
			l.Art, l.Sources = nil, nil
			return l, problems
		}
		bare, bareProblems := load()
		spelt, speltProblems := load(defaults...)
		if !reflect.DeepEqual(bare, spelt) {
			t.Errorf("%s with %v:\n%+v %s\nwant\n%+v %s", class, defaults, spelt, speltProblems, bare, bareProblems)
		}
	}
}

func TestKitHasTheSameClassesForTiled18(t *testing.T) {
	var file struct {
		Types []struct {
			Name       string `xml:"name,attr"`
			Properties []struct {
				Name    string `xml:"name,attr"`
				Default string `xml:"default,attr"`
			} `xml:"property"`
		} `xml:"objecttype"`
	}
	if err := xml.Unmarshal(kitFile(t, "objecttypes.xml"), &file); err != nil {
		t.Fatal(err)
	}
	got := map[string][]string{}
	for _, class := range file.Types {
		for _, p := range class.Properties {
			got[class.Name] = append(got[class.Name], p.Name+"="+p.Default)
		}
	}
	if want := kitDefaults(t); !reflect.DeepEqual(got, want) {
		t.Errorf("objecttypes.xml has\n%v\nand the project\n%v", got, want)
	}
}

func TestKitHasATemplateForEachKind(t *testing.T) {
	kinds := kitKinds(t)
	for _, kind := range kinds {
		text := room(hall, player, `<object id="2" template="e.tx" x="56" y="24"/>`)
		l, err := levels.Load(folder(t, text, "e.tx", string(kitFile(t, "templates/"+kind+".tx"))), "m.tmx", levels.Known{Kinds: kinds})
		if err != nil {
			t.Fatal(err)
		}
		if len(l.Enemies) != 1 || l.Enemies[0].Kind != kind {
			t.Errorf("%s.tx gives %+v", kind, l.Enemies)
		}
	}
}
