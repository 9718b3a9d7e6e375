package tiled

import "strings"

// Property is a named value. Its type is left to whoever reads it, so 12 and "12" mean the same.
type Property struct {
	Place
	Name     string // as it was typed
	Value    string
	IsFile   bool // Value is a path from the file in Place
	IsObject bool // Value is the id of an object
}

// Properties holds properties by their folded names.
type Properties map[string]Property

func properties(e *element) Properties {
	var all Properties
	for c := range e.all("property") {
		p := Property{
			Place:    c.Place,
			Name:     truncate(c.get("name")),
			Value:    truncate(c.get("value")),
			IsFile:   c.keyword("type") == "file",
			IsObject: c.keyword("type") == "object",
		}
		p.Object = e.Object
		if p.Value == "" { // text of several lines is the element's content
			p.Value = truncate(string(c.text))
		}
		if kind := c.keyword("type"); kind == "class" || kind == "list" {
			// These have no value of their own. Left empty, they would be taken for unset instead of wrong.
			p.Value = "a " + kind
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
	if name := truncate(e.get("class")); name != "" {
		return name
	}
	return truncate(e.get("type"))
}

// truncate trims a name or a value, and cuts it short if it is longer than any that we have a use for.
// A template's text is processed again for each object that uses it, so a long one would be slow.
func truncate(text string) string {
	text = strings.TrimSpace(text)
	if len(text) > maxText {
		return strings.ToValidUTF8(text[:maxText], "") + "…"
	}
	return text
}
