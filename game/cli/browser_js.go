package cli

import (
	"fmt"
	"io"
	"strconv"
	"syscall/js"

	"github.com/rimefall/rimefall/game"
)

// Run plays in the page, and returns the exit status. The page's address
// stands in for the command line: ?level=lab&seed=7.
func Run(_ []string, _, stderr io.Writer) int {
	query := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
	var o game.Options
	if level := query.Call("get", "level"); level.Truthy() {
		o.Level = level.String()
	}
	if seed := query.Call("get", "seed"); seed.Truthy() {
		if n, err := strconv.ParseUint(seed.String(), 10, 64); err == nil {
			o.Seed = &n
		} else {
			fmt.Fprintf(stderr, "rimefall: the seed %q is not a whole number of 0 or more, and is ignored\n", seed.String())
		}
	}
	if err := game.Run(o); err != nil {
		fmt.Fprintln(stderr, "rimefall:", err)
		return 1
	}
	return 0
}
