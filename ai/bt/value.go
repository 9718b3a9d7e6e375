package bt

import (
	"fmt"
	"strconv"
	"strings"
	"unsafe"
)

// point is the stored form of a PointKey's value.
type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// valueKind is saved by number, so new kinds go at the end.
type valueKind uint8

const (
	noValue valueKind = iota
	boolValue
	numberValue
	textValue
	pointValue
	listValue
	ownValue // of a program's own type
)

// A Value is what a blackboard holds under a name: a bool, a number, a text, a
// point, a list of Values, or a value of a program's own type (see NewKey). A Value
// never changes, and can be compared with ==. The zero Value is no value.
type Value struct {
	kind   valueKind
	typeID uint32 // of an own value; see goType
	// A number is x. A whole number too large for a float64 keeps its low bits in y.
	x, y float64
	text string // a text, or the bytes of a list or of an own value
}

// Bool returns a Value that is true or false.
func Bool(b bool) Value {
	if b {
		return Value{kind: boolValue, x: 1}
	}
	return Value{kind: boolValue}
}

// Number returns a numeric Value.
func Number(x float64) Value { return Value{kind: numberValue, x: x} }

// Text returns a Value that is a string.
func Text(s string) Value { return Value{kind: textValue, text: s} }

// wholeNumber returns a numeric Value that holds all 64 bits of n.
func wholeNumber[N int64 | uint64](n N) Value {
	const exact, lowBits = 1 << 53, 1<<11 - 1
	if n <= exact && (n >= 0 || int64(n) >= -exact) {
		return Number(float64(n))
	}
	return Value{kind: numberValue, x: float64(n &^ lowBits), y: float64(n & lowBits)}
}

// float returns a number as nearly as a float64 can.
func (v *Value) float() float64 {
	if v.y == 0 {
		return v.x
	}
	return v.x + v.y
}

// int returns a number without its fraction, if an int64 can hold that.
func (v *Value) int() (int64, bool) {
	// Converting a float that is out of range gives different results on different CPUs.
	if !(v.x >= -(1<<63) && v.x < 1<<63) {
		return 0, false
	}
	return int64(v.x) + int64(v.y), true
}

// Any returns the value as nil, a bool, a float64, a string, a struct of X and Y
// that encodes to JSON as {"x": 1, "y": 2}, a []any, or the program's own type.
func (v Value) Any() any {
	switch v.kind {
	case boolValue:
		return v.x != 0
	case numberValue:
		return v.float()
	case textValue:
		return v.text
	case pointValue:
		return point{v.x, v.y}
	case listValue:
		items := make([]any, 0, v.Len())
		for item := range v.Items() {
			items = append(items, item.Any())
		}
		return items
	case ownValue:
		return v.own()
	}
	return nil
}

// String returns the value for people to read, with numbers to six digits.
func (v Value) String() string {
	switch v.kind {
	case boolValue:
		return strconv.FormatBool(v.x != 0)
	case numberValue:
		return fmt.Sprintf("%.6g", v.x)
	case pointValue:
		return fmt.Sprintf("(%.6g, %.6g)", v.x, v.y)
	case listValue:
		var items []string
		for item := range v.Items() {
			items = append(items, item.String())
		}
		return "[" + strings.Join(items, ", ") + "]"
	case ownValue:
		if v.typeID != unknownType {
			return fmt.Sprintf("%+v", v.own())
		}
	}
	return v.text
}

// Size returns about how many bytes the value takes in memory.
func (v Value) Size() int { return int(unsafe.Sizeof(v)) + len(v.text) }

// Type returns the type that a key must have to hold the value.
func (v Value) Type() KeyType {
	if v.kind == ownValue && v.typeID != unknownType {
		return ownTypeByID(v.typeID).keyType()
	}
	return keyTypes[v.kind]
}
