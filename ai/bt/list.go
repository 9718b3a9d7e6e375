package bt

import (
	"iter"
	"math"
)

// A list keeps its items as bytes in Value.text and their number in Value.x. That
// is what lets a list be compared with == and shared by the copies of a Brain.

// itemHeader is the size of an item's kind, typeID, x, y and the length of its text.
const itemHeader = 1 + 4 + 8 + 8 + 4

// List returns a Value that holds others, in order. It leaves out zero Values.
func List(items ...Value) Value {
	var data []byte
	count := 0
	for _, item := range items {
		if item.kind == noValue {
			continue
		}
		data = append(data, byte(item.kind))
		data = le.AppendUint32(data, item.typeID)
		data = le.AppendUint64(data, math.Float64bits(item.x))
		data = le.AppendUint64(data, math.Float64bits(item.y))
		data = appendText(data, item.text)
		count++
	}
	return Value{kind: listValue, x: float64(count), text: string(data)}
}

// Len returns the number of items in a list, and 0 for any other Value.
func (v Value) Len() int {
	if v.kind != listValue {
		return 0
	}
	return int(v.x)
}

// Items gives the items of a list, and nothing for any other Value.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		rest := v.text
		for range v.Len() {
			var item Value
			item, rest = firstItem(rest)
			if !yield(item) {
				return
			}
		}
	}
}

// firstItem takes one item off the front of a list's bytes.
func firstItem(data string) (item Value, rest string) {
	header := []byte(data[:itemHeader])
	end := itemHeader + int(le.Uint32(header[21:]))
	return Value{
		kind:   valueKind(header[0]),
		typeID: le.Uint32(header[1:]),
		x:      math.Float64frombits(le.Uint64(header[5:])),
		y:      math.Float64frombits(le.Uint64(header[13:])),
		text:   data[itemHeader:end],
	}, data[end:]
}
