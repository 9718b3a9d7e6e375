//go:build !js

package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/alecthomas/kong"

	"github.com/rimefall/rimefall/ai/btcli"
)

// commands is the command line. Each command is in the file of its name, and has
// a method Run that takes a *console or a treeTool.
type commands struct {
	Play   playCommand   `cmd:"" default:"withargs" help:"Open the game. This is the default."`
	Sim    simCommand    `cmd:"" help:"Run the simulation with no window, and print how it ended."`
	Levels levelsCommand `cmd:"" help:"List the levels."`
	Check  checkCommand  `cmd:"" help:"Validate mods, levels and tree files."`
	New    newCommand    `cmd:"" help:"Start something of your own."`
	Tree   treeCommand   `cmd:"" help:"Draw, trace and describe tree files."`
	Replay replayCommand `cmd:"" help:"Play or verify a recording."`
	Debug  debugCommand  `cmd:"" help:"Serve the debugger for a recording, a running game or the Lab."`

	Version kong.VersionFlag `help:"Print the version."`
}

// console is where a command writes: results to out, and everything else to err.
type console struct{ out, err io.Writer }

func (c *console) warn(warnings []string) {
	for _, w := range warnings {
		fmt.Fprintln(c.err, w)
	}
}

// errReported makes a command fail that has already printed why.
var errReported = btcli.ErrReported

// usageError is a mistake in the command line that only running the command can find.
type usageError struct{ error }

// Exit statuses.
const (
	exitFailed   = 1
	exitBadUsage = 2
)

// Run carries out a command line, given without the program's name, and returns the exit status.
func Run(args []string, stdout, stderr io.Writer) int {
	answered := false // by --help or --version
	parser := kong.Must(&commands{}, kong.Name("rimefall"), kong.Writers(stdout, stderr),
		kong.Description("A frost mage, a frozen foundry, and enemies whose minds you can read."),
		kong.Vars{"version": "rimefall " + version()}, kong.Exit(func(int) { answered = true }))
	command, err := parser.Parse(args)
	if answered {
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "rimefall: %v\nRun \"rimefall --help\" for the commands and their flags.\n", err)
		return exitBadUsage
	}
	c := &console{stdout, stderr}
	if err := command.Run(c, c.treeTool()); err != nil {
		if !errors.Is(err, errReported) {
			fmt.Fprintln(stderr, "rimefall:", err)
		}
		if errors.As(err, new(usageError)) {
			return exitBadUsage
		}
		return exitFailed
	}
	return 0
}
