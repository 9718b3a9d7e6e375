//go:build !js

package cli

import "errors"

type debugCommand struct{}

func (debugCommand) Run(*console) error { return errors.New("debug is not built yet") }
