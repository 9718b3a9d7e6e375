package bt

import "errors"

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
	Key      Key[Value] `required:"true" doc:"The blackboard key to test."`
	Op       Comparison `enum:"eq,ne,lt,le,gt,ge,set,unset" doc:"The test: =, ≠, <, ≤, >, ≥, has a value, has none."`
	Value    Value      `doc:"What to compare with."`
	OtherKey Key[Value] `doc:"A key whose value to compare with, instead of value."`
}

var compareDefaults = compareParams{Op: Equal, Value: Bool(true)}

// errNeedsNumber has an error for each op that only numbers pass.
var errNeedsNumber = map[Comparison]error{
	Less:           errors.New("op lt needs a number as its value"),
	LessOrEqual:    errors.New("op le needs a number as its value"),
	Greater:        errors.New("op gt needs a number as its value"),
	GreaterOrEqual: errors.New("op ge needs a number as its value"),
}

// Validate refuses a test that could never pass.
func (p *compareParams) Validate() error {
	if p.OtherKey.Name() == "" && p.Value.kind != numberValue {
		return errNeedsNumber[p.Op]
	}
	return nil
}

func comparing(key string, op Comparison, value Value) compareParams {
	if op == IsSet || op == IsUnset {
		value = compareDefaults.Value
	}
	return compareParams{Key: NewKey[Value](key), Op: op, Value: value}
}

// Compare is a condition on a blackboard value. IsSet and IsUnset ignore value.
func Compare[A any](key string, op Comparison, value Value) Node[A] {
	return compareType[A]().of(comparing(key, op, value))
}

// CompareKeys is a condition on two blackboard values.
func CompareKeys[A any](key string, op Comparison, otherKey string) Node[A] {
	return compareType[A]().of(compareParams{NewKey[Value](key), op, compareDefaults.Value, NewKey[Value](otherKey)})
}

// Guard runs its child while a blackboard value passes a test. On the tick that
// it no longer does, Guard halts the child and fails.
func Guard[A any](key string, op Comparison, value Value, child Node[A]) Node[A] {
	return guardType[A]().of(comparing(key, op, value), child)
}

func compareType[A any]() NodeType[A, compareParams] {
	const doc = "Succeeds if a blackboard value passes a test."
	return builtIn(LeafKind, "compare", doc, compareDefaults, func(n *node[A], params params[compareParams]) {
		n.setTest(func(_ A, c *Context) bool { return params.of(c).passes(c) })
	})
}

func guardType[A any]() NodeType[A, compareParams] {
	const doc = "Runs its child while a blackboard value passes a test; otherwise halts it and fails."
	return builtIn(DecoratorKind, "guard", doc, compareDefaults, func(n *node[A], params params[compareParams]) {
		n.run = func(b *Brain[A], a A, _ bool) Status {
			if !params.of(&b.ctx).passes(&b.ctx) {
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

func (p *compareParams) passes(c *Context) bool {
	got, want := c.board.find(p.Key.name), &p.Value
	if p.OtherKey.Name() != "" {
		want = c.board.find(p.OtherKey.name)
	}
	if p.Op.holds(got, want) {
		return true
	}
	if w := c.watcher(); w != nil {
		describeValue(got, &w.reason)
	}
	return false
}

// describeValue fills in a reason in place, which is quicker than returning one.
func describeValue(v *Value, why *Reason) {
	switch {
	case v == nil:
		*why = keyUnset
	case v.kind == numberValue:
		*why = keyIsNumber
		why.x = v.x
	case v.kind != boolValue:
		*why = keyIsOther
	case v.x != 0:
		*why = keyIsTrue
	default:
		*why = keyIsFalse
	}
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
	x, y := got.x, want.x
	if x == y {
		x, y = got.y, want.y // the low bits of very large whole numbers
	}
	switch op {
	case Less:
		return x < y
	case LessOrEqual:
		return x <= y
	case Greater:
		return x > y
	}
	return x >= y
}
