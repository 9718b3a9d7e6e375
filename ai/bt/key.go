package bt

import "unique"

// key is what all typed keys have in common. Keys are equal if their names are,
// so a tree file reaches the same value as Go code does.
type key struct {
	name keyName
	kind valueKind
}

// Name returns the name by which tree files and debuggers know the key.
func (k key) Name() string { return k.name.Value() }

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
		return v.x, true
	}
	return 0, false
}

// Set stores the value.
func (k FloatKey) Set(b *Blackboard, value float64) { *b.slot(k.name) = Number(value) }

// An IntKey names a whole number on a blackboard. It is stored as any number
// is, so it is exact up to 2^53.
type IntKey struct{ key }

// NewIntKey declares a key, usually at package level.
func NewIntKey(name string) IntKey { return IntKey{key{unique.Make(name), numberValue}} }

// Get returns the value, without any fraction, and whether there is one.
func (k IntKey) Get(b *Blackboard) (int, bool) {
	// Converting a float that is out of range gives different results on different CPUs.
	if v := k.find(b); v != nil && v.x >= -(1<<53) && v.x <= 1<<53 {
		return int(v.x), true
	}
	return 0, false
}

// Set stores the value.
func (k IntKey) Set(b *Blackboard, value int) { *b.slot(k.name) = Number(float64(value)) }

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
	*b.slot(k.name) = Value{kind: pointValue, x: p.X, y: p.Y}
}
