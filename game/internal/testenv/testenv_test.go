package testenv_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/testenv"
)

// recorder notes how a helper ended a test.
type recorder struct {
	testing.TB
	outcome string
}

func (r *recorder) Skipf(format string, args ...any) {
	r.outcome = "skip: " + fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func (r *recorder) Fatalf(format string, args ...any) {
	r.outcome = "fail: " + fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func outcome(t *testing.T, helper func(testing.TB)) string {
	r := &recorder{TB: t, outcome: "run"}
	done := make(chan struct{})
	go func() {
		defer close(done)
		helper(r)
	}()
	<-done
	return r.outcome
}

func TestWhatIsMissingSkipsATestButFailsItInCI(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("DISPLAY", "")
	helpers := map[string]func(testing.TB){
		"slow":    func(t testing.TB) { testenv.Slow(t, "many seeds") },
		"present": func(t testing.TB) { testenv.Need(t, "sound", nil) },
		"absent":  func(t testing.TB) { testenv.Need(t, "sound", errors.New("no device")) },
		"program": func(t testing.TB) { testenv.Program(t, "qemu") },
		"browser": func(t testing.TB) { testenv.Browser(t) },
		"display": testenv.Display,
	}
	for _, c := range []struct{ helper, ci, slow, want string }{
		{"slow", "", "", "skip: slow (many seeds)"},
		{"slow", "false", "", "skip: slow (many seeds)"},
		{"slow", "", "true", "run"},
		{"slow", "true", "", "run"},
		{"present", "true", "", "run"},
		{"absent", "", "true", "skip: needs sound: no device"},
		{"absent", "true", "", "fail: needs sound: no device"},
		{"program", "", "", "skip: needs qemu"},
		{"program", "true", "", "fail: needs qemu"},
		{"browser", "", "", "skip: slow"},
		{"browser", "", "true", "skip: needs chromium"},
		{"browser", "true", "", "fail: needs chromium"},
		{"display", "", "", "skip: needs an X display"},
		{"display", "true", "", "fail: needs an X display"},
	} {
		t.Setenv("CI", c.ci)
		t.Setenv("RIMEFALL_SLOW_TESTS", c.slow)
		got := outcome(t, helpers[c.helper])
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
