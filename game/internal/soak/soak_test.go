package soak

import (
	"flag"
	"fmt"
	"testing"
)

var (
	first  = flag.Uint64("first", 0, "the number of the first trial")
	trials = flag.Uint64("trials", 40, "how many trials")
)

// Noises keep calling a ram from a home that another has taken, so it pushes only in short tries.
func TestShortTriesAddUpToAJam(t *testing.T) {
	trial, err := NewTrial(6149)
	if err == nil {
		err = trial.Run(1800)
	}
	if err != nil {
		t.Error(err)
	}
}

// Forty trials put both players on every built-in level, and on ten random ones each.
func TestShortSoak(t *testing.T) {
	for n := *first; n < *first+*trials; n++ {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			t.Parallel()
			trial, err := NewTrial(n)
			if err == nil {
				err = trial.Run(3600)
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
}
