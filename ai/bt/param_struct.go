package bt

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// None stands in for the parameters or the state of a node that has none.
type None = struct{}

// paramStruct ties a Go struct of parameters to its description.
type paramStruct struct {
	params   []Param // one for each field
	defaults reflect.Value
}

// reservedNames are the keys that mean something else in a tree file. The keys that
// files gained later, such as "enabled", give way to a parameter of the same name.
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
		p, err := describeField(s.defaults.Type().Field(i), s.defaults.Field(i), 0)
		if err == nil && slices.Contains(reservedNames, p.Name) {
			err = errors.New("tree files reserve that name")
		}
		if err != nil {
			panic(fmt.Sprintf("bt: parameter %s of %s: %v", p.Name, owner, err))
		}
		s.params = append(s.params, p)
	}
	return s
}

func describeField(f reflect.StructField, defaultValue reflect.Value, depth int) (Param, error) {
	p := Param{
		Name:     strings.ToLower(wordStart.ReplaceAllString(f.Name, "${1}_$2")),
		Doc:      f.Tag.Get("doc"),
		Required: f.Tag.Get("required") == "true",
		Writes:   f.Tag.Get("writes") == "true",
		Fixed:    f.Tag.Get("fixed") == "true",
	}
	if !f.IsExported() {
		return p, errors.New("its field must be exported")
	}
	if enum := f.Tag.Get("enum"); enum != "" {
		p.Enum = strings.Split(enum, ",")
	}
	var minErr, maxErr error
	p.Min, minErr = bound(f.Tag.Get("min"))
	p.Max, maxErr = bound(f.Tag.Get("max"))
	if err := errors.Join(minErr, maxErr); err != nil {
		return p, err
	}
	err := p.describeType(defaultValue, depth)
	return p, err
}

func bound(tag string) (*float64, error) {
	if tag == "" {
		return nil, nil
	}
	x, err := strconv.ParseFloat(tag, 64)
	return &x, err
}

// describeType fills in what follows from the type and the value of a field's default.
func (p *Param) describeType(v reflect.Value, depth int) error {
	const maxNesting = 8
	t := v.Type()
	switch kind := t.Kind(); {
	case depth > maxNesting:
		return fmt.Errorf("a %s is nested too deep", t)
	case t == valueType:
		p.Kind = ValueParam
	case t == durationType:
		p.Kind = DurationParam
	case kind == reflect.Struct && t.Implements(reflect.TypeFor[keyField]()):
		p.Kind = KeyParam
		p.KeyType = v.Interface().(keyField).renamed("").Info("").Type
	case kind == reflect.Bool:
		p.Kind = BoolParam
	case isNumber(kind):
		p.describeNumber(t)
	case kind == reflect.String:
		p.Kind = StringParam
	case kind == reflect.Slice && t.Elem().Kind() == reflect.String:
		p.Kind = ListParam
	case kind == reflect.Slice:
		item := *p
		if err := item.describeType(reflect.Zero(t.Elem()), depth+1); err != nil {
			return err
		}
		p.Kind, p.Item = ListParam, &item
	case kind == reflect.Struct:
		p.Kind = RecordParam
		for i := range t.NumField() {
			f := t.Field(i)
			inner, err := describeField(f, v.Field(i), depth+1)
			if err != nil {
				return fmt.Errorf("a tree file cannot hold a %s: %s: %w", t, f.Name, err)
			}
			p.Fields = append(p.Fields, inner)
		}
	default:
		return fmt.Errorf("a tree file cannot hold a %s", t)
	}
	p.Default = p.get(v)
	return nil
}

// describeNumber also gives a narrow type the range that it can hold.
func (p *Param) describeNumber(t reflect.Type) {
	p.Kind = IntParam
	span := math.Ldexp(1, t.Bits())
	limit := func(x float64) *float64 { return &x }
	switch {
	case isFloat(t.Kind()):
		p.Kind = NumberParam
	case isUnsigned(t.Kind()):
		p.Min = cmp.Or(p.Min, limit(0.0))
		if t.Bits() < 32 {
			p.Max = cmp.Or(p.Max, limit(span-1))
		}
	case t.Bits() < 32:
		p.Min = cmp.Or(p.Min, limit(-span/2))
		p.Max = cmp.Or(p.Max, limit(float64(span/2)-1))
	}
}

// get returns a field's value in the form of an Arg.
func (p *Param) get(v reflect.Value) any {
	switch p.Kind {
	case BoolParam:
		return v.Bool()
	case IntParam:
		return int(v.Convert(reflect.TypeFor[int]()).Int())
	case NumberParam:
		return numberIn(v)
	case DurationParam:
		return time.Duration(v.Int()).Seconds()
	case StringParam:
		return v.String()
	case KeyParam:
		return v.Interface().(interface{ Name() string }).Name()
	case ValueParam:
		return v.Interface().(Value).Written()
	case RecordParam:
		record := map[string]any{}
		for i, f := range p.Fields {
			record[f.Name] = f.get(v.Field(i))
		}
		return record
	}
	if p.Item == nil {
		texts := make([]string, v.Len())
		for i := range texts {
			texts[i] = v.Index(i).String()
		}
		return texts
	}
	items := make([]any, v.Len())
	for i := range items {
		items[i] = p.Item.get(v.Index(i))
	}
	return items
}

// set is the reverse of get. The field then shares no list with anything.
func (p *Param) set(v reflect.Value, arg any) {
	switch p.Kind {
	case DurationParam:
		v.SetInt(int64(math.Round(arg.(float64) * float64(time.Second))))
	case KeyParam:
		v.Set(reflect.ValueOf(v.Interface().(keyField).renamed(arg.(string))))
	case ValueParam:
		value, _ := p.parseValue(arg) // no value stays none
		v.Set(reflect.ValueOf(value))
	case RecordParam:
		for i, f := range p.Fields {
			f.set(v.Field(i), arg.(map[string]any)[f.Name])
		}
	case ListParam:
		items, _ := itemsOf(arg)
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
		for i, item := range items {
			cmp.Or(p.Item, &Param{Kind: StringParam}).set(v.Index(i), item)
		}
	default:
		v.Set(reflect.ValueOf(arg).Convert(v.Type()))
	}
}

// index returns the position of the parameter with a name, or -1.
func (s paramStruct) index(name string) int {
	return slices.IndexFunc(s.params, func(p Param) bool { return p.Name == name })
}

// copyOf returns a pointer to a copy of a struct that shares no list with it, and in
// which even a key that was left out can be used.
func (s paramStruct) copyOf(from reflect.Value) reflect.Value {
	to := reflect.New(from.Type())
	to.Elem().Set(from)
	for i, p := range s.params {
		if p.Kind == ListParam || p.Kind == RecordParam || p.Kind == KeyParam {
			p.set(to.Elem().Field(i), p.get(from.Field(i)))
		}
	}
	return to
}
