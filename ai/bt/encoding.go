package bt

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"unique"
)

// The first byte of a saved Blackboard is its version. One that holds only what
// version 1 could is still written as that.
const (
	boardVersion1 = 1
	boardVersion2 = 2 // has lists, and values of a program's own types
)

var errDamaged = errors.New("bt: the saved state is damaged")

var le = binary.LittleEndian

// AppendBinary appends the blackboard's own values. It fails only for a value of a
// program's own type that JSON can't hold, such as one with a NaN in it.
func (b *Blackboard) AppendBinary(data []byte) ([]byte, error) {
	version := len(data)
	data = le.AppendUint64(append(data, boardVersion1), uint64(len(b.entries)))
	for i := range b.entries {
		e := &b.entries[i]
		if e.value.kind > pointValue {
			data[version] = boardVersion2
		}
		var err error
		if data, err = appendValue(appendText(data, e.name.Value()), e.value); err != nil {
			return data, fmt.Errorf("bt: the key %q can't be saved: %w", e.name.Value(), err)
		}
	}
	return data, nil
}

// MarshalBinary returns what AppendBinary appends.
func (b *Blackboard) MarshalBinary() ([]byte, error) { return b.AppendBinary(nil) }

// UnmarshalBinary replaces the blackboard's own values, and keeps its parent. On
// an error it changes nothing.
func (b *Blackboard) UnmarshalBinary(data []byte) error {
	r := reader{data: data}
	entries := r.entries()
	if err := r.finish(); err != nil {
		return err
	}
	b.entries = entries
	b.ForgetSignatures()
	return nil
}

func appendValue(data []byte, v Value) ([]byte, error) {
	data = append(data, byte(v.kind))
	switch v.kind {
	case textValue:
		return appendText(data, v.text), nil
	case ownValue:
		typeName, text, err := v.savedOwn()
		return appendText(appendText(data, typeName), text), err
	case listValue:
		data = le.AppendUint32(data, uint32(v.Len()))
		rest := v.text
		for range v.Len() {
			var item Value
			var err error
			item, rest = firstItem(rest)
			if data, err = appendValue(data, item); err != nil {
				return data, err
			}
		}
		return data, nil
	}
	data = le.AppendUint64(data, math.Float64bits(v.x))
	return le.AppendUint64(data, math.Float64bits(v.y)), nil
}

func appendText(data []byte, text string) []byte {
	return append(le.AppendUint32(data, uint32(len(text))), text...)
}

// reader takes saved state apart. After its first error it gives only zeros.
type reader struct {
	data []byte
	err  error
}

func (r *reader) require(ok bool) {
	if !ok && r.err == nil {
		r.err = errDamaged
	}
}

// finish returns the first error, or one for data that is left over.
func (r *reader) finish() error {
	r.require(len(r.data) == 0)
	return r.err
}

var zeros [8]byte

func (r *reader) take(n uint32) []byte {
	r.require(uint64(n) <= uint64(len(r.data)))
	if r.err != nil {
		return zeros[:]
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *reader) byte() byte     { return r.take(1)[0] }
func (r *reader) uint32() uint32 { return le.Uint32(r.take(4)) }
func (r *reader) word() uint64   { return le.Uint64(r.take(8)) }
func (r *reader) float() float64 { return math.Float64frombits(r.word()) }
func (r *reader) text() string   { return string(r.take(r.uint32())) }

// below reads a varint that must be less than a limit.
func (r *reader) below(limit int) int {
	n, size := binary.Uvarint(r.data)
	r.require(size > 0 && n < uint64(limit))
	if r.err != nil {
		return 0
	}
	r.data = r.data[size:]
	return int(n)
}

func (r *reader) version(latest byte) byte {
	v := r.byte()
	if r.err == nil && (v == 0 || v > latest) {
		r.err = fmt.Errorf("bt: the saved state has version %d, and this build reads up to version %d", v, latest)
	}
	return v
}

func (r *reader) entries() (entries []entry) {
	r.version(boardVersion2)
	for count := r.word(); count > 0 && r.err == nil; count-- {
		name := r.text()
		r.require(len(entries) == 0 || entries[len(entries)-1].name.Value() < name)
		entries = append(entries, entry{unique.Make(name), r.value(0)})
	}
	return entries
}

func (r *reader) value(depth int) Value {
	v := Value{kind: valueKind(r.byte())}
	r.require(v.kind != noValue && v.kind <= ownValue && depth <= 2*MaxDepth+8)
	switch {
	case r.err != nil:
	case v.kind == textValue:
		v.text = r.text()
	case v.kind == ownValue:
		return restoredOwn(r.text(), r.text())
	case v.kind == listValue:
		var items []Value
		for count := r.uint32(); count > 0 && r.err == nil; count-- {
			items = append(items, r.value(depth+1))
		}
		return List(items...)
	default:
		v.x, v.y = r.float(), r.float()
	}
	return v
}
