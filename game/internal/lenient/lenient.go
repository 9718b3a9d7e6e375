// Package lenient has JSON values that also read when a person who edits the file puts them in quotes.
package lenient

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Int is a whole number.
type Int int

// UnmarshalJSON implements json.Unmarshaler.
func (n *Int) UnmarshalJSON(data []byte) error {
	f, err := strconv.ParseFloat(strings.Trim(string(data), `" `), 64)
	if err != nil || f != math.Trunc(f) || math.Abs(f) > math.MaxInt32 {
		return fmt.Errorf("%.40s is no whole number", data)
	}
	*n = Int(f)
	return nil
}

// Bool is true or false.
type Bool bool

// UnmarshalJSON implements json.Unmarshaler.
func (b *Bool) UnmarshalJSON(data []byte) error {
	on, err := strconv.ParseBool(strings.Trim(string(data), `" `))
	if err != nil {
		return fmt.Errorf("%.40s is neither true nor false", data)
	}
	*b = Bool(on)
	return nil
}
