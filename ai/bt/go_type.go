package bt

import (
	"math"
	"reflect"
	"sync"
	"time"
	"unsafe"
)

// A goType converts between a Go type and Values. It serves typed keys, and the
// parameters that come from the blackboard.
type goType struct {
	reflect.Type
	kind   valueKind // of its Values; noValue if the type is Value itself
	fields []field   // if it is plain data
	plain  bool
	item   *goType // of a slice
	id     uint32  // of an own type
}

var goTypes sync.Map // from reflect.Type to *goType

var (
	valueType    = reflect.TypeFor[Value]()
	durationType = reflect.TypeFor[time.Duration]()
)

// goTypeOf panics for a type that could not be saved.
func goTypeOf(t reflect.Type) *goType {
	if known, ok := goTypes.Load(t); ok {
		return known.(*goType)
	}
	g := &goType{Type: t}
	g.fields, g.plain = plainFields(t)
	switch kind := t.Kind(); {
	case t == valueType:
	case kind == reflect.Bool:
		g.kind = boolValue
	case isNumber(kind):
		g.kind = numberValue
	case kind == reflect.String:
		g.kind = textValue
	case isPoint(t):
		g.kind = pointValue
	case kind == reflect.Slice && t.Elem() != t:
		g.kind = listValue
		g.item = goTypeOf(t.Elem())
	default:
		g.kind = ownValue
		registerOwnType(g)
	}
	known, _ := goTypes.LoadOrStore(t, g)
	return known.(*goType)
}

// isPoint reports whether a type is a struct of just two numbers, X and Y.
func isPoint(t reflect.Type) bool {
	if t.Kind() != reflect.Struct || t.NumField() != 2 {
		return false
	}
	x, y := t.Field(0), t.Field(1)
	return x.Name == "X" && y.Name == "Y" && isNumber(x.Type.Kind()) && isNumber(y.Type.Kind())
}

func (g *goType) keyType() KeyType {
	if g.kind == ownValue {
		return KeyType(g.String())
	}
	return keyTypes[g.kind]
}

// accepts reports whether a Value is of this type's kind.
func (g *goType) accepts(v *Value) bool {
	switch {
	case g.kind == noValue:
		return true
	case v.kind == ownValue:
		return g.kind == ownValue && (v.typeID == g.id || v.typeID == unknownType)
	}
	return v.kind == g.kind
}

// isDirect reports whether converting the type needs neither reflection nor JSON.
// Such conversions leave the Go value on its stack.
func (g *goType) isDirect() bool { return g.kind != listValue && (g.kind != ownValue || g.plain) }

// toValue converts the Go value at p.
func (g *goType) toValue(p unsafe.Pointer) Value {
	switch {
	case g.isDirect():
		return g.directToValue(p)
	case g.kind == ownValue:
		return g.encodeJSON(p)
	}
	slice := reflect.NewAt(g.Type, p).Elem()
	items := make([]Value, slice.Len())
	for i := range items {
		items[i] = g.item.toValue(slice.Index(i).Addr().UnsafePointer())
	}
	return List(items...)
}

func (g *goType) directToValue(p unsafe.Pointer) Value {
	switch {
	case g.kind == noValue:
		return *(*Value)(p)
	case g.kind == boolValue:
		return Bool(*(*bool)(p))
	case g.kind == textValue:
		return Text(*(*string)(p))
	case g.kind == pointValue:
		return Value{kind: pointValue, x: g.fields[0].number(p).x, y: g.fields[1].number(p).x}
	case g.kind == ownValue:
		return Value{kind: ownValue, typeID: g.id, text: string(g.appendPlain(make([]byte, 0, 64), p))}
	case g.Type == durationType:
		return Number((*time.Duration)(p).Seconds())
	}
	return g.fields[0].number(p)
}

// fromValue sets the Go value at p, and reports whether v fits its type.
func (g *goType) fromValue(p unsafe.Pointer, v *Value) bool {
	switch {
	case !g.accepts(v):
		return false
	case g.readsDirectly(v):
		return g.directFromValue(p, v)
	case g.kind == ownValue:
		return g.decodeJSON(p, v.text) == nil
	}
	slice := reflect.MakeSlice(g.Type, v.Len(), v.Len())
	rest := v.text
	for i := range v.Len() {
		var item Value
		item, rest = firstItem(rest)
		if !g.item.fromValue(slice.Index(i).Addr().UnsafePointer(), &item) {
			return false
		}
	}
	reflect.NewAt(g.Type, p).Elem().Set(slice)
	return true
}

func (g *goType) readsDirectly(v *Value) bool {
	return g.isDirect() && (g.kind != ownValue || v.typeID == g.id)
}

func (g *goType) directFromValue(p unsafe.Pointer, v *Value) bool {
	switch {
	case g.kind == noValue:
		*(*Value)(p) = *v
	case g.kind == boolValue:
		*(*bool)(p) = v.x != 0
	case g.kind == textValue:
		*(*string)(p) = v.text
	case g.kind == pointValue:
		return g.fields[0].setNumber(p, &Value{x: v.x}) && g.fields[1].setNumber(p, &Value{x: v.y})
	case g.kind == ownValue:
		g.readPlain(p, v.text)
	case g.Type == durationType:
		return g.fields[0].setNumber(p, &Value{x: math.Round(v.x * float64(time.Second))})
	default:
		return g.fields[0].setNumber(p, v)
	}
	return true
}
