package treefile

import (
	"encoding/json"
	"slices"

	"github.com/rimefall/rimefall/ai/bt"
)

// schema is a piece of a JSON Schema. Maps encode with their keys sorted.
type schema = map[string]any

// Schema returns a JSON Schema (draft 7) for files of the registry's types, with
// which an editor completes and checks them. It describes the clean form of a
// file; Parse is more lenient about letter case and quoted numbers.
func Schema[A any](registry *bt.Registry[A]) []byte {
	types := registry.Types()
	definitions := sharedProperties(types)
	definitions["node"] = choice(types, definitions, nodeKinds...)
	definitions["service"] = choice(types, definitions, bt.ServiceKind)
	out, _ := json.MarshalIndent(schema{ // every value here can be encoded
		"$schema":     "http://json-schema.org/draft-07/schema#",
		"title":       "Behavior tree",
		"allOf":       []schema{ref("node")},
		"definitions": definitions,
	}, "", " ")
	return append(out, '\n')
}

// sharedProperties describes the keys that any node may have.
func sharedProperties(types []bt.Type) schema {
	var scorers []schema
	for _, t := range types {
		if t.Kind == bt.ScorerKind {
			scorers = append(scorers, schema{"const": t.Name, "description": t.Doc})
		}
	}
	return schema{
		"version":   schema{"const": formatVersion, "description": versionParam.Doc},
		"weight":    paramSchema(weightParam),
		"score":     anyOf(scorers),
		"score_key": schema{"type": "string", "description": "Under a utility_selector, a blackboard number that is a factor of its score."},
	}
}

func ref(name string) schema { return schema{"$ref": "#/definitions/" + name} }

// choice describes a node or service of any type of those kinds. It picks the
// type's own schema with if and then, because editors report a failed oneOf poorly.
func choice(types []bt.Type, definitions schema, kinds ...bt.Kind) schema {
	var all, bare, cases []schema
	for _, t := range types {
		if !slices.Contains(kinds, t.Kind) {
			continue
		}
		name := schema{"const": t.Name, "description": t.Doc}
		all = append(all, name)
		own := typeSchema(t)
		if len(own["required"].([]string)) == 1 {
			bare = append(bare, name)
		}
		definitions[string(t.Kind)+"."+t.Name] = own
		cases = append(cases, schema{
			"if":   schema{"properties": schema{"type": schema{"const": t.Name}}, "required": []string{"type"}},
			"then": ref(string(t.Kind) + "." + t.Name),
		})
	}
	if all == nil {
		return schema{"not": schema{}}
	}
	return schema{
		"if":   schema{"type": "string"},
		"then": anyOf(bare),
		"else": schema{"type": "object", "required": []string{"type"}, "properties": schema{"type": anyOf(all)}, "allOf": cases},
	}
}

func anyOf(options []schema) schema {
	if len(options) == 0 {
		return schema{"not": schema{}}
	}
	return schema{"anyOf": options}
}

func typeSchema(t bt.Type) schema {
	required := []string{"type"}
	properties := schema{"type": true, "name": schema{"type": "string", "description": "What traces and debuggers call it."}}
	for _, p := range t.Params {
		properties[p.Name] = paramSchema(p)
		if p.Required {
			required = append(required, p.Name)
		}
	}
	switch {
	case t.Kind == bt.CompositeKind:
		properties["children"] = schema{"type": "array", "minItems": 1, "items": ref("node")}
		properties["services"] = schema{"type": "array", "items": ref("service")}
		required = append(required, "children")
	case t.Kind == bt.DecoratorKind && t.Name != subtreeType:
		properties["child"] = ref("node")
		required = append(required, "child")
	}
	if t.Kind != bt.ServiceKind {
		properties["$schema"] = true
		for _, name := range []string{"version", "weight", "score", "score_key"} {
			properties[name] = ref(name)
		}
	}
	return schema{"description": t.Doc, "properties": properties, "required": required, "additionalProperties": false}
}

func paramSchema(p bt.Param) schema {
	s := schema{"description": p.Doc}
	if !p.Required && p.Default != nil {
		s["default"] = p.Default
	}
	if p.Min != nil {
		s["minimum"] = *p.Min
	}
	if p.Max != nil {
		s["maximum"] = *p.Max
	}
	text := s
	switch p.Kind {
	case bt.BoolParam:
		s["type"] = "boolean"
	case bt.ValueParam:
		s["type"] = []string{"boolean", "number", "string"}
	case bt.ListParam:
		text = schema{"type": "string"}
		s["type"], s["items"] = "array", text
	default:
		s["type"] = p.Kind
	}
	if p.Enum != nil {
		text["enum"] = p.Enum
	}
	return s
}
