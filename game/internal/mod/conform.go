package mod

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/rimefall/rimefall/ai/treefile"
)

// object is a mapping in its clean form. Its values are objects, []any, strings, bools, json.Numbers and nil.
type object = map[string]any

func number(n float64) json.Number { return json.Number(strconv.FormatFloat(n, 'f', -1, 64)) }

// maxNumber is the limit of the stat tables, which is checked here for the sake of the line.
const maxNumber = 10000

// readYAML parses one of the mod's files, or reports why it can't.
func (m *Mod) readYAML(file string) (treefile.Value, bool) {
	data := m.files.data(file)
	if len(data) > maxTableSize {
		m.fail(file, 1, "the file is larger than the limit of %d KiB", maxTableSize>>10)
		return treefile.Value{}, false
	}
	root, err := treefile.ReadValue(treefile.File{Path: file, Data: data})
	if p, ok := errors.AsType[treefile.Problem](err); ok {
		m.fail(file, p.Line, "%s", p.Message())
	}
	return root, err == nil
}

// columnName returns a key as the tables spell it: "Bolt-Speed" is bolt_speed.
func columnName(key string) string { return separators.Replace(strings.ToLower(key)) }

var separators = strings.NewReplacer("-", "_", " ", "_")

// part returns what stands under a key of a mapping, or the zero Value.
func part(v treefile.Value, key string) treefile.Value {
	if i := slices.IndexFunc(v.Parts, func(p treefile.Value) bool { return columnName(p.Key) == key }); i >= 0 {
		return v.Parts[i]
	}
	return treefile.Value{}
}

func isNull(v treefile.Value) bool { return !v.IsText && !v.IsList && !v.IsMapping }

// items lets one item stand for a list of one.
func items(v treefile.Value) []treefile.Value {
	if v.IsList || isNull(v) {
		return v.Parts
	}
	return []treefile.Value{v}
}

// Columns returns the types of a struct's fields, by the keys under which the YAML library reads them.
func Columns(t reflect.Type) map[string]reflect.Type {
	all := map[string]reflect.Type{}
	for f := range t.Fields() {
		name, option, _ := strings.Cut(f.Tag.Get("yaml"), ",")
		if option == "inline" {
			maps.Copy(all, Columns(f.Type))
		} else if f.IsExported() && name != "-" {
			all[cmp.Or(name, strings.ToLower(f.Name))] = f.Type
		}
	}
	return all
}

// conformer turns YAML as a person wrote it into the clean form of a Go type.
// It reports what doesn't fit, and leaves that out.
type conformer struct {
	mod  *Mod
	file string
	// names are the columns whose text is a name, and so is read in any letter case.
	names []string
}

func (c conformer) fail(v treefile.Value, format string, args ...any) any {
	c.mod.fail(c.file, v.Line, format, args...)
	return nil
}

// value returns the clean form of v, or nil. The column is what it stands under.
func (c conformer) value(v treefile.Value, t reflect.Type, column string) any {
	switch kind := t.Kind(); {
	case isNull(v):
		return nil
	case kind == reflect.Pointer:
		return c.value(v, t.Elem(), column)
	case kind == reflect.Interface:
		c.mod.pieces = append(c.mod.pieces, piece{c.file, v, column == "services"})
		return asWritten(v)
	case kind == reflect.Slice:
		return c.list(v, t.Elem(), column)
	case kind == reflect.Struct:
		return c.mapping(v, Columns(t), column)
	case !v.IsText && kind == reflect.String:
		return c.fail(v, "%s must be one text; put it in quotes if it has a colon or brackets", column)
	case !v.IsText:
		return c.fail(v, "%s must be one value, and not a list or a mapping", column)
	}
	return c.scalar(v, t.Kind(), column)
}

func (c conformer) list(v treefile.Value, t reflect.Type, column string) any {
	list := []any{}
	for _, item := range items(v) {
		if clean := c.value(item, t, column); clean != nil {
			list = append(list, clean)
		}
	}
	return list
}

// mapping keeps a null, which takes a column out of the row that this one starts from.
func (c conformer) mapping(v treefile.Value, known map[string]reflect.Type, what string) any {
	if !v.IsMapping {
		return c.fail(v, "%s must have lines of the form \"column: value\"", what)
	}
	fields := object{}
	for _, p := range v.Parts {
		column := columnName(p.Key)
		_, isRepeat := fields[column]
		switch t := known[column]; {
		case t == nil && isNull(p) && v.Line == p.Line:
			c.fail(p, "unknown column %.60q; within braces, put a text in quotes if it has a comma", p.Key)
		case t == nil:
			c.fail(p, "unknown column %.60q%s", p.Key, suggest(column, slices.Sorted(maps.Keys(known))))
		case isRepeat:
			c.fail(p, "%s is given twice", column)
		default:
			if clean := c.value(p, t, column); clean != nil || isNull(p) {
				fields[column] = clean
			}
		}
	}
	return fields
}

var truth = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func (c conformer) scalar(v treefile.Value, kind reflect.Kind, column string) any {
	text := strings.TrimSpace(v.Text)
	switch {
	case kind == reflect.String && slices.Contains(c.names, column):
		return strings.ToLower(text)
	case kind == reflect.String:
		return strings.Join(strings.Fields(text), " ")
	case kind == reflect.Bool:
		if is, ok := truth[strings.ToLower(text)]; ok {
			return is
		}
		return c.fail(v, "%s must be true or false, not %.60q", column, text)
	}
	n, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil && strings.Contains(text, ","):
		return c.fail(v, "%s must be a number, not %.60q; write a decimal point, and no comma", column, text)
	case err != nil:
		return c.fail(v, "%s must be a number, not %.60q", column, text)
	case !(math.Abs(n) <= maxNumber):
		return c.fail(v, "%s must be from -%d to %[2]d, not %.60s", column, maxNumber, text)
	case kind != reflect.Float64 && n != math.Trunc(n):
		return c.fail(v, "%s must be a whole number, not %.60s", column, text)
	}
	return number(n)
}

var plainNumber = regexp.MustCompile(`^-?(0|[1-9]\d{0,14})(\.\d{0,14}[1-9])?$`)

// asWritten returns a piece of a tree, which the loader of trees makes sense of.
func asWritten(v treefile.Value) any {
	switch {
	case v.IsList:
		list := make([]any, len(v.Parts))
		for i, p := range v.Parts {
			list[i] = asWritten(p)
		}
		return list
	case v.IsMapping:
		fields := object{}
		for _, p := range v.Parts {
			fields[p.Key] = asWritten(p)
		}
		return fields
	case !v.IsText:
		return nil
	case !v.Quoted && plainNumber.MatchString(v.Text):
		return json.Number(v.Text)
	case !v.Quoted && (v.Text == "true" || v.Text == "false"):
		return v.Text == "true"
	}
	return v.Text
}

// suggest ends a message about an unknown name with the nearest known one, or else with all if they are few.
func suggest(name string, known []string) string {
	const maxLength, maxListed = 60, 24
	name = fmt.Sprintf("%.*s", maxLength, name)
	nearest := ""
	least := 2 + len(name)/3
	for _, other := range known {
		if len(other) > maxLength {
			continue
		}
		if d := levenshtein.ComputeDistance(name, other); d < least {
			nearest = other
			least = d
		}
	}
	switch {
	case nearest != "":
		return fmt.Sprintf("; did you mean %q?", nearest)
	case len(known) > 0 && len(known) <= maxListed:
		return "; the choices are " + strings.Join(known, ", ")
	}
	return ""
}
