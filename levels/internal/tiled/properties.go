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
		p := Property{c.Place, clip(c.get("name")), clip(c.get("value")), c.word("type") == "file"}
		p.Object = e.Object
		if p.Value == "" { // text of several lines is the element's content
			p.Value = clip(string(c.text))
		}
		if kind := c.word("type"); kind == "class" || kind == "list" { // where one value is wanted, it must not pass for unset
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
	if name := clip(e.get("class")); name != "" {
		return name
	}
	return clip(e.get("type"))
}

// clip trims a name or a value, and cuts it short if it is longer than any that we have a use for.
// A template's text is worked on once for each of its objects, so its length is multiplied.
func clip(text string) string {
	if text = strings.TrimSpace(text); len(text) > maxText {
		return strings.ToValidUTF8(text[:maxText], "") + "…"
	}
	return text
}
