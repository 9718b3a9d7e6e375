//go:build !js

package cli

import "errors"

type treeCommand struct{}

func (treeCommand) Run(*console) error { return errors.New("tree is not built yet") }
