package tiled

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"iter"
	"math"
	"strconv"
	"strings"
)

// element is a node of a document, under the names that TMX uses. Wrappers
// that only group their children, such as <properties>, are left out.
type element struct {
	Place
	name     string
	attrs    []attr
	children []*element
	text     []byte
}

type attr struct{ name, value string }

// get returns an attribute, or "" if it is not there.
func (e *element) get(name string) string {
	for _, a := range e.attrs {
		if a.name == name {
			return a.value
		}
	}
	return ""
}

// keyword returns an attribute that is one of a few keywords.
func (e *element) keyword(name string) string { return Fold(e.get(name)) }

// all yields the children of one name.
func (e *element) all(name string) iter.Seq[*element] {
	return func(yield func(*element) bool) {
		for _, c := range e.children {
			if c.name == name && !yield(c) {
				return
			}
		}
	}
}

// child returns the first child of a name, or nil.
func (e *element) child(name string) *element {
	for c := range e.all(name) {
		return c
	}
	return nil
}

// attribute returns an attribute as a property, so that both are read by the same rules.
func (e *element) attribute(name string) Property {
	return Property{Place: e.Place, Name: name, Value: e.get(name)}
}

func (r *Reader) pixels(e *element, name string, fallback float64) float64 {
	return r.Number(e.attribute(name), fallback, -maxPixels, maxPixels)
}

func (r *Reader) integer(e *element, name string, fallback, minimum, maximum int) int {
	return r.Integer(e.attribute(name), fallback, minimum, maximum)
}

// Number returns a value from minimum to maximum. One that is unset, or reported as wrong, gives the fallback.
func (r *Reader) Number(p Property, fallback, minimum, maximum float64) float64 {
	text := strings.TrimSpace(p.Value)
	if text == "" {
		return fallback
	}
	// ParseFloat alone would also take Go's own spellings, such as 0x1p4 and 1_0.
	n, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || math.IsNaN(n) || strings.ContainsAny(text, "xX_"):
		r.Errorf(p.Place, "%s is %s, which is not a number", p.Name, Quote(p.Value))
	case n < minimum || n > maximum:
		r.Errorf(p.Place, "%s is %.40s, which is out of range: it must be from %s to %s",
			p.Name, text, formatNumber(minimum), formatNumber(maximum))
	default:
		return n
	}
	return fallback
}

func formatNumber(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// Integer is Number for whole numbers.
func (r *Reader) Integer(p Property, fallback, minimum, maximum int) int {
	n := r.Number(p, float64(fallback), float64(minimum), float64(maximum))
	if n != math.Trunc(n) {
		r.Errorf(p.Place, "%s is %s, which is not a whole number", p.Name, formatNumber(n))
		return fallback
	}
	return int(n)
}

// Bool returns a value that is true or false, however it was typed.
func (r *Reader) Bool(p Property, fallback bool) bool {
	switch Fold(p.Value) {
	case "":
	case "true", "1", "yes":
		return true
	case "false", "0", "no":
		return false
	default:
		r.Errorf(p.Place, "%s is %s, which is neither true nor false", p.Name, Quote(p.Value))
	}
	return fallback
}

// Color returns a value written as #RRGGBB or #AARRGGBB.
func (r *Reader) Color(p Property, fallback color.NRGBA) color.NRGBA {
	b, err := hex.DecodeString(strings.TrimPrefix(strings.TrimSpace(p.Value), "#"))
	switch {
	case err == nil && len(b) == 0:
	case err == nil && len(b) == 3:
		return color.NRGBA{b[0], b[1], b[2], 255}
	case err == nil && len(b) == 4:
		return color.NRGBA{b[1], b[2], b[3], b[0]}
	default:
		r.Errorf(p.Place, "%s is %s, which is not a colour such as #ff8800", p.Name, Quote(p.Value))
	}
	return fallback
}

// Fold returns the form in which names are compared.
func Fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// Quote returns text from a file as a message shows it: quoted, and cut short if it is long.
func Quote(text string) string { return fmt.Sprintf("%.60q", text) }
