package bt

import (
	"math"
	"reflect"
	"strconv"
	"unsafe"
)

// A field is one bool or number within plain data. Saving such data field by field
// gives the same bytes on every platform, whatever its padding or the size of an int.
type field struct {
	path   string // such as ".Goal.X" or ".Steps[2]"
	kind   reflect.Kind
	offset uintptr
	keep   bool // it is tagged keep:"true", or lies within a field that is
}

// plainFields lists the bools and numbers of a type. It reports false if the type
// holds anything else but structs and arrays.
func plainFields(t reflect.Type) ([]field, bool) {
	var fields []field
	var visit func(t reflect.Type, at field) bool
	visit = func(t reflect.Type, at field) bool {
		switch t.Kind() {
		case reflect.Struct:
			for i := range t.NumField() {
				f := t.Field(i)
				inner := field{path: at.path + "." + f.Name, offset: at.offset + f.Offset}
				inner.keep = at.keep || f.Tag.Get("keep") == "true"
				if !visit(f.Type, inner) {
					return false
				}
			}
			return true
		case reflect.Array:
			for i := range t.Len() {
				inner := at
				inner.path += "[" + strconv.Itoa(i) + "]"
				inner.offset += uintptr(i) * t.Elem().Size()
				if !visit(t.Elem(), inner) {
					return false
				}
			}
			return true
		}
		at.kind = t.Kind()
		fields = append(fields, at)
		return at.kind == reflect.Bool || isNumber(at.kind)
	}
	ok := visit(t, field{})
	return fields, ok
}

func isSigned(k reflect.Kind) bool   { return k >= reflect.Int && k <= reflect.Int64 }
func isUnsigned(k reflect.Kind) bool { return k >= reflect.Uint && k <= reflect.Uint64 }
func isFloat(k reflect.Kind) bool    { return k == reflect.Float32 || k == reflect.Float64 }
func isNumber(k reflect.Kind) bool   { return isSigned(k) || isUnsigned(k) || isFloat(k) }

// isNarrow reports whether the field takes less than a word, on some platform.
func (f field) isNarrow() bool {
	return f.kind != reflect.Int64 && f.kind != reflect.Uint64 && f.kind != reflect.Float64
}

// load returns the field of the data at base, widened to 64 bits.
func (f *field) load(base unsafe.Pointer) uint64 {
	p := unsafe.Add(base, f.offset)
	switch f.kind {
	case reflect.Bool, reflect.Uint8:
		return uint64(*(*uint8)(p))
	case reflect.Int8:
		return uint64(*(*int8)(p))
	case reflect.Int16:
		return uint64(*(*int16)(p))
	case reflect.Uint16:
		return uint64(*(*uint16)(p))
	case reflect.Int32:
		return uint64(*(*int32)(p))
	case reflect.Uint32:
		return uint64(*(*uint32)(p))
	case reflect.Int:
		return uint64(*(*int)(p))
	case reflect.Uint:
		return uint64(*(*uint)(p))
	case reflect.Float32:
		return math.Float64bits(float64(*(*float32)(p)))
	}
	return *(*uint64)(p)
}

// store is the reverse of load. It drops the bits that the field has no room for.
func (f *field) store(base unsafe.Pointer, bits uint64) {
	p := unsafe.Add(base, f.offset)
	switch f.kind {
	case reflect.Bool:
		*(*bool)(p) = bits != 0
	case reflect.Int8, reflect.Uint8:
		*(*uint8)(p) = uint8(bits)
	case reflect.Int16, reflect.Uint16:
		*(*uint16)(p) = uint16(bits)
	case reflect.Int32, reflect.Uint32:
		*(*uint32)(p) = uint32(bits)
	case reflect.Int, reflect.Uint:
		*(*uint)(p) = uint(bits)
	case reflect.Float32:
		*(*float32)(p) = float32(math.Float64frombits(bits))
	default:
		*(*uint64)(p) = bits
	}
}

// number returns a numeric field as a Value.
func (f *field) number(base unsafe.Pointer) Value {
	bits := f.load(base)
	switch {
	case isSigned(f.kind):
		return wholeNumber(int64(bits))
	case isUnsigned(f.kind):
		return wholeNumber(bits)
	}
	return Number(math.Float64frombits(bits))
}

// setNumber stores a number, and reports whether the field can hold it.
func (f *field) setNumber(base unsafe.Pointer, v *Value) bool {
	if isFloat(f.kind) {
		f.store(base, math.Float64bits(v.float()))
		return true
	}
	signed, fits := v.int()
	bits := uint64(signed)
	if isUnsigned(f.kind) {
		fits = v.x >= 0 && v.x < 1<<64
		bits = uint64(v.x) + uint64(v.y)
	}
	f.store(base, bits)
	return fits && v.x == math.Trunc(v.x) && f.load(base) == bits
}
