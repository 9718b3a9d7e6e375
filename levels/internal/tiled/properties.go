package tiled

import "strings"

// Property is a named value. Its type is left to whoever reads it, so 12 and "12" mean the same.
type Property struct {
	Place
	Name   string // as it was typed
	Value  string
	IsFile bool // Value is a path from the file in Place
}

// Properties holds properties by their folded names.
type Properties map[string]Property

func properties(e *element) Properties {
	var all Properties
	for c := range e.all("property") {
		p := Property{c.Place, strings.TrimSpace(c.get("name")), c.get("value"), c.word("type") == "file"}
		p.Object = e.Object
		if p.Value == "" { // text of several lines is the element's content
			p.Value = strings.TrimSpace(string(c.text))
		}
		if all == nil {
			all = Properties{}
		}
		all[Fold(p.Name)] = p
	}
	return all
}

// class returns an element's class, which all versions of Tiled but 1.9 call its type.
func class(e *element) string {
	if name := strings.TrimSpace(e.get("class")); name != "" {
		return name
	}
	return strings.TrimSpace(e.get("type"))
}
