package btdebug

import (
	"math"
	"slices"
	"strconv"

	"github.com/rimefall/rimefall/ai/bt"
)

// boardKey is a key on an agent's own blackboard, or on one that it shares.
type boardKey struct {
	name   string
	shared bool
}

// knownKey is a key's value, and who gave it that.
type knownKey struct {
	boardKey
	value  bt.Value // zero once it is deleted
	writer writer
	seen   bool // while the board is being compared
}

// boardCopy is what an agent's blackboards last held. It finds what has changed.
type boardCopy struct{ keys []knownKey }

// compare brings the copy up to date with a trace's writes, and calls changed for each key that differs.
func (c *boardCopy) compare(own *bt.Blackboard, writes []bt.Write, s *shape, tick int, changed func(*knownKey)) {
	update := func(k *knownKey, board *bt.Blackboard, value bt.Value) {
		by := writer{Index: -1, Tick: tick}
		if k.shared {
			if signed := sharedWriter(board, k.name, !k.seen); signed != nil {
				by = *signed
			}
		} else if i := slices.IndexFunc(writes, func(w bt.Write) bool { return w.Key == k.name }); i >= 0 {
			by = writerOf(writes[i].By, s.nodes, s.services, tick)
		}
		otherWriter := by.By != "" && (by.By != k.writer.By || by.Index != k.writer.Index || by.Agent != k.writer.Agent)
		if otherWriter || !sameValue(k.value, value) {
			k.value = value
			k.writer = by
			changed(k)
		}
	}
	next := 0
	for board := own; board != nil; board = board.Parent() {
		for name, value := range board.All() {
			next = c.find(boardKey{name, board != own}, next)
			if k := &c.keys[next]; !k.seen { // a nearer blackboard hides a further one
				k.seen = true
				update(k, board, value)
			}
			next++
		}
	}
	for i := len(c.keys) - 1; i >= 0; i-- {
		k := &c.keys[i]
		if !k.seen {
			update(k, own.Parent(), bt.Value{})
			c.keys = slices.Delete(c.keys, i, i+1)
			continue
		}
		k.seen = false
	}
}

// find returns a key's position, which is usually the one expected. It adds a key that is new.
func (c *boardCopy) find(key boardKey, expected int) int {
	if expected < len(c.keys) && c.keys[expected].boardKey == key {
		return expected
	}
	if i := slices.IndexFunc(c.keys, func(k knownKey) bool { return k.boardKey == key }); i >= 0 {
		return i
	}
	c.keys = slices.Insert(c.keys, expected, knownKey{boardKey: key})
	return expected
}

// forgetIndexes follows a change of tree, in which a writer's index means another node.
func (c *boardCopy) forgetIndexes() {
	for i := range c.keys {
		if k := &c.keys[i]; !k.shared { // a shared key's writer may run any tree
			k.writer.Index = -1
		}
	}
}

// sameValue is ==, but for a NaN, which would seem to change on every tick.
func sameValue(a, b bt.Value) bool {
	return a == b || hasNaN(a) && hasNaN(b) && a.String() == b.String()
}

func hasNaN(v bt.Value) bool {
	copied := v
	return copied != v
}

// shownValue is a value as the page shows it. The text is "" only for no value.
type shownValue struct {
	Text string     `json:"text"`
	Type bt.KeyType `json:"type"`
}

func show(v bt.Value) shownValue {
	if v.Type() == bt.TextType {
		return shownValue{strconv.Quote(v.String()), bt.TextType}
	}
	return shownValue{v.String(), v.Type()}
}

// finite returns a number that JSON can hold.
func finite(x float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return max(min(x, math.MaxFloat64), -math.MaxFloat64)
}
