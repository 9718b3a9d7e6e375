// Package testenv decides which tests run here.
//
// A test that needs something the computer lacks is skipped with the reason. Under CI=true it
// fails instead, so that CI never passes by skipping. Slow tests run only under CI=true or
// RIMEFALL_SLOW_TESTS=true, which make test-all sets.
package testenv

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"testing"
)

func inCI() bool {
	return os.Getenv("CI") == "true"
}

// SlowEnabled reports whether slow checks run. A test may use it to choose between few seeds and many.
func SlowEnabled() bool {
	return inCI() || os.Getenv("RIMEFALL_SLOW_TESTS") == "true"
}

// Slow skips the test unless slow checks run. The reason says what takes the time, as in "compiles for arm64".
func Slow(t testing.TB, reason string) {
	t.Helper()
	if !SlowEnabled() {
		t.Skipf("slow (%s): run make test-all", reason)
	}
}

// Need stops the test if err, from trying to get what it needs, isn't nil: with a skip, or in CI with a failure.
func Need(t testing.TB, what string, err error) {
	t.Helper()
	switch {
	case err == nil:
	case inCI():
		t.Fatalf("needs %s: %v", what, err)
	default:
		t.Skipf("needs %s: %v", what, err)
	}
}

// Program returns the path of a program on PATH. Without it, the test stops as in [Need].
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	Need(t, name, err)
	return path
}

// Browser returns the path of Chromium. Every test in a browser is slow.
func Browser(t testing.TB) string {
	t.Helper()
	Slow(t, "drives a browser")
	return Program(t, "chromium")
}

// Display stops the test, as in [Need], unless there is an X display on Linux.
func Display(t testing.TB) {
	t.Helper()
	if runtime.GOOS != "linux" || os.Getenv("DISPLAY") == "" {
		Need(t, "an X display on Linux", errors.New("there is none; make test uses Xvfb if it is installed"))
	}
}
