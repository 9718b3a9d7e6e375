//go:build !js

// Package btcli is a command line for a program's own trees: check, show, trace,
// schema, nodes and edit. It needs only the program's registry:
//
//	func main() { btcli.Main(village.Registry()) }
//
// A program with a command line of its own can run each command by itself. Their
// fields are tagged for github.com/alecthomas/kong.
package btcli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

// A Tool is what the commands know of a program. Only its Registry is required.
type Tool[A any] struct {
	Registry *bt.Registry[A]
	// Name starts the tool's messages. By default it is the executable's.
	Name string
	// Trees are built into the program. Any file may name them as subtrees, and
	// show and trace take their names.
	Trees treefile.Library
	// Warnings is the program's own checks of a tree, for check and the editor.
	// [treefile.Locate] makes a Problem that points at a node's parameter.
	Warnings func(*bt.Tree[A]) treefile.Problems
	// CheckOther lets check take the program's other files, such as its levels. It is
	// asked first, with the value of --trees, and returns false for what isn't its own.
	CheckOther func(name, treeFolder string) ([]Finding, bool)
	// Results go to Stdout, and all else to Stderr. By default they are the process's.
	Stdout, Stderr io.Writer
}

// ErrReported is the error of a command that has already printed why it failed.
var ErrReported = errors.New("reported")

// Exit statuses.
const (
	exitFailed   = 1
	exitBadUsage = 2
)

type commands[A any] struct {
	Check  CheckCommand[A]  `cmd:"" help:"Validate tree files."`
	Show   ShowCommand[A]   `cmd:"" help:"Draw a tree, or write it as YAML or JSON."`
	Trace  TraceCommand[A]  `cmd:"" help:"Tick a tree of script leaves, and print what happened."`
	Edit   EditCommand[A]   `cmd:"" help:"Edit a folder of trees in the browser."`
	Nodes  NodesCommand[A]  `cmd:"" help:"Print the reference of all nodes and services, in Markdown."`
	Schema SchemaCommand[A] `cmd:"" help:"Print the JSON Schema of tree files, for editors."`
}

// Main carries out the process's command line for a registry, and exits.
func Main[A any](registry *bt.Registry[A]) {
	os.Exit(Tool[A]{Registry: registry}.Run(os.Args[1:]))
}

// Run carries out a command line, given without the program's name. It returns the exit
// status: 0 for success, 2 for a command line that can't be read, and 1 for any other failure.
func (t Tool[A]) Run(args []string) int {
	t = t.withDefaults()
	if len(args) == 0 {
		args = []string{"--help"}
	}
	answered := false // by --help
	parser := kong.Must(&commands[A]{}, kong.Name(t.Name), kong.Writers(t.Stdout, t.Stderr),
		kong.Description("Tools for this program's behavior trees."), kong.Exit(func(int) { answered = true }))
	command, err := parser.Parse(args)
	if answered {
		return 0
	}
	if err != nil {
		fmt.Fprintf(t.Stderr, "%s: %v\nRun \"%[1]s --help\" for the commands and their flags.\n", t.Name, err)
		return exitBadUsage
	}
	err = command.Run(t)
	if err == nil {
		return 0
	}
	if !errors.Is(err, ErrReported) {
		fmt.Fprintf(t.Stderr, "%s: %v\n", t.Name, err)
	}
	return exitFailed
}

func (t Tool[A]) withDefaults() Tool[A] {
	if t.Name == "" {
		t.Name = strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	}
	if t.Trees == nil {
		t.Trees = treefile.Files{}
	}
	if t.Warnings == nil {
		t.Warnings = func(*bt.Tree[A]) treefile.Problems { return nil }
	}
	if t.Stdout == nil {
		t.Stdout = os.Stdout
	}
	if t.Stderr == nil {
		t.Stderr = os.Stderr
	}
	return t
}
