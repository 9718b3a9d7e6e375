package scaffold

import (
	_ "embed"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/game/internal/mod"
)

// columnsText has a line "COLUMN: what it means" for each column. TYPE.COLUMN is for one that means something else in a Go type.
//
//go:embed columns.txt
var columnsText string

type schema = map[string]any

// addSchemas adds a JSON Schema for mod.yaml, for each table and for trees. They describe the clean form of a file.
func addSchemas(files map[string][]byte) {
	files["schemas/tree.json"] = treefile.Schema(ai.Registry())
	w := schemaWriter{meanings: map[string]string{}}
	for line := range strings.Lines(columnsText) {
		column, meaning, _ := strings.Cut(strings.TrimSpace(line), ": ")
		w.meanings[column] = meaning
	}
	for _, layout := range mod.Layouts() {
		w.Layout = layout
		whole := w.of(layout.File, "")
		if layout.Row != nil && layout.File.Kind() == reflect.Struct { // its rows may also stand alone
			whole = schema{"anyOf": []schema{whole, w.of(reflect.SliceOf(layout.Row), "")}}
		}
		whole["$schema"] = "http://json-schema.org/draft-07/schema#"
		text, _ := json.MarshalIndent(whole, "", " ") // every value here can be encoded
		files["schemas/"+layout.Name+".json"] = append(text, '\n')
	}
}

// schemaWriter makes the schema of one file from its Go type.
type schemaWriter struct {
	mod.Layout
	meanings map[string]string
}

func (w schemaWriter) of(t reflect.Type, column string) schema {
	switch t.Kind() {
	case reflect.Pointer:
		return w.of(t.Elem(), column)
	case reflect.Interface:
		definition := "node"
		if column == "services" {
			definition = "service"
		}
		return schema{"allOf": []schema{{"$ref": "tree.json#/definitions/" + definition}}}
	case reflect.Slice:
		return schema{"type": "array", "items": w.of(t.Elem(), column)}
	case reflect.Struct:
		return w.ofStruct(t)
	case reflect.String:
		if examples := w.examples(column); examples != nil {
			return schema{"type": "string", "examples": examples}
		}
		return schema{"type": "string"}
	case reflect.Bool:
		return schema{"type": "boolean"}
	case reflect.Float64:
		return schema{"type": "number"}
	}
	return schema{"type": "integer"}
}

func (w schemaWriter) ofStruct(t reflect.Type) schema {
	columns := mod.Columns(t)
	properties := schema{}
	s := schema{"type": "object", "properties": properties, "additionalProperties": false}
	if t == w.Row && w.Key != "" {
		columns["from"] = reflect.TypeFor[string]()
		s["required"] = []string{w.Key}
	}
	for column, columnType := range columns {
		property := w.of(columnType, column)
		for _, key := range []string{column, t.Name() + "." + column} {
			if meaning := w.meanings[key]; meaning != "" {
				property["description"] = meaning
			}
		}
		properties[column] = property
	}
	return s
}

// examples returns the built-in values of a column of names, which an editor offers.
func (w schemaWriter) examples(column string) []string {
	if column == w.Key {
		return nil
	}
	if column == "from" {
		column = w.Key
	}
	return slices.Sorted(maps.Keys(mod.BuiltIn().NamesIn(w.Name, column)))
}
