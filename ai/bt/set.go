package bt

import (
	"errors"
	"unique"
)

type setParams struct {
	Key    string `required:"true" doc:"The blackboard key to change."`
	Value  Value  `doc:"What to store or add."`
	Op     string `enum:"set,add,delete" doc:"Store the value, add it to the key's number, or remove the key."`
	Shared bool   `doc:"Change the parent blackboard, which a squad shares, if there is one."`
}

// Validate refuses to add anything but a number.
func (p *setParams) Validate() error {
	if p.Op == "add" && p.Value.kind != numberValue {
		return errors.New("op add needs a number as its value")
	}
	return nil
}

// Set is a leaf that stores a value on the blackboard and succeeds.
func Set[A any](key string, value Value) Node[A] {
	return setType[A]().of(setParams{Key: key, Value: value, Op: "set"})
}

// SetShared is a Set on the parent blackboard, if there is one.
func SetShared[A any](key string, value Value) Node[A] {
	return setType[A]().of(setParams{Key: key, Value: value, Op: "set", Shared: true})
}

// Add is a leaf that adds to a number on the blackboard and succeeds. A key that
// holds no number counts as 0.
func Add[A any](key string, amount float64) Node[A] {
	return setType[A]().of(setParams{Key: key, Value: Number(amount), Op: "add"})
}

// Delete is a leaf that removes a key from the blackboard and succeeds.
func Delete[A any](key string) Node[A] {
	return setType[A]().of(setParams{Key: key, Value: Bool(true), Op: "delete"})
}

func setType[A any]() NodeType[A, setParams] {
	const doc = "Changes a blackboard value and succeeds."
	return define(LeafKind, "set", doc, setParams{Value: Bool(true), Op: "set"}, func(n *node[A], p *setParams) {
		number := FloatKey{key{unique.Make(p.Key), numberValue}}
		n.setAct(func(_ A, c *Context) Status {
			board := &c.board
			if p.Shared && board.parent != nil {
				board = board.parent
			}
			switch p.Op {
			case "delete":
				board.remove(number.name)
			case "add":
				old, _ := number.Get(board)
				number.Set(board, old+p.Value.x)
			default:
				*board.slot(number.name) = p.Value
			}
			return Success
		})
	})
}
