package bt

import "errors"

type setParams struct {
	Key    Key[Value] `required:"true" writes:"true" doc:"The blackboard key to change."`
	Value  Value      `doc:"What to store or add."`
	Op     string     `enum:"set,add,delete" doc:"Store the value, add it to the key's number, or remove the key."`
	Shared bool       `doc:"Change the parent blackboard, which a squad shares, if there is one."`
}

var errAddNeedsNumber = errors.New("op add needs a number as its value")

// Validate refuses to add anything but a number.
func (p *setParams) Validate() error {
	if p.Op == "add" && p.Value.kind != numberValue {
		return errAddNeedsNumber
	}
	return nil
}

// Set is a leaf that stores a value on the blackboard and succeeds.
func Set[A any](key string, value Value) Node[A] {
	return setType[A]().of(setParams{Key: NewKey[Value](key), Value: value, Op: "set"})
}

// SetShared is a Set on the parent blackboard, if there is one.
func SetShared[A any](key string, value Value) Node[A] {
	return setType[A]().of(setParams{Key: NewKey[Value](key), Value: value, Op: "set", Shared: true})
}

// Add is a leaf that adds to a number on the blackboard and succeeds. A key that
// holds no number counts as 0.
func Add[A any](key string, amount float64) Node[A] {
	return setType[A]().of(setParams{Key: NewKey[Value](key), Value: Number(amount), Op: "add"})
}

// Delete is a leaf that removes a key from the blackboard and succeeds.
func Delete[A any](key string) Node[A] {
	return setType[A]().of(setParams{Key: NewKey[Value](key), Value: Bool(true), Op: "delete"})
}

func setType[A any]() NodeType[A, setParams] {
	const doc = "Changes a blackboard value and succeeds."
	return builtIn(LeafKind, "set", doc, setParams{Value: Bool(true), Op: "set"}, func(n *node[A], params params[setParams]) {
		n.setAct(func(_ A, c *Context) Status {
			p, board := params.of(c), &c.board
			if p.Shared && board.parent != nil {
				board = board.parent
			}
			switch p.Op {
			case "delete":
				p.Key.Delete(board)
			case "add":
				// The sum starts from what the agent reads, which may be a default.
				old := board.find(p.Key.name)
				if old == nil && c.board.extras != nil {
					old = c.board.extras.defaultOf(p.Key.name)
				}
				sum := 0.0
				if old != nil && old.kind == numberValue {
					sum = old.float()
				}
				board.setSum(p.Key.name, sum, p.Value.float())
			default:
				board.set(p.Key.name, p.Value)
			}
			return Success
		})
	})
}
