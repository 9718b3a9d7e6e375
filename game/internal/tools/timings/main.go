// Timings runs the benchmarks that docs/performance.md asks for, prints their tables, and writes
// the tables into that page. Run it from the top of the repository, as make timings does.
//
// The page asks for a table with a comment of one line. The fields are those of [request]:
//
//	<!-- timings {package: ./levels, bench: Load, columns: {ns/tile: ns a tile}} -->
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"
)

type options struct {
	Page      string         `default:"docs/performance.md" type:"existingfile" help:"The page that asks for the tables."`
	Only      *regexp.Regexp `placeholder:"REGEXP" help:"Run only the requests whose line matches. The page stays as it is."`
	Benchtime string         `placeholder:"1x" help:"Run each benchmark once for this long, to try it. The page stays as it is."`
}

func main() {
	var o options
	command := kong.Parse(&o)
	command.FatalIfErrorf(o.run(runBenchmark))
}

// run writes nothing until every benchmark has run, so the page never mixes two machines.
func (o options) run(benchmark func(request) (output string, err error)) error {
	text, err := os.ReadFile(o.Page)
	if err != nil {
		return err
	}
	page, err := parsePage(string(text))
	if err != nil {
		return fmt.Errorf("%s:%w", o.Page, err)
	}

	files := map[string]string{}
	cpu := "unknown"
	for _, slot := range page.slots {
		if slot.Machine || o.Only != nil && !o.Only.MatchString(slot.line) {
			continue
		}
		r := slot.request
		if o.Benchtime != "" {
			r.Time = o.Benchtime
			r.Count = 1
		}
		fmt.Printf("%s\n\n", r.command())
		output, err := benchmark(r)
		if err != nil {
			return err
		}
		if name := cpuName(output); name != "" {
			cpu = name
		}
		rows := parseResults(output, r.UnitRows)
		slot.table, err = resultTable(r, rows)
		if err != nil {
			return fmt.Errorf("%s: %w\n%s", r.command(), err, output)
		}
		fmt.Println(slot.table)
		if r.Plot != "" {
			plot, err := growthPlot(rows)
			if err != nil {
				return fmt.Errorf("%s: %w", r.Plot, err)
			}
			files[filepath.Join(filepath.Dir(o.Page), r.Plot)] = plot
		}
	}

	machine := machineTable(cpu)
	fmt.Println(machine)
	if o.Only != nil || o.Benchtime != "" {
		return nil
	}
	for _, slot := range page.slots {
		if slot.Machine {
			slot.table = machine
		}
	}
	files[o.Page] = page.String()
	return writeFiles(files)
}

func writeFiles(files map[string]string) error {
	var names []string
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			return err
		}
		names = append(names, name)
	}
	fmt.Println("Wrote", strings.Join(names, " and "))
	return nil
}
