package bt

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// ParamKind is the type of a parameter.
type ParamKind string

// The kinds of parameter, with the Go type of their values in Param and Arg.
const (
	BoolParam   ParamKind = "bool"    // bool
	IntParam    ParamKind = "integer" // int
	NumberParam ParamKind = "number"  // float64
	StringParam ParamKind = "string"  // string
	ListParam   ParamKind = "list"    // []string
	ValueParam  ParamKind = "value"   // a bool, a float64 or a string
)

// A Param describes one parameter of a type of node or service.
type Param struct {
	Name     string    `json:"name"`
	Kind     ParamKind `json:"kind"`
	Doc      string    `json:"doc"`
	Default  any       `json:"default"`
	Min      *float64  `json:"min,omitempty"`
	Max      *float64  `json:"max,omitempty"`
	Enum     []string  `json:"enum,omitempty"`
	Required bool      `json:"required,omitempty"`
}

// An Arg is the value that one node or service has for a parameter.
type Arg struct {
	Name      string `json:"name"`
	Value     any    `json:"value"`
	IsDefault bool   `json:"isDefault"` // a file may leave it out
}

// Convert checks a value from a file against the parameter's kind, range and
// choices, and returns it as that kind's Go type. It reads "0.5" as a number,
// choices in any letter case, and one string as a list of one.
func (p Param) Convert(value any) (any, error) {
	if p.Kind == ListParam {
		return p.convertList(value)
	}
	text, ok := scalarText(value)
	if !ok {
		return nil, fmt.Errorf("%s must be a single %s", p.Name, p.Kind)
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	isNumber := err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
	truth, isBool := truths[strings.ToLower(strings.TrimSpace(text))]

	switch p.Kind {
	case BoolParam:
		if !isBool {
			return nil, fmt.Errorf("%s must be true or false, not %.40q", p.Name, text)
		}
		return truth, nil
	case IntParam:
		if !isNumber || number != math.Trunc(number) {
			return nil, fmt.Errorf("%s must be a whole number, not %.40q", p.Name, text)
		}
		if math.Abs(number) > math.MaxInt32 {
			return nil, fmt.Errorf("%s is too large: %.40s", p.Name, text)
		}
		return int(number), p.checkRange(number)
	case NumberParam:
		if !isNumber {
			return nil, fmt.Errorf("%s must be a number, not %.40q", p.Name, text)
		}
		return number, p.checkRange(number)
	case ValueParam:
		if isNumber {
			return number, nil
		}
		if strings.EqualFold(text, "true") || strings.EqualFold(text, "false") {
			return truth, nil
		}
		return text, nil
	}
	return p.convertString(text)
}

var truths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func scalarText(value any) (string, bool) {
	v := reflect.ValueOf(value)
	if v.Kind() == reflect.String || v.Kind() == reflect.Bool || v.CanInt() || v.CanUint() || v.CanFloat() {
		return fmt.Sprint(value), true
	}
	return "", false
}

func (p Param) checkRange(x float64) error {
	if p.Min != nil && x < *p.Min {
		return fmt.Errorf("%s must be at least %v, not %v", p.Name, *p.Min, x)
	}
	if p.Max != nil && x > *p.Max {
		return fmt.Errorf("%s must be at most %v, not %v", p.Name, *p.Max, x)
	}
	return nil
}

func (p Param) convertString(text string) (string, error) {
	if p.Required && text == "" {
		return "", errors.New(p.Name + " must not be empty")
	}
	if p.Enum == nil {
		return text, nil
	}
	i := slices.IndexFunc(p.Enum, func(choice string) bool { return strings.EqualFold(choice, text) })
	if i < 0 {
		return "", fmt.Errorf("%s must be one of %s, not %.40q", p.Name, strings.Join(p.Enum, ", "), text)
	}
	return p.Enum[i], nil
}

func (p Param) convertList(value any) (any, error) {
	items := reflect.ValueOf(value)
	if items.Kind() != reflect.Slice {
		items = reflect.ValueOf([]any{value})
	}
	if p.Required && items.Len() == 0 {
		return nil, errors.New(p.Name + " must not be empty")
	}
	list := make([]string, items.Len())
	for i := range list {
		text, ok := scalarText(items.Index(i).Interface())
		if !ok {
			return nil, errors.New(p.Name + " must be a list of strings")
		}
		var err error
		if list[i], err = p.convertString(text); err != nil {
			return nil, err
		}
	}
	return list, nil
}
