package tiled

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// maxProjectDistance is how many folders above a map its project may be.
const maxProjectDistance = 4

// IsProject reports whether a file's name is that of a Tiled project.
func IsProject(name string) bool { return strings.EqualFold(path.Ext(name), ".tiled-project") }

// ClassDefaults returns the default properties of each class in a map's project, by the folded name of the class.
// Tiled saves these only there. The project is the one beside the map, or else the nearest above it.
func (r *Reader) ClassDefaults(m *Map) map[string]Properties {
	name := r.findProject(m.File)
	if name == "" {
		return nil
	}
	defaults, err := r.readProject(name)
	if err != nil {
		r.Warnf(Place{File: name}, "the defaults of the project's classes are ignored: %v", err)
	}
	return defaults
}

func (r *Reader) findProject(mapFile string) string {
	for distance := range maxProjectDistance + 1 {
		folder := "./" + strings.Repeat("../", distance)
		entries, _ := fs.ReadDir(r.fsys, Resolve(mapFile, folder)) // a folder that can't be listed has no project for us
		for _, entry := range entries {
			if IsProject(entry.Name()) && !strings.HasPrefix(entry.Name(), ".") {
				return Resolve(mapFile, folder+entry.Name())
			}
		}
	}
	return ""
}

// projectFile is what we read of a .tiled-project.
type projectFile struct {
	ObjectTypesFile string // where Tiled 1.8 keeps the classes
	PropertyTypes   []struct {
		Name    string
		Members []struct {
			Name  string
			Value any
		}
	}
}

func (r *Reader) readProject(name string) (map[string]Properties, error) {
	data, err := r.ReadFile(name)
	if err != nil {
		return nil, err
	}
	text, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	var project projectFile
	if err := json.Unmarshal(text, &project); err != nil {
		return nil, fmt.Errorf("broken JSON: %w", err)
	}
	r.Sources[name] = data

	defaults := map[string]Properties{}
	add := func(at Place, class, name, value string) {
		class = Fold(class)
		if defaults[class] == nil {
			defaults[class] = Properties{}
		}
		defaults[class][Fold(name)] = Property{Place: at, Name: truncate(name), Value: truncate(value)}
	}
	if strings.EqualFold(path.Ext(project.ObjectTypesFile), ".xml") {
		var types *element
		r.WithErrorsAsWarnings(func() {
			types = r.open(Resolve(name, project.ObjectTypesFile), "objecttypes", Place{File: name})
		})
		if types != nil {
			for class := range types.all("objecttype") {
				for p := range class.all("property") {
					add(p.Place, class.get("name"), p.get("name"), p.get("default"))
				}
			}
		}
	}
	for _, class := range project.PropertyTypes {
		for _, member := range class.Members {
			add(Place{File: name}, class.Name, member.Name, fmt.Sprint(member.Value))
		}
	}
	return defaults, nil
}
