package bt

import (
	"errors"
	"fmt"
	"strings"
)

// ParseValue reads a Value from the form that ValueParam describes. As in a tree
// file, "12" is a number and "true" is a bool. Errors call it by the given name.
func ParseValue(name string, written any) (Value, error) {
	return Param{Name: name}.parseValue(written)
}

func (p Param) parseValue(written any) (Value, error) {
	if v, ok := written.(Value); ok && v.isSet() {
		return v, nil
	}
	if text, ok := scalarText(written); ok {
		return parseScalar(text), nil
	}
	if items, ok := itemsOf(written); ok {
		values := make([]Value, len(items))
		for i, item := range items {
			var err error
			if values[i], err = p.parseValue(item); err != nil {
				return Value{}, err
			}
		}
		return List(values...), nil
	}
	fields, _ := written.(map[string]any)
	if text, ok := scalarText(fields["text"]); ok && len(fields) == 1 {
		return Text(text), nil
	}
	if len(fields) != 2 || fields["x"] == nil || fields["y"] == nil {
		return Value{}, errors.New(p.Name + " must be a single value, a list, {text: ...} or {x: ..., y: ...}")
	}
	x, xOK := parseNumber(fmt.Sprint(fields["x"]))
	y, yOK := parseNumber(fmt.Sprint(fields["y"]))
	if !xOK || !yOK {
		return Value{}, errors.New("the x and y of " + p.Name + " must be numbers")
	}
	return Value{kind: pointValue, x: x, y: y}, nil
}

func parseScalar(text string) Value {
	if number, ok := parseNumber(text); ok {
		return Number(number)
	}
	if strings.EqualFold(text, "true") || strings.EqualFold(text, "false") {
		return Bool(strings.EqualFold(text, "true"))
	}
	return Text(text)
}

// Written returns the form that ValueParam describes, which ParseValue reads back.
// A value of a program's own type has no such form, and is returned as it is.
func (v Value) Written() any {
	switch {
	case v.kind == textValue && parseScalar(v.text) != v:
		return map[string]any{"text": v.text}
	case v.kind == pointValue:
		return map[string]any{"x": v.x, "y": v.y}
	case v.kind == ownValue:
		return v
	case v.kind == listValue:
		items := make([]any, 0, v.Len())
		for item := range v.Items() {
			items = append(items, item.Written())
		}
		return items
	}
	return v.Any()
}
