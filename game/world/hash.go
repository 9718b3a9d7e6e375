package world

import (
	"encoding/binary"
	"hash/crc64"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
)

var crcTable = crc64.MakeTable(crc64.ECMA)

// Hash returns a digest of the whole state. Two runs with the same hash are in the same state.
func (w *World) Hash() uint64 {
	// Blackboards and brains can't fail to encode, so their errors are dropped.
	data := appendPlain(w.hashBuffer[:0], reflect.ValueOf(&w.state).Elem())
	data = appendPlain(data, reflect.ValueOf(w.player).Elem())
	for _, b := range w.barrels {
		data = appendPlain(data, reflect.ValueOf(b).Elem())
	}
	for _, name := range slices.Sorted(maps.Keys(w.squads)) {
		data = append(data, name...)
		data, _ = w.squads[name].AppendBinary(data)
	}
	for _, m := range w.marks {
		data = append(data, m.Kind.Name...)
	}
	for _, name := range slices.Sorted(maps.Keys(w.trees.compiled)) {
		data = binary.LittleEndian.AppendUint64(data, w.trees.compiled[name].Fingerprint())
	}
	sum := crc64.Checksum(data, crcTable)

	// One enemy at a time, so that the buffer stays small in a horde.
	for _, e := range w.enemies {
		data = append(data[:0], e.Kind.Name...)
		data = appendPlain(data, reflect.ValueOf(e).Elem())
		data = strconv.AppendBool(data, e.Mind.Profile().Hunt)
		data = appendPlain(data, reflect.ValueOf(&e.Wiring().Rewiring).Elem())
		data = strconv.AppendBool(data, e.Wiring().NoOwnCogs)
		data, _ = e.Mind.Brain().AppendState(data)
		sum = crc64.Update(sum, crcTable, data)
	}
	w.hashBuffer = data
	return sum
}

// appendPlain appends every number, bool and string in v, so that a new field
// can't be forgotten. It doesn't follow references: they lead to what never changes,
// or to what Hash visits itself. state_test.go fails on one that isn't declared as such.
func appendPlain(data []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Float32, reflect.Float64:
		return binary.LittleEndian.AppendUint64(data, math.Float64bits(v.Float()))
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return binary.AppendVarint(data, v.Int())
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return binary.AppendUvarint(data, v.Uint())
	case reflect.Bool:
		if v.Bool() {
			return append(data, 1)
		}
		return append(data, 0)
	case reflect.String:
		return append(append(data, v.String()...), 0)
	case reflect.Struct:
		for i := range v.NumField() {
			data = appendPlain(data, v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		data = binary.AppendUvarint(data, uint64(v.Len()))
		for i := range v.Len() {
			data = appendPlain(data, v.Index(i))
		}
	case reflect.Pointer, reflect.Map, reflect.Interface:
	default:
		panic("world: the state holds a " + v.Kind().String() + ", which the hash doesn't cover")
	}
	return data
}
