package treefile

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/rimefall/rimefall/ai/bt"
)

// schema is a piece of a JSON Schema. Maps encode with their keys sorted.
type schema = map[string]any

// Schema returns a JSON Schema (draft 7) for files of the registry's types and keys,
// with which an editor completes and checks them. It describes the clean form of a
// file; Parse is more lenient about letter case and quoted numbers.
func Schema[A any](registry *bt.Registry[A]) []byte {
	types := registry.Types()
	definitions := sharedDefinitions(registry.Keys())
	definitions["node"] = choice(types, definitions, nodeKinds...)
	definitions["service"] = choice(types, definitions, bt.ServiceKind)
	definitions["score"] = choice(types, definitions, bt.ScorerKind)
	out, _ := json.MarshalIndent(schema{ // every value here can be encoded
		"$schema":     "http://json-schema.org/draft-07/schema#",
		"title":       "Behavior tree",
		"allOf":       []schema{ref("node")},
		"definitions": definitions,
	}, "", " ")
	return append(out, '\n')
}

// sharedDefinitions describes what the schemas of all types refer to.
func sharedDefinitions(keys []bt.KeyInfo) schema {
	var names []schema
	typeNames := slices.Clone(keyTypeNames)
	for _, k := range keys {
		names = append(names, schema{"const": k.Name, "description": k.Doc})
		if k.Type != "" && !slices.Contains(typeNames, string(k.Type)) {
			typeNames = append(typeNames, string(k.Type))
		}
	}
	text, number := schema{"type": "string"}, schema{"type": "number"}
	definitions := schema{
		"version":   schema{"type": "integer", "minimum": 1, "maximum": formatVersion, "description": versionParam.Doc},
		"key":       anyOf(append(names, text, ref("fromParam"))...),
		"fromKey":   record("The value that this blackboard key holds.", schema{"key": ref("key")}, "key"),
		"fromParam": record("The argument that the caller of this file gave.", schema{"param": text}, "param"),
		"value": anyOf(
			schema{"type": []string{"boolean", "number", "string"}}, schema{"type": "array", "items": ref("value")}, ref("fromParam"),
			record("A text, even if it looks like a number.", schema{"text": schema{"type": []string{"string", "number", "boolean"}}}, "text"),
			record("A point.", schema{"x": number, "y": number}, "x", "y"),
		),
		"params": schema{"type": "object", "description": "The arguments that this file takes, each with its default, or null if it is required."},
		"with":   schema{"type": "object", "description": "The arguments for the other file's params."},
		"keys": schema{
			"type": "object", "description": "The blackboard keys that this file declares.",
			"additionalProperties": anyOf(schema{"enum": typeNames}, record("", schema{
				"type": schema{"enum": typeNames}, "default": ref("value"), "description": text,
				"local": schema{"type": "boolean", "description": "Each use of this file has its own."},
			})),
		},
	}
	for _, p := range []bt.Param{nameParam, descriptionParam, enabledParam, haltFirstParam, beforeParam, weightParam, scoreKeyParam} {
		definitions[p.Name] = paramSchema(p)
	}
	return definitions
}

func ref(name string) schema { return schema{"$ref": "#/definitions/" + name} }

func record(description string, properties schema, required ...string) schema {
	s := schema{"type": "object", "description": description, "properties": properties, "additionalProperties": false}
	if required != nil {
		s["required"] = required
	}
	return s
}

func anyOf(options ...schema) schema {
	if len(options) == 0 {
		return schema{"not": schema{}}
	}
	return schema{"anyOf": options}
}

// choice describes a node, service or scorer of any type of those kinds. It picks the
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
		return anyOf()
	}
	return schema{
		"if":   schema{"type": "string"},
		"then": anyOf(bare...),
		"else": schema{
			"if":   schema{"type": "object", "required": []string{"param"}, "maxProperties": 1},
			"then": ref("fromParam"),
			"else": schema{"type": "object", "required": []string{"type"}, "properties": schema{"type": anyOf(all...)}, "allOf": cases},
		},
	}
}

func typeSchema(t bt.Type) schema {
	required, properties := []string{"type"}, schema{}
	switch t.Kind {
	case bt.ScorerKind:
	case bt.ServiceKind:
		for _, key := range serviceKeys {
			properties[key] = ref(key)
		}
	default:
		for _, key := range nodeKeys(t, true) {
			properties[key] = ref(key)
		}
		delete(properties, "child")
		delete(properties, "children")
		properties["$schema"] = true
		properties["services"] = schema{"type": "array", "items": ref("service")}
	}
	properties["type"] = true
	for _, p := range t.Params {
		properties[p.Name] = paramSchema(p)
		if p.Required {
			required = append(required, p.Name)
		}
	}
	switch {
	case t.Kind == bt.CompositeKind:
		children := schema{"type": "array", "minItems": max(t.Children, 1), "items": ref("node")}
		if t.Children > 0 {
			children["maxItems"] = t.Children
		}
		properties["children"] = children
		required = append(required, "children")
	case t.Kind == bt.DecoratorKind && t.Name != subtreeType:
		properties["child"] = ref("node")
		required = append(required, "child")
	}
	return schema{"description": t.Doc, "properties": properties, "required": required, "additionalProperties": false}
}

// paramSchema describes a parameter, or an argument or a key that stands for it.
func paramSchema(p bt.Param) schema {
	options := []schema{valueSchema(p), ref("fromParam")}
	if !p.Fixed {
		options = append(options, ref("fromKey"))
	}
	s := schema{"description": p.Doc}
	maps.Copy(s, anyOf(options...))
	if _, isOwn := p.Default.(bt.Value); !p.Required && p.Default != nil && !isOwn {
		s["default"] = p.Default
	}
	return s
}

func valueSchema(p bt.Param) schema {
	s := schema{"type": p.Kind}
	switch p.Kind {
	case bt.BoolParam:
		s["type"] = "boolean"
	case bt.DurationParam:
		s["type"] = []string{"number", "string"}
	case bt.KeyParam:
		return ref("key")
	case bt.ValueParam:
		if p.WordIsKey {
			return anyOf(ref("key"), schema{"type": "array", "items": ref("value")})
		}
		return ref("value")
	case bt.ListParam:
		item := bt.Param{Kind: bt.StringParam, Enum: p.Enum}
		if p.Item != nil {
			item = *p.Item
		}
		return schema{"type": "array", "items": anyOf(valueSchema(item), ref("fromParam"))}
	case bt.RecordParam:
		properties := schema{}
		for _, f := range p.Fields {
			f.Fixed = true // a key stands only for a whole parameter
			properties[f.Name] = paramSchema(f)
		}
		return anyOf(record("", properties), schema{"type": "array", "minItems": len(p.Fields), "maxItems": len(p.Fields)})
	}
	if p.Min != nil {
		s["minimum"] = *p.Min
	}
	if p.Max != nil {
		s["maximum"] = *p.Max
	}
	if p.Enum != nil {
		s["enum"] = p.Enum
	}
	return s
}
