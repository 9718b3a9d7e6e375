package bt

import (
	"reflect"
	"unique"
	"unsafe"
)

// key is what all typed keys have in common. Keys are equal if their names are,
// so a tree file reaches the same value as Go code does.
type key struct {
	name keyName
	kind valueKind
}

// Name returns the name by which tree files and debuggers know the key.
func (k key) Name() string {
	if k.name == (keyName{}) {
		return ""
	}
	return k.name.Value()
}

// Info returns a declaration of the key, for Registry.Declare or Node.Declare.
func (k key) Info(doc string) KeyInfo {
	return KeyInfo{Name: k.Name(), Type: keyTypes[k.kind], Doc: doc}
}

// Has reports whether the key has a value of its type, on b or an ancestor.
func (k key) Has(b *Blackboard) bool { return k.find(b) != nil }

// Delete removes the key's value from b, but not from its ancestors.
func (k key) Delete(b *Blackboard) { b.remove(k.name) }

func (k key) find(b *Blackboard) *Value {
	if v := b.find(k.name); v != nil && v.kind == k.kind {
		return v
	}
	return nil
}

// keyField is any typed key, as a field of a struct of parameters.
type keyField interface {
	Info(doc string) KeyInfo
	// renamed returns a key of the same type with another name.
	renamed(name string) keyField
}

func (Key[T]) renamed(name string) keyField      { return NewKey[T](name) }
func (BoolKey) renamed(name string) keyField     { return NewBoolKey(name) }
func (FloatKey) renamed(name string) keyField    { return NewFloatKey(name) }
func (IntKey) renamed(name string) keyField      { return NewIntKey(name) }
func (StringKey) renamed(name string) keyField   { return NewStringKey(name) }
func (PointKey[P]) renamed(name string) keyField { return NewPointKey[P](name) }

// A Key names a value of type T on a blackboard.
//
// Tree files see bools, numbers, strings, structs of X and Y, slices of any T, and
// a time.Duration, which is in seconds. A Key[Value] holds any of those. Any other T
// is the program's own: trees can copy it, compare it and pass it to parameters. It
// is saved as JSON, so its fields must be exported, and hold no pointer.
//
// Get and Set copy the value, maps and slices included. For the commonest types,
// BoolKey and its kin are a little quicker.
type Key[T any] struct {
	key
	goType *goType
}

// NewKey declares a key, usually at package level. It panics if a T could not be saved.
func NewKey[T any](name string) Key[T] {
	g := goTypeOf(reflect.TypeFor[T]())
	return Key[T]{key{unique.Make(name), g.kind}, g}
}

// Info returns a declaration of the key, for Registry.Declare or Node.Declare.
func (k Key[T]) Info(doc string) KeyInfo {
	return KeyInfo{Name: k.Name(), Type: k.goType.keyType(), Doc: doc}
}

// Has reports whether the key has a value of its type, on b or an ancestor.
func (k Key[T]) Has(b *Blackboard) bool {
	_, ok := k.Get(b)
	return ok
}

// Get returns the value and whether there is one.
func (k Key[T]) Get(b *Blackboard) (T, bool) {
	var value, zero T
	switch v := b.find(k.name); {
	case v == nil || !k.goType.accepts(v):
	case k.goType.readsDirectly(v):
		if k.goType.directFromValue(unsafe.Pointer(&value), v) {
			return value, true
		}
	default:
		if onHeap := new(T); k.goType.fromValue(unsafe.Pointer(onHeap), v) {
			return *onHeap, true
		}
	}
	return zero, false
}

// Set stores the value.
func (k Key[T]) Set(b *Blackboard, value T) { b.set(k.name, toValue(k.goType, value)) }

// ValueOf converts a Go value as a Key of its type would.
func ValueOf[T any](value T) Value { return toValue(goTypeOf(reflect.TypeFor[T]()), value) }

func toValue[T any](g *goType, value T) Value {
	if g.isDirect() {
		return g.directToValue(unsafe.Pointer(&value))
	}
	onHeap := value
	return g.toValue(unsafe.Pointer(&onHeap))
}

// A BoolKey names a bool on a blackboard.
type BoolKey struct{ key }

// NewBoolKey declares a key, usually at package level.
func NewBoolKey(name string) BoolKey { return BoolKey{key{unique.Make(name), boolValue}} }

// Get returns the value and whether there is one.
func (k BoolKey) Get(b *Blackboard) (value, ok bool) {
	v := k.find(b)
	return v != nil && v.x != 0, v != nil
}

// Set stores the value.
func (k BoolKey) Set(b *Blackboard, value bool) { *b.slot(k.name) = Bool(value) }

// A FloatKey names a number on a blackboard.
type FloatKey struct{ key }

// NewFloatKey declares a key, usually at package level.
func NewFloatKey(name string) FloatKey { return FloatKey{key{unique.Make(name), numberValue}} }

// Get returns the value and whether there is one.
func (k FloatKey) Get(b *Blackboard) (float64, bool) {
	if v := k.find(b); v != nil {
		return v.float(), true
	}
	return 0, false
}

// Set stores the value.
func (k FloatKey) Set(b *Blackboard, value float64) { *b.slot(k.name) = Number(value) }

// An IntKey names a whole number on a blackboard. It holds any int exactly.
type IntKey struct{ key }

// NewIntKey declares a key, usually at package level.
func NewIntKey(name string) IntKey { return IntKey{key{unique.Make(name), numberValue}} }

// Get returns the value, without any fraction, and whether there is one.
func (k IntKey) Get(b *Blackboard) (int, bool) {
	if v := k.find(b); v != nil {
		n, ok := v.int()
		return int(n), ok && int64(int(n)) == n
	}
	return 0, false
}

// Set stores the value.
func (k IntKey) Set(b *Blackboard, value int) { *b.slot(k.name) = wholeNumber(int64(value)) }

// A StringKey names a string on a blackboard.
type StringKey struct{ key }

// NewStringKey declares a key, usually at package level.
func NewStringKey(name string) StringKey { return StringKey{key{unique.Make(name), textValue}} }

// Get returns the value and whether there is one.
func (k StringKey) Get(b *Blackboard) (string, bool) {
	if v := k.find(b); v != nil {
		return v.text, true
	}
	return "", false
}

// Set stores the value.
func (k StringKey) Set(b *Blackboard, value string) { *b.slot(k.name) = Text(value) }

// Point is any program's own type of 2D vector.
type Point interface {
	~struct{ X, Y float64 } | ~struct {
		X float64 `json:"x"`
		Y float64 `json:"y"`
	}
}

// A PointKey names a point on a blackboard.
type PointKey[P Point] struct{ key }

// NewPointKey declares a key, usually at package level.
func NewPointKey[P Point](name string) PointKey[P] {
	return PointKey[P]{key{unique.Make(name), pointValue}}
}

// Get returns the value and whether there is one.
func (k PointKey[P]) Get(b *Blackboard) (P, bool) {
	if v := k.find(b); v != nil {
		return P(point{v.x, v.y}), true
	}
	return P(point{}), false
}

// Set stores the value.
func (k PointKey[P]) Set(b *Blackboard, value P) {
	p := point(value)
	v := b.own(k.name)
	if v == nil || b.loadExtras() != nil { // mostly neither, which saves a call
		v = b.slot(k.name)
	}
	v.kind, v.typeID, v.x, v.y, v.text = pointValue, 0, p.X, p.Y, "" // WebAssembly copies a whole struct slowly
}
