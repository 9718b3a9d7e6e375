package bt

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// arguments is what one node, service or scorer was given for its parameters. It
// never changes once it is made.
type arguments struct {
	paramStruct
	values any               // a pointer to the struct
	keys   map[string]string // for each parameter that a blackboard value stands for, its key
}

func (s paramStruct) with(values any) *arguments { return &arguments{paramStruct: s, values: values} }

// edited returns the defaults with some changes.
func edited[P any](s paramStruct, edits []func(*P)) *arguments {
	p := s.copyOf(s.defaults)
	for _, edit := range edits {
		edit(p.Interface().(*P))
	}
	return s.with(s.copyOf(p.Elem()).Interface())
}

// fill returns the defaults with the named values set.
func (s paramStruct) fill(given map[string]any) (*arguments, error) {
	args := s.with(s.copyOf(s.defaults).Interface())
	for _, name := range slices.Sorted(maps.Keys(given)) {
		i := s.index(name)
		if i < 0 {
			return nil, fmt.Errorf("unknown parameter %q", name)
		}
		p, value := &s.params[i], given[name]
		if word, ok := value.(string); ok && p.WordIsKey {
			value = KeyRef{word}
		}
		if ref, ok := value.(KeyRef); ok {
			args = args.bind(name, ref.Key)
			continue
		}
		value, err := p.Convert(value)
		if err != nil {
			return nil, err
		}
		p.set(args.field(i), value)
	}
	return args, nil
}

func (a *arguments) withValues(values any) *arguments {
	return &arguments{a.paramStruct, values, a.keys}
}

func (a *arguments) field(i int) reflect.Value { return reflect.ValueOf(a.values).Elem().Field(i) }

// bind returns a copy in which a key stands for a parameter.
func (a *arguments) bind(param, key string) *arguments {
	if a == nil {
		return nil // of a zero Node, which Compile reports
	}
	bound := *a
	bound.keys = map[string]string{}
	maps.Copy(bound.keys, a.keys)
	bound.keys[param] = key
	return &bound
}

func (a *arguments) list() []Arg {
	var args []Arg
	for i, p := range a.params {
		if key, ok := a.keys[p.Name]; ok {
			args = append(args, Arg{Name: p.Name, Value: KeyRef{key}})
			continue
		}
		value := p.get(a.field(i))
		args = append(args, Arg{p.Name, value, !p.Required && reflect.DeepEqual(value, p.Default)})
	}
	return args
}

// validator is a struct of parameters with rules of its own.
type validator interface{ Validate() error }

// check holds values that Go code set to the same rules as those from a file.
func (a *arguments) check() error {
	for _, name := range slices.Sorted(maps.Keys(a.keys)) {
		switch i := a.index(name); {
		case i < 0:
			return fmt.Errorf("unknown parameter %q", name)
		case a.params[i].Fixed:
			return fmt.Errorf("%s gives the tree its shape, so no key can stand for it", name)
		case a.keys[name] == "":
			return fmt.Errorf("the key for %s has no name", name)
		}
	}
	for i, arg := range a.list() {
		if _, bound := arg.Value.(KeyRef); bound || arg.IsDefault {
			continue
		}
		p := a.params[i]
		converted, err := p.Convert(arg.Value)
		if err != nil {
			return err
		}
		if p.Enum != nil && !reflect.DeepEqual(converted, arg.Value) {
			return fmt.Errorf("%s must be spelled %q, not %q", p.Name, converted, arg.Value)
		}
	}
	// With keys, the values are known only when the node is entered.
	if v, ok := a.values.(validator); ok && len(a.keys) == 0 {
		return v.Validate()
	}
	return nil
}

// resolved returns a copy with each key named as it is on the blackboard, and lists those keys.
func (a *arguments) resolved(scope *keyScope) (*arguments, []KeyUse) {
	var uses []KeyUse
	result := a.with(a.copyOf(reflect.ValueOf(a.values).Elem()).Interface())
	for i, p := range a.params {
		if key, bound := a.keys[p.Name]; bound {
			result = result.bind(p.Name, scope.resolve(key))
			uses = append(uses, KeyUse{Key: scope.resolve(key), Param: p.Name, Type: p.boundType()})
			continue
		}
		p.eachKey(result.field(i), func(inner *Param, key reflect.Value) {
			if name := scope.resolve(inner.get(key).(string)); name != "" {
				inner.set(key, name)
				uses = append(uses, KeyUse{Key: name, Param: p.Name, Type: inner.KeyType, Writes: inner.Writes})
			}
		})
	}
	return result, uses
}

// eachKey visits the keys that a parameter's field holds, also in lists and records.
func (p *Param) eachKey(v reflect.Value, visit func(*Param, reflect.Value)) {
	switch {
	case p.Kind == KeyParam:
		visit(p, v)
	case p.Kind == ListParam && p.Item != nil:
		for i := range v.Len() {
			p.Item.eachKey(v.Index(i), visit)
		}
	}
	for i := range p.Fields {
		p.Fields[i].eachKey(v.Field(i), visit)
	}
}

// boundType returns the type of a key that can stand for the parameter.
func (p *Param) boundType() KeyType {
	switch {
	case p.Kind == BoolParam:
		return BoolType
	case p.Kind == IntParam, p.Kind == NumberParam, p.Kind == DurationParam:
		return NumberType
	case p.Kind == StringParam, p.Kind == KeyParam:
		return TextType
	case p.Kind == ListParam, p.WordIsKey:
		return ListType
	}
	return AnyType
}
