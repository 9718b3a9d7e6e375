package bt

import (
	"fmt"
	"strconv"
)

// point is the stored form of a PointKey's value.
type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type valueKind uint8

const (
	noValue valueKind = iota
	boolValue
	numberValue
	textValue
	pointValue
)

// A Value is what a blackboard holds under a name: a bool, a number, a text or
// a point. Values can be compared with ==. The zero Value is no value.
type Value struct {
	kind valueKind
	x, y float64
	text string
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

// Any returns the value as nil, a bool, a float64, a string, or a struct of X
// and Y that encodes to JSON as {"x": 1, "y": 2}.
func (v Value) Any() any {
	switch v.kind {
	case boolValue:
		return v.x != 0
	case numberValue:
		return v.x
	case textValue:
		return v.text
	case pointValue:
		return point{v.x, v.y}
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
	}
	return v.text
}
