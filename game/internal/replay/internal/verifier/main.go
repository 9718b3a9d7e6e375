// Verifier simulates the replay on its standard input again, and prints its last hash.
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
	w, err := r.Verify()
	if err != nil {
		return err
	}
	_, err = fmt.Printf("%016x\n", w.Hash())
	return err
}
