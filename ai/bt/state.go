package bt

import (
	"fmt"
	"reflect"
	"unsafe"
)

// stateSize returns the words that a node's state S takes. It panics if S can't be kept in words.
func stateSize[S any](name string) int {
	t := reflect.TypeFor[S]()
	if !isWords(t) {
		panic(fmt.Sprintf("bt: the state of %s may hold only float64, int64 and uint64 values", name))
	}
	return int(t.Size() / 8)
}

// stateOf returns an agent's state in a node whose size is stateSize[S].
func stateOf[S, A any](b *Brain[A], n *node[A]) *S {
	if n.size == 0 {
		return new(S)
	}
	// Sound because S is whole words with no pointers, and they are this node's.
	return (*S)(unsafe.Pointer(&b.ctx.words[n.memory]))
}

// isWords reports whether t has the same layout on every platform, with no
// pointers and no padding.
func isWords(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Float64, reflect.Int64, reflect.Uint64:
		return true
	case reflect.Array:
		return t.Len() > 0 && isWords(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if field.Type.Size() == 0 || !isWords(field.Type) {
				return false
			}
		}
		return true
	}
	return false
}
