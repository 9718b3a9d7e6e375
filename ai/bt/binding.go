package bt

import (
	"cmp"
	"reflect"
	"strconv"
	"time"
	"unique"
)

// A binding fills parameters from the blackboard. Every agent gets a struct of
// parameters of its own for it, so a node's code reads them like any others.
type binding struct {
	index  int // in extras.bound
	args   *arguments
	params []boundParam
}

// boundParam is one parameter that a key stands for.
type boundParam struct {
	*Param
	field  int
	key    keyName
	goType *goType // nil if the value can only be set by way of an Arg
	slot   int     // in extras.held, which has the value that was read last
}

// boundParams is one agent's struct of parameters for a binding.
type boundParams struct {
	values  any  // a pointer to the struct
	current bool // it agrees with the held values
}

// params is how a node's code gets its parameters.
type params[P any] struct {
	shared  *P
	binding *binding // nil if no key stands for any
}

func (p params[P]) of(c *Context) *P {
	if p.binding == nil {
		return p.shared
	}
	return p.binding.values(c).(*P)
}

// A service's status may hold these, so they have ids that no rewording changes.
var (
	keyMissing = NewReasonWithID(0x6b65790001, "the key %q has no value")
	keyUnfit   = NewReasonWithID(0x6b65790002, "the key %q has a value of the wrong type or range")
)

func newBinding(index int, args *arguments) *binding {
	b := &binding{index: index, args: args}
	for i := range args.params {
		p := boundParam{Param: &args.params[i], field: i}
		key, bound := args.keys[p.Name]
		if !bound {
			continue
		}
		p.key = unique.Make(key)
		valueInRecord := p.holds(RecordParam) && p.holds(ValueParam)
		if !p.holds(KeyParam) && !valueInRecord {
			p.goType = goTypeOf(args.field(i).Type())
		}
		b.params = append(b.params, p)
	}
	return b
}

// boundSlotName names the slot of a parameter of a part's first or second binding.
// Only a node's first one holds what it needs in order to go on running.
func boundSlotName(binding int, param string) string {
	return [...]string{enteredPrefix, "also."}[binding] + param
}

const enteredPrefix = "param."

// readBefore makes a node read a binding as it is entered.
func readBefore[A any](n *node[A], binding *binding) {
	n.hasLifeCycle = true
	n.wrap(func(b *Brain[A], a A, resumed bool, inner runFunc[A]) Status {
		if !resumed {
			if whyNot, ok := binding.read(&b.ctx); !ok {
				if len(n.children) > 1 {
					b.ctx.branch = n.index
				}
				return b.ctx.Fail(whyNot)
			}
		}
		return inner(b, a, resumed)
	})
}

// holds reports whether the parameter, or any part of it, is of a kind.
func (p *Param) holds(kind ParamKind) bool {
	holds := p.Kind == kind || p.Item != nil && p.Item.holds(kind)
	for i := range p.Fields {
		holds = holds || p.Fields[i].holds(kind)
	}
	return holds
}

// read takes the parameters from the blackboard. If it can't, they stay as they were.
func (b *binding) read(c *Context) (whyNot Reason, ok bool) {
	changed := false
	for i := range b.params {
		p := &b.params[i]
		v := c.board.find(p.key)
		if v == nil {
			return keyMissing.Named(p.key.Value()), false
		}
		changed = changed || *v != c.heldAt(p.slot)
	}
	if !changed {
		return Reason{}, true
	}

	values := b.values(c)
	bound := &c.extras().bound[b.index]
	bound.current = false
	for i := range b.params {
		if p := &b.params[i]; !p.store(values, c.board.find(p.key)) {
			return keyUnfit.Named(p.key.Value()), false
		}
	}
	if v, ok := values.(validator); ok && v.Validate() != nil {
		return keyUnfit.Named(b.params[0].key.Value()), false
	}
	for i := range b.params {
		c.hold(b.params[i].slot, *c.board.find(b.params[i].key))
	}
	bound.current = true
	return Reason{}, true
}

// values returns the agent's struct of parameters, as they were last read.
func (b *binding) values(c *Context) any {
	x := c.extras()
	x.bound = grown(x.bound, b.index)
	bound := &x.bound[b.index]
	if bound.current {
		return bound.values
	}
	shared := reflect.ValueOf(b.args.values).Elem()
	if reflect.TypeOf(bound.values) != reflect.TypeOf(b.args.values) {
		bound.values = reflect.New(shared.Type()).Interface()
	}
	reflect.ValueOf(bound.values).Elem().Set(shared)
	for i := range b.params {
		if p := &b.params[i]; c.heldAt(p.slot).isSet() {
			p.store(bound.values, &x.held[p.slot])
		}
	}
	bound.current = true
	return bound.values
}

// store sets the parameter in a struct, and reports whether v has the right type and range.
func (p *boundParam) store(values any, v *Value) bool {
	field := reflect.ValueOf(values).Elem().Field(p.field)
	if p.goType != nil {
		return p.goType.fromValue(field.Addr().UnsafePointer(), v) && p.admit(field)
	}
	if !v.Type().Agrees(p.boundType()) {
		return false
	}
	converted, err := p.Convert(v.Written())
	if err == nil {
		p.set(field, converted)
	}
	return err == nil
}

// admit holds a field to the parameter's range and choices, and spells a choice as they do.
func (p *Param) admit(v reflect.Value) bool {
	switch p.Kind {
	case IntParam, NumberParam, DurationParam:
		x := numberIn(v)
		if p.Kind == DurationParam {
			x /= float64(time.Second)
		}
		return isFinite(x) && (p.Min == nil || x >= *p.Min) && (p.Max == nil || x <= *p.Max)
	case StringParam:
		text, err := p.convertString(v.String())
		v.SetString(text)
		return err == nil
	case ListParam:
		item := cmp.Or(p.Item, &Param{Kind: StringParam, Enum: p.Enum})
		for i := range v.Len() {
			if !item.admit(v.Index(i)) {
				return false
			}
		}
		return v.Len() > 0 || !p.Required
	}
	for i := range p.Fields {
		if !p.Fields[i].admit(v.Field(i)) {
			return false
		}
	}
	return true
}

func numberIn(v reflect.Value) float64 {
	switch {
	case v.CanInt():
		return float64(v.Int())
	case v.CanUint():
		return float64(v.Uint())
	case v.Kind() == reflect.Float32:
		// By way of its shortest text, so that a float32 0.1 is 0.1.
		var text [32]byte
		x, _ := strconv.ParseFloat(string(strconv.AppendFloat(text[:0], v.Float(), 'g', -1, 32)), 64)
		return x
	}
	return v.Float()
}
