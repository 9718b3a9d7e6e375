//go:build !js

package cli

import "errors"

type playCommand struct{}

func (playCommand) Run(*console) error { return errors.New("play is not built yet") }
