package bt

import (
	"fmt"
	"strings"
)

type scriptParams struct {
	Results string `required:"true" doc:"One letter a tick, round and round: R running, S success, F failure."`
}

// Validate refuses any letter but R, S and F.
func (p *scriptParams) Validate() error {
	if strings.Trim(p.Results, "RSFrsf") != "" {
		return fmt.Errorf("results may hold only the letters R, S and F, not %.40q", p.Results)
	}
	return nil
}

// Script is a leaf for trying trees out. On the tree's tick t, counted from 0, it
// returns letter t mod len(results): R for running, S for success, F for failure.
func Script[A any](results string) Node[A] { return scriptType[A]().of(scriptParams{results}) }

func scriptType[A any]() NodeType[A, scriptParams] {
	const doc = "Returns scripted results, for trying a tree out."
	return builtIn(LeafKind, "script", doc, scriptParams{}, func(n *node[A], params params[scriptParams]) {
		n.setAct(func(_ A, c *Context) Status { return params.of(c).result(c.ticks) })
		// Scripts stand in for conditions too, so only one that runs counts as an action.
		n.acts = func(c *Context) bool { return params.of(c).result(c.ticks) == Running }
	})
}

func (p *scriptParams) result(tick uint32) Status {
	if p.Results == "" {
		return Failure
	}
	switch p.Results[tick%uint32(len(p.Results))] {
	case 'R', 'r':
		return Running
	case 'S', 's':
		return Success
	}
	return Failure
}
