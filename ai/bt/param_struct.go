package bt

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// None stands in for the parameters or the state of a node that has none.
type None = struct{}

// paramStruct ties a Go struct of parameters to its description. Values travel
// as `any` holding a pointer to the struct, and are never changed once made.
type paramStruct struct {
	params   []Param // one for each field
	defaults reflect.Value
}

// reservedNames are the keys that mean something else in a tree file.
var reservedNames = []string{"type", "name", "child", "children", "services", "weight", "score", "score_key", "version"}

var wordStart = regexp.MustCompile(`([a-z0-9])([A-Z])`)

// describeParams reads a struct's fields and tags. A mistake in them is the
// programmer's, and panics as the program starts.
func describeParams(owner string, defaults any) paramStruct {
	s := paramStruct{defaults: reflect.ValueOf(defaults)}
	if s.defaults.Kind() != reflect.Struct {
		panic(fmt.Sprintf("bt: the parameters of %s must be a struct, not %T", owner, defaults))
	}
	for i := range s.defaults.NumField() {
		p, err := describeField(s.defaults.Type().Field(i))
		if err != nil {
			panic(fmt.Sprintf("bt: parameter %s of %s: %v", p.Name, owner, err))
		}
		p.Default = fieldValue(s.defaults.Field(i), p.Kind)
		s.params = append(s.params, p)
	}
	return s
}

func describeField(f reflect.StructField) (Param, error) {
	p := Param{
		Name:     strings.ToLower(wordStart.ReplaceAllString(f.Name, "${1}_$2")),
		Kind:     paramKindOf(f.Type),
		Doc:      f.Tag.Get("doc"),
		Required: f.Tag.Get("required") == "true",
	}
	if enum := f.Tag.Get("enum"); enum != "" {
		p.Enum = strings.Split(enum, ",")
	}
	var minErr, maxErr error
	p.Min, minErr = bound(f.Tag.Get("min"))
	p.Max, maxErr = bound(f.Tag.Get("max"))
	switch {
	case !f.IsExported():
		return p, errors.New("its field must be exported")
	case p.Kind == "":
		return p, fmt.Errorf("a tree file cannot hold a %s", f.Type)
	case slices.Contains(reservedNames, p.Name):
		return p, errors.New("tree files reserve that name")
	}
	return p, errors.Join(minErr, maxErr)
}

func bound(tag string) (*float64, error) {
	if tag == "" {
		return nil, nil
	}
	x, err := strconv.ParseFloat(tag, 64)
	return &x, err
}

func paramKindOf(t reflect.Type) ParamKind {
	switch {
	case t == reflect.TypeFor[Value]():
		return ValueParam
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.String:
		return ListParam
	}
	return map[reflect.Kind]ParamKind{
		reflect.Bool: BoolParam, reflect.Int: IntParam, reflect.Float64: NumberParam, reflect.String: StringParam,
	}[t.Kind()]
}

func fieldValue(field reflect.Value, kind ParamKind) any {
	switch kind {
	case BoolParam:
		return field.Bool()
	case IntParam:
		return int(field.Int())
	case NumberParam:
		return field.Float()
	case StringParam:
		return field.String()
	case ValueParam:
		return field.Interface().(Value).Any()
	}
	list := make([]string, field.Len())
	for i := range list {
		list[i] = field.Index(i).String()
	}
	return list
}

func setField(field reflect.Value, kind ParamKind, value any) {
	switch kind {
	case ListParam:
		list := value.([]string)
		field.Set(reflect.MakeSlice(field.Type(), len(list), len(list)))
		for i, item := range list {
			field.Index(i).SetString(item)
		}
	case ValueParam:
		var v Value
		switch value := value.(type) {
		case bool:
			v = Bool(value)
		case float64:
			v = Number(value)
		case string:
			v = Text(value)
		}
		field.Set(reflect.ValueOf(v))
	default:
		field.Set(reflect.ValueOf(value).Convert(field.Type()))
	}
}

// copyOf returns a pointer to a copy of a struct that shares no list with it.
func (s paramStruct) copyOf(from reflect.Value) reflect.Value {
	to := reflect.New(from.Type())
	to.Elem().Set(from)
	for i, p := range s.params {
		if p.Kind == ListParam {
			setField(to.Elem().Field(i), p.Kind, fieldValue(from.Field(i), p.Kind))
		}
	}
	return to
}

// edited returns the defaults with some changes, as a pointer to the struct.
func edited[P any](s paramStruct, edits []func(*P)) any {
	p := s.copyOf(s.defaults)
	for _, edit := range edits {
		edit(p.Interface().(*P))
	}
	return s.copyOf(p.Elem()).Interface()
}

// fill returns the defaults with the named values set, as a pointer to the struct.
func (s paramStruct) fill(args map[string]any) (any, error) {
	filled := s.copyOf(s.defaults)
	for _, name := range slices.Sorted(maps.Keys(args)) {
		i := slices.IndexFunc(s.params, func(p Param) bool { return p.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("unknown parameter %q", name)
		}
		value, err := s.params[i].Convert(args[name])
		if err != nil {
			return nil, err
		}
		setField(filled.Elem().Field(i), s.params[i].Kind, value)
	}
	return filled.Interface(), nil
}

func (s paramStruct) args(values any) []Arg {
	var args []Arg
	for i, p := range s.params {
		value := fieldValue(reflect.ValueOf(values).Elem().Field(i), p.Kind)
		args = append(args, Arg{p.Name, value, !p.Required && reflect.DeepEqual(value, p.Default)})
	}
	return args
}

// check holds values that Go code set to the same rules as those from a file.
func (s paramStruct) check(values any) error {
	for i, arg := range s.args(values) {
		if arg.IsDefault {
			continue
		}
		p := s.params[i]
		converted, err := p.Convert(arg.Value)
		if err != nil {
			return err
		}
		if p.Enum != nil && !reflect.DeepEqual(converted, arg.Value) {
			return fmt.Errorf("%s must be spelled %q, not %q", p.Name, converted, arg.Value)
		}
	}
	if v, ok := values.(interface{ Validate() error }); ok {
		return v.Validate()
	}
	return nil
}
