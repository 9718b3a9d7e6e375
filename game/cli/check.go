//go:build !js

package cli

import "errors"

type checkCommand struct{}

func (checkCommand) Run(*console) error { return errors.New("check is not built yet") }
