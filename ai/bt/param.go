package bt

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// ParamKind is the type of a parameter.
type ParamKind string

// The kinds of parameter, with the Go type of their values in Param and Arg.
// Those values have the shape that a tree file gives them.
const (
	BoolParam     ParamKind = "bool"     // bool
	IntParam      ParamKind = "integer"  // int
	NumberParam   ParamKind = "number"   // float64
	DurationParam ParamKind = "duration" // float64, in seconds
	StringParam   ParamKind = "string"   // string
	KeyParam      ParamKind = "key"      // string, the name of a blackboard key
	ListParam     ParamKind = "list"     // []string, or []any if it has an Item
	RecordParam   ParamKind = "record"   // map[string]any, by its Fields
	// ValueParam is a bool, a float64, a string, a []any of such values, or a
	// map[string]any. That holds "x" and "y" for a point, or "text" for a string
	// that would otherwise be read as a number or a bool.
	ValueParam ParamKind = "value"
)

// A Param describes one parameter of a type of node, service or scorer.
type Param struct {
	Name     string    `json:"name"`
	Kind     ParamKind `json:"kind"`
	Doc      string    `json:"doc"`
	Default  any       `json:"default"`
	Min      *float64  `json:"min,omitempty"`
	Max      *float64  `json:"max,omitempty"`
	Enum     []string  `json:"enum,omitempty"`
	Required bool      `json:"required,omitempty"`

	Item   *Param  `json:"item,omitempty"`   // of a list of anything but strings
	Fields []Param `json:"fields,omitempty"` // of a record

	KeyType KeyType `json:"keyType,omitempty"` // of the key that a KeyParam names
	Writes  bool    `json:"writes,omitempty"`  // the node writes that key

	Fixed     bool `json:"fixed,omitempty"`     // it gives the tree its shape, so no key can stand for it
	WordIsKey bool `json:"wordIsKey,omitempty"` // a lone word names the key that stands for it
}

// An Arg is the value that one node or service has for a parameter, or a KeyRef.
type Arg struct {
	Name      string `json:"name"`
	Value     any    `json:"value"`
	IsDefault bool   `json:"isDefault"` // a file may leave it out
}

// A KeyRef stands for a blackboard value, in an Arg or in what a Registry is given.
// A tree file writes it {key: NAME}.
type KeyRef struct {
	Key string `json:"key"`
}

// Convert checks a value from a file against the parameter's kind, range and
// choices, and returns it as that kind's Go type. It reads "0.5" as a number,
// choices in any letter case, and one item as a list of one.
func (p Param) Convert(value any) (any, error) {
	switch p.Kind {
	case ListParam:
		return p.convertList(value)
	case RecordParam:
		return p.convertRecord(value)
	case ValueParam:
		v, err := p.parseValue(value)
		return v.Written(), err
	}
	text, ok := scalarText(value)
	if !ok {
		return nil, fmt.Errorf("%s must be a single %s", p.Name, p.Kind)
	}
	switch p.Kind {
	case BoolParam:
		truth, ok := truths[strings.ToLower(strings.TrimSpace(text))]
		if !ok {
			return nil, fmt.Errorf("%s must be true or false, not %.40q", p.Name, text)
		}
		return truth, nil
	case IntParam, NumberParam, DurationParam:
		return p.convertNumber(text)
	}
	return p.convertString(text)
}

var truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func scalarText(value any) (string, bool) {
	v := reflect.ValueOf(value)
	if v.Kind() == reflect.String || v.Kind() == reflect.Bool || v.CanInt() || v.CanUint() || v.CanFloat() {
		return fmt.Sprint(value), true
	}
	return "", false
}

func parseNumber(text string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return number, err == nil && isFinite(number)
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func (p Param) convertNumber(text string) (any, error) {
	number, ok := parseNumber(text)
	switch {
	case p.Kind == DurationParam && !ok:
		duration, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", "")))
		if err != nil {
			return nil, fmt.Errorf("%s must be seconds, or a time such as 250ms, not %.40q", p.Name, text)
		}
		number = duration.Seconds()
	case p.Kind == IntParam && (!ok || number != math.Trunc(number)):
		return nil, fmt.Errorf("%s must be a whole number, not %.40q", p.Name, text)
	case !ok:
		return nil, fmt.Errorf("%s must be a number, not %.40q", p.Name, text)
	}
	if p.Kind != NumberParam && math.Abs(number) > math.MaxInt32 {
		return nil, fmt.Errorf("%s is too large: %.40s", p.Name, text)
	}
	if p.Kind == IntParam {
		return int(number), p.checkRange(number)
	}
	return number, p.checkRange(number)
}

func (p Param) checkRange(x float64) error {
	if p.Min != nil && x < *p.Min {
		return fmt.Errorf("%s must be at least %v, not %v", p.Name, *p.Min, x)
	}
	if p.Max != nil && x > *p.Max {
		return fmt.Errorf("%s must be at most %v, not %v", p.Name, *p.Max, x)
	}
	return nil
}

func (p Param) convertString(text string) (string, error) {
	if p.Required && text == "" {
		return "", errors.New(p.Name + " must not be empty")
	}
	if p.Enum == nil {
		return text, nil
	}
	i := slices.IndexFunc(p.Enum, func(choice string) bool { return strings.EqualFold(choice, text) })
	if i < 0 {
		return "", fmt.Errorf("%s must be one of %s, not %.40q", p.Name, strings.Join(p.Enum, ", "), text)
	}
	return p.Enum[i], nil
}

// itemsOf returns the items of any slice.
func itemsOf(value any) (items []any, isSlice bool) {
	slice := reflect.ValueOf(value)
	if slice.Kind() != reflect.Slice {
		return nil, false
	}
	items = make([]any, slice.Len())
	for i := range items {
		items[i] = slice.Index(i).Interface()
	}
	return items, true
}

func (p Param) convertList(value any) (any, error) {
	items, isSlice := itemsOf(value)
	if !isSlice {
		items = []any{value}
	}
	if p.Required && len(items) == 0 {
		return nil, errors.New(p.Name + " must not be empty")
	}
	if p.Item == nil {
		return p.convertStrings(items)
	}
	for i, item := range items {
		var err error
		if items[i], err = p.Item.Convert(item); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func (p Param) convertStrings(items []any) (any, error) {
	list := make([]string, len(items))
	for i, item := range items {
		text, ok := scalarText(item)
		if !ok {
			return nil, errors.New(p.Name + " must be a list of strings")
		}
		var err error
		if list[i], err = p.convertString(text); err != nil {
			return nil, err
		}
	}
	return list, nil
}

// convertRecord takes the fields by name, or as a list of all of them in order.
func (p Param) convertRecord(value any) (any, error) {
	var names []string
	for _, f := range p.Fields {
		names = append(names, f.Name)
	}
	given, ok := value.(map[string]any)
	if items, _ := itemsOf(value); len(items) == len(names) && !ok {
		given, ok = map[string]any{}, true
		for i, item := range items {
			given[names[i]] = item
		}
	}
	if !ok {
		return nil, fmt.Errorf("%s must hold %s", p.Name, strings.Join(names, ", "))
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("%s holds %s, not %.40q", p.Name, strings.Join(names, ", "), name)
		}
	}
	record := map[string]any{}
	for _, f := range p.Fields {
		item, ok := given[f.Name]
		if !ok && f.Required {
			return nil, fmt.Errorf("%s needs %q", p.Name, f.Name)
		}
		if !ok || !f.Required && reflect.DeepEqual(item, f.Default) {
			record[f.Name] = f.Default
			continue
		}
		var err error
		if record[f.Name], err = f.Convert(item); err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name, err)
		}
	}
	return record, nil
}
