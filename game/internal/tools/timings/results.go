package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// row is one case of a benchmark.
type row struct {
	name    string
	samples map[string][]float64 // by unit, one for each run
}

// median returns the median of the runs in a unit, and whether the benchmark reported that unit.
func (r row) median(unit string) (float64, bool) {
	sorted := slices.Sorted(slices.Values(r.samples[unit]))
	n := len(sorted)
	if n == 0 {
		return 0, false
	}
	return (sorted[(n-1)/2] + sorted[n/2]) / 2, true
}

var (
	// resultLine captures a result's name, less the number of cores, and its pairs of value and unit.
	resultLine = regexp.MustCompile(`(?m)^Benchmark(\S+?)(?:-\d+)?[ \t]+\d+[ \t]+(.+)$`)
	cpuLine    = regexp.MustCompile(`(?m)^cpu: (.*\S)`)
)

// cpuName returns the processor that go test names, or "".
func cpuName(output string) string {
	match := cpuLine.FindStringSubmatch(output)
	if match == nil {
		return ""
	}
	return match[1]
}

// checkOneBenchmark refuses go test's output of several benchmarks, whose cases of the same name would be mixed.
func checkOneBenchmark(output string) error {
	var names []string
	for _, match := range resultLine.FindAllStringSubmatch(output, -1) {
		name, _, _ := strings.Cut(match[1], "/")
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) > 1 {
		return fmt.Errorf("bench matches more than one benchmark: %s", strings.Join(names, ", "))
	}
	return nil
}

// parseResults returns the cases in go test's output, in their order. For unitRows, see [request].
func parseResults(output string, unitRows bool) []row {
	var rows []row
	add := func(name, unit string, value float64) {
		i := slices.IndexFunc(rows, func(r row) bool { return r.name == name })
		if i < 0 {
			i = len(rows)
			rows = append(rows, row{name: name, samples: map[string][]float64{}})
		}
		rows[i].samples[unit] = append(rows[i].samples[unit], value)
	}
	for _, match := range resultLine.FindAllStringSubmatch(output, -1) {
		name := match[1]
		if _, subtest, found := strings.Cut(name, "/"); found {
			name = subtest
		}
		for pair := range slices.Chunk(strings.Fields(match[2]), 2) {
			value, err := strconv.ParseFloat(pair[0], 64)
			if err != nil || len(pair) < 2 {
				break
			}
			unit := pair[1]
			if unitRows {
				unit, caseName, _ := strings.Cut(unit, "/")
				if caseName != "op" {
					add(caseName, unit, value)
				}
				continue
			}
			add(name, unit, value)
			if unit == "ns/op" {
				add(name, "µs/op", value/1e3)
				add(name, "ms/op", value/1e6)
			}
		}
	}
	return rows
}
