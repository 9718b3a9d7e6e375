package bt

import "fmt"

// A Panic is what a Brain panics with when the code of a node or a service does.
// The stack trace still leads to the first panic.
type Panic struct {
	In    string // such as `node 7 "walk" (guard.yaml:12)`
	Value any    // of the first panic
}

func (p *Panic) Error() string { return fmt.Sprintf("bt: %s panicked: %v", p.In, p.Value) }

// Unwrap returns Value, if that is an error.
func (p *Panic) Unwrap() error {
	err, _ := p.Value.(error)
	return err
}

// namePanic passes on the panic of the node that the stage is still in.
func (b *Brain[A]) namePanic(value any) {
	n := &b.tree.nodes[b.ctx.stage-firstNodeStage]
	b.ctx.stage = 0
	panicIn("node", n.Index, n.Name, n.Origin, value)
}

// panicIn does nothing for no value, as when a test's Fatal ends the goroutine.
func panicIn(role string, index int, name string, origin Origin, value any) {
	if value == nil {
		return
	}
	in := fmt.Sprintf("%s %d %q", role, index, name)
	if origin.File != "" {
		in += fmt.Sprintf(" (%s:%d)", origin.File, origin.Line)
	}
	panic(&Panic{in, value})
}
