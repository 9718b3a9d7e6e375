// Verifier simulates the replay on its standard input again, with 1, 2 and 8 workers, and prints its last hash.
//
// It is "rimefall replay --verify" without Ebitengine, so it is quick to build
// for other CPUs, and runs under Node, where the game has no command line.
package main

import (
	"fmt"
	"os"

	"github.com/rimefall/rimefall/game/internal/replay"
)

func main() {
	if err := verify(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func verify() error {
	r, err := replay.Read(os.Stdin)
	if err != nil {
		return err
	}
	var hash uint64
	for _, r.Config.Workers = range []int{1, 2, 8} {
		w, err := r.Verify()
		if err != nil {
			return fmt.Errorf("with %d workers: %w", r.Config.Workers, err)
		}
		hash = w.Hash()
	}
	_, err = fmt.Printf("%016x\n", hash)
	return err
}
