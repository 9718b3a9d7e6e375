//go:build !js

package cli

import "errors"

type replayCommand struct{}

func (replayCommand) Run(*console) error { return errors.New("replay is not built yet") }
