package bt

import (
	"errors"
	"unique"
)

// A Comparison is a test of a blackboard value.
type Comparison string

// A key with no value passes only IsUnset and NotEqual. Only numbers have an order.
const (
	Equal          Comparison = "eq"
	NotEqual       Comparison = "ne"
	Less           Comparison = "lt"
	LessOrEqual    Comparison = "le"
	Greater        Comparison = "gt"
	GreaterOrEqual Comparison = "ge"
	IsSet          Comparison = "set"
	IsUnset        Comparison = "unset"
)

type compareParams struct {
	Key      string     `required:"true" doc:"The blackboard key to test."`
	Op       Comparison `enum:"eq,ne,lt,le,gt,ge,set,unset" doc:"The test: =, ≠, <, ≤, >, ≥, has a value, has none."`
	Value    Value      `doc:"What to compare with."`
	OtherKey string     `doc:"A key whose value to compare with, instead of value."`
}

var compareDefaults = compareParams{Op: Equal, Value: Bool(true)}

// Validate refuses a test that could never pass.
func (p *compareParams) Validate() error {
	ordered := p.Op == Less || p.Op == LessOrEqual || p.Op == Greater || p.Op == GreaterOrEqual
	if ordered && p.OtherKey == "" && p.Value.kind != numberValue {
		return errors.New("op " + string(p.Op) + " needs a number as its value")
	}
	return nil
}

func comparing(key string, op Comparison, value Value) compareParams {
	if op == IsSet || op == IsUnset {
		value = compareDefaults.Value
	}
	return compareParams{Key: key, Op: op, Value: value}
}

// Compare is a condition on a blackboard value. IsSet and IsUnset ignore value.
func Compare[A any](key string, op Comparison, value Value) Node[A] {
	return compareType[A]().of(comparing(key, op, value))
}

// CompareKeys is a condition on two blackboard values.
func CompareKeys[A any](key string, op Comparison, otherKey string) Node[A] {
	return compareType[A]().of(compareParams{key, op, compareDefaults.Value, otherKey})
}

// Guard runs its child while a blackboard value passes a test. On the tick that
// it no longer does, Guard halts the child and fails.
func Guard[A any](key string, op Comparison, value Value, child Node[A]) Node[A] {
	return guardType[A]().of(comparing(key, op, value), child)
}

func compareType[A any]() NodeType[A, compareParams] {
	const doc = "Succeeds if a blackboard value passes a test."
	return define(LeafKind, "compare", doc, compareDefaults, func(n *node[A], p *compareParams) {
		passes := p.test()
		n.setTest(func(_ A, c *Context) bool { return passes(c) })
	})
}

func guardType[A any]() NodeType[A, compareParams] {
	const doc = "Runs its child while a blackboard value passes a test; otherwise halts it and fails."
	return define(DecoratorKind, "guard", doc, compareDefaults, func(n *node[A], p *compareParams) {
		passes := p.test()
		n.run = func(b *Brain[A], a A, _ bool) Status {
			if !passes(&b.ctx) {
				return Failure
			}
			return b.tick(&n.children[0], a)
		}
	})
}

var (
	keyUnset    = NewReason("the key has no value")
	keyIsTrue   = NewReason("the key is true")
	keyIsFalse  = NewReason("the key is false")
	keyIsNumber = NewReason("the key is %.6g")
	keyIsOther  = NewReason("the key's value does not pass")
)

func (p *compareParams) test() func(*Context) bool {
	key, otherKey := unique.Make(p.Key), unique.Make(p.OtherKey)
	return func(c *Context) bool {
		got, want := c.board.find(key), &p.Value
		if p.OtherKey != "" {
			want = c.board.find(otherKey)
		}
		return c.Check(p.Op.holds(got, want), describeValue(got))
	}
}

func describeValue(v *Value) Reason {
	switch {
	case v == nil:
		return keyUnset
	case v.kind == numberValue:
		return keyIsNumber.With(v.x)
	case v.kind != boolValue:
		return keyIsOther
	case v.x != 0:
		return keyIsTrue
	}
	return keyIsFalse
}

// holds applies the test. A nil value is one that is not set.
func (op Comparison) holds(got, want *Value) bool {
	both := got != nil && want != nil
	switch op {
	case IsSet:
		return got != nil
	case IsUnset:
		return got == nil
	case Equal:
		return both && *got == *want
	case NotEqual:
		return !both || *got != *want
	}
	if !both || got.kind != numberValue || want.kind != numberValue {
		return false
	}
	switch op {
	case Less:
		return got.x < want.x
	case LessOrEqual:
		return got.x <= want.x
	case Greater:
		return got.x > want.x
	}
	return got.x >= want.x
}
