package mod

import (
	"reflect"
	"slices"
)

// Layout is the Go type of one of a mod's YAML files, from which its schema is made.
type Layout struct {
	Name      string
	File, Row reflect.Type // Row is nil if it has none
	Key       string       // the column that names a row
}

// Layouts returns those of mod.yaml and of each table.
func Layouts() []Layout {
	layouts := []Layout{{Name: "mod", File: reflect.TypeFor[manifest]()}}
	for _, t := range tables {
		layouts = append(layouts, Layout{t.name, t.layout, t.rowType(), t.key})
	}
	return layouts
}

// NamesIn returns the values that a column of names has anywhere in a table's rows.
func (m *Mod) NamesIn(table, column string) map[string]bool {
	names := map[string]bool{}
	var collect func(v any, under string)
	collect = func(v any, under string) {
		switch v := v.(type) {
		case string:
			if under == column {
				names[v] = true
			}
		case []any:
			for _, item := range v {
				collect(item, under)
			}
		case object:
			for key, p := range v {
				collect(p, key)
			}
		}
	}
	if d := m.rows[table]; d != nil && slices.Contains(nameColumns, column) {
		for _, r := range d.rows {
			collect(r.fields, "")
		}
	}
	return names
}
