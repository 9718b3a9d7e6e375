//go:build !js

package cli

import "github.com/rimefall/rimefall/game"

type playCommand struct {
	modFlag
	Level  string `placeholder:"NAME|FILE" help:"Skip the menus and play a level by its name, or a Tiled map. A map reloads when it is saved."`
	Trees  string `placeholder:"DIR" help:"Tree files that replace or add to the built-in ones, by name. They reload when saved."`
	Seed   *seed  `placeholder:"N" help:"Decides all that is random. By default each game gets its own."`
	Record string `placeholder:"FILE" help:"Write the run as a replay. Retries and later levels go beside it, numbered from 2."`
	Debug  bool   `help:"Serve the debugger on loopback, and print its URL."`
}

func (p *playCommand) Run(*console) error {
	return game.Run(game.Options{Mod: p.Mod, Level: p.Level, Trees: p.Trees, Seed: (*uint64)(p.Seed), Record: p.Record, Debug: p.Debug})
}
