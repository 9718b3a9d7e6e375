package ai_test

import (
	"testing"

	"github.com/rimefall/rimefall/entities"
)

func seconds(s float64) int { return entities.Ticks(s) }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func between[T int | float64](t *testing.T, what string, got, least, most T) {
	t.Helper()
	if got < least || got > most {
		t.Errorf("%s: got %v, want %v to %v", what, got, least, most)
	}
}
