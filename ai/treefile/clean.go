package treefile

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"github.com/rimefall/rimefall/ai/bt"
)

// cleaner rewrites a document in its clean form: keys in order and in lower case,
// numbers unquoted, aliases expanded, and defaults left out. A compiled tree has lost
// its params and its disabled nodes, so a tree that was loaded is written from this.
type cleaner struct{ types []bt.Type }

// mapping rewrites a node, a service or a scorer. What it can't make sense of, which
// is a {param: NAME} or lies in a disabled node, stays as it was written.
func (c cleaner) mapping(v *value, kinds ...bt.Kind) any {
	t, known := findType(c.types, v, kinds...)
	if !known {
		return asWritten(v)
	}
	var o object
	done := []string{"type", "version", "$schema", "child", "children"}
	take := func(key string) *field {
		if slices.Contains(done, key) {
			return nil
		}
		done = append(done, key)
		return v.get(key)
	}
	setting := func(p bt.Param) {
		if f := take(p.Name); f != nil {
			o = append(o, cleanSetting(p, f)...)
		}
	}
	option := func(p bt.Param) {
		if !hasParam(t, p.Name) {
			setting(p)
		}
	}
	verbatim := func(key string) {
		if f := v.option(key, t); f != nil && take(key) != nil {
			o = append(o, pair{key, asWritten(f.value)})
		}
	}

	verbatim("params")
	verbatim("keys")
	o = append(o, pair{"type", t.Name})
	if name := v.get("name"); name != nil && name.value.text == t.Name {
		take("name")
	}
	setting(nameParam)
	option(descriptionParam)
	option(enabledParam)
	for _, p := range t.Params {
		setting(p)
	}
	verbatim("with")
	option(haltFirstParam)
	option(beforeParam)
	setting(weightParam)
	if f := take("score"); f != nil && !f.value.isBlank() {
		o = append(o, pair{"score", c.mapping(f.value, bt.ScorerKind)})
	}
	setting(scoreKeyParam)
	services := take("services")
	for _, f := range v.fields {
		if take(f.key) != nil {
			o = append(o, pair{f.key, asWritten(f.value)})
		}
	}

	o = append(o, c.list("services", services, bt.ServiceKind)...)
	children := cmp.Or(v.get("children"), v.get("child"))
	if children != nil && t.Kind == bt.DecoratorKind && len(children.value.asList()) == 1 {
		return append(o, pair{"child", child{c.mapping(children.value.asList()[0], nodeKinds...)}})
	}
	o = append(o, c.list("children", children, nodeKinds...)...)
	if len(o) == 1 {
		return t.Name
	}
	return o
}

func (c cleaner) list(key string, f *field, kinds ...bt.Kind) object {
	if f == nil || len(f.value.asList()) == 0 {
		return nil
	}
	if f.value.reference("param") != nil {
		return object{{key, asWritten(f.value)}}
	}
	var items children
	for _, item := range f.value.asList() {
		items = append(items, c.mapping(item, kinds...))
	}
	return object{{key, items}}
}

// cleanSetting returns a parameter with its value, or nothing if that is the default.
func cleanSetting(p bt.Param, f *field) object {
	if f.value.shape == nothing && p.Fixed && p.Default == "" {
		return nil
	}
	value, ok := (&checker{}).convert(p, f)
	if !ok || p.WordIsKey && f.value.shape == scalar {
		return object{{p.Name, asWritten(f.value)}}
	}
	if !p.Required && reflect.DeepEqual(value, p.Default) {
		return nil
	}
	return object{{p.Name, value}}
}

var plainNumber = regexp.MustCompile(`^-?(0|[1-9]\d{0,14})(\.\d*[1-9])?$`)

// asWritten turns a value into what the writer takes, with the same text in each scalar.
func asWritten(v *value) any {
	switch v.shape {
	case scalar:
		if number, err := strconv.ParseFloat(v.text, 64); err == nil && plainNumber.MatchString(v.text) && inline(number, true) == v.text {
			return number
		}
		if v.text == "true" || v.text == "false" {
			return v.text == "true"
		}
		return v.text
	case list:
		items := make([]any, len(v.items))
		for i, item := range v.items {
			items[i] = asWritten(item)
		}
		return items
	case mapping:
		o := object{}
		for _, f := range v.fields {
			if f.key == "text" && f.value.shape == scalar {
				o = append(o, pair{f.key, f.value.text})
			} else {
				o = append(o, pair{f.written, asWritten(f.value)})
			}
		}
		return o
	}
	return nil
}
