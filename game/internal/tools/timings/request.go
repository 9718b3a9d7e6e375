package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
)

// request is what one comment in the page asks for.
type request struct {
	// Machine asks for the table that describes the computer, instead of a benchmark.
	Machine bool `yaml:"machine"`

	// Package is the benchmark's package, and Bench, Time and Count are go test's -bench, -benchtime and -count.
	Package string `yaml:"package"`
	Bench   string `yaml:"bench"`
	Time    string `yaml:"time"`
	Count   int    `yaml:"count"`
	// Wasm runs the benchmark as WebAssembly, under Node.
	Wasm bool `yaml:"wasm"`

	// Columns maps each unit to show, as the benchmark reports it, to its heading.
	// The units ms/op and µs/op are worked out from ns/op.
	Columns yaml.MapSlice `yaml:"columns"`
	// Baseline adds a column that divides the time of each row A/B by that of the row Baseline/B.
	Baseline string `yaml:"baseline"`
	// UnitRows is for a benchmark that times several cases in one loop, and reports them as UNIT/CASE.
	UnitRows bool `yaml:"unit_rows"`
	// Plot is a file, relative to the page, for a plot of the tick's time against the number of enemies.
	Plot string `yaml:"plot"`
}

func parseRequest(text string) (request, error) {
	var r request
	if err := yaml.UnmarshalWithOptions([]byte(text), &r, yaml.DisallowUnknownField()); err != nil {
		return r, err
	}
	if !r.Machine && (r.Package == "" || r.Bench == "" || len(r.Columns) == 0) {
		return r, errors.New("a request needs a package, a bench and columns")
	}
	return r, nil
}

// testArgs are the arguments of go test.
func (r request) testArgs() []string {
	return []string{
		r.Package, "-run", "NONE", "-bench", r.Bench,
		"-benchtime", cmp.Or(r.Time, "1s"), "-count", strconv.Itoa(max(r.Count, 1)),
	}
}

// command returns a line for a POSIX shell that runs the same benchmark.
func (r request) command() string {
	quoted := r
	quoted.Bench = "'" + r.Bench + "'"
	command := "go test " + strings.Join(quoted.testArgs(), " ")
	if r.Wasm {
		return "GOOS=js GOARCH=wasm " + command + ` -exec "$(go env GOROOT)/lib/wasm/go_js_wasm_exec"`
	}
	return command
}

// runBenchmark returns what go test prints.
func runBenchmark(r request) (string, error) {
	cmd := exec.Command("go", append([]string{"test"}, r.testArgs()...)...)
	if r.Wasm {
		goRoot, err := exec.Command("go", "env", "GOROOT").Output()
		if err != nil {
			return "", fmt.Errorf("go env GOROOT: %w", err)
		}
		runner := filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "go_js_wasm_exec")
		cmd.Args = append(cmd.Args, "-exec", `"`+runner+`"`)
		cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	}
	output, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", r.command(), err, output)
	}
	return string(output), checkOneBenchmark(string(output))
}
