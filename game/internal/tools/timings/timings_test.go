package main

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// outputs are what go test prints, by the request's bench.
var outputs = map[string]string{
	"Tick": `goos: linux
cpu: Test CPU @ 2GHz
BenchmarkTick/world/1000-2   	     300	   1000000 ns/op	      2210 B/enemy
BenchmarkTick/world/1000-2   	     300	   9000000 ns/op	      2210 B/enemy
BenchmarkTick/world/1000-2   	     300	   1250000 ns/op	      2210 B/enemy
BenchmarkTick/plain/1000-2   	     300	  20000000 ns/op
PASS
`,
	"Frame": `BenchmarkFrame-2   	 150	 30000000 ns/op	 8.000 ms/cleared	 22.25 ms/fight
--- BENCH: BenchmarkFrame-2
`,
	"Growth": `BenchmarkGrowth/5000    300   1 ns/op   5.0 median-ms   10 p99-ms
BenchmarkGrowth/10000   300   1 ns/op  10.0 median-ms   20 p99-ms
`,
}

func fakeBenchmark(r request) (string, error) {
	if r.Bench == "Broken" {
		return "", errors.New("the build failed")
	}
	return outputs[r.Bench], nil
}

const (
	tickRequest   = "<!-- timings {package: ./a, bench: Tick, columns: {ms/op: Mean, B/enemy: Bytes}, baseline: plain} -->\n"
	frameRequest  = "<!-- timings {package: ./a, bench: Frame, columns: {ms: Time}, unit_rows: true} -->\n"
	growthRequest = "<!-- timings {package: ./a, bench: Growth, columns: {median-ms: Median}, plot: growth.svg} -->\n"
	oldTable      = "\n| Old |\n|---|\n| 1 |\n"
)

func writePage(t *testing.T, text string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "page.md")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTablesAreReplacedOrAddedAndAllElseIsKept(t *testing.T) {
	page := writePage(t, "# Title\n\n"+tickRequest+oldTable+"\nText.\n"+oldTable+"\n"+frameRequest+"\nThe end.\n")
	want := "# Title\n\n" + tickRequest + "\n" +
		"| Case | Mean | Bytes | × `plain` |\n" +
		"|---|--:|--:|--:|\n" +
		"| `world/1000` | 1.25 | 2,210 | 0.0625 |\n" +
		"| `plain/1000` | 20 | – | 1 |\n" +
		"\nText.\n" + oldTable + "\n" + frameRequest + "\n" +
		"| Case | Time |\n" +
		"|---|--:|\n" +
		"| `cleared` | 8 |\n" +
		"| `fight` | 22.2 |\n" +
		"\nThe end.\n"
	for range 2 {
		if err := (options{Page: page}).run(fakeBenchmark); err != nil {
			t.Fatal(err)
		}
		if got := readFile(t, page); got != want {
			t.Fatalf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestThePageNamesTheCPUAndGetsItsPlot(t *testing.T) {
	page := writePage(t, "<!-- timings {machine: true} -->\n\n"+tickRequest+"\n"+growthRequest)
	if err := (options{Page: page}).run(fakeBenchmark); err != nil {
		t.Fatal(err)
	}
	if got := readFile(t, page); !strings.Contains(got, "| Test CPU @ 2GHz |") {
		t.Errorf("the CPU is missing from\n%s", got)
	}
	plot := readFile(t, filepath.Join(filepath.Dir(page), "growth.svg"))
	for _, points := range []string{"330.0,242.5 600.0,175.0", "330.0,175.0 600.0,40.0"} {
		if !strings.Contains(plot, points) {
			t.Errorf("%s is missing from\n%s", points, plot)
		}
	}
}

func TestATrialRunLeavesThePageAlone(t *testing.T) {
	for _, o := range []options{{Benchtime: "1x"}, {Only: regexp.MustCompile("Tick")}} {
		o.Page = writePage(t, tickRequest+oldTable)
		if err := o.run(fakeBenchmark); err != nil {
			t.Fatal(err)
		}
		if got := readFile(t, o.Page); got != tickRequest+oldTable {
			t.Errorf("%+v wrote\n%s", o, got)
		}
	}
}

func TestAMistakeIsNamedAndLeavesThePageAlone(t *testing.T) {
	for fields, want := range map[string]string{
		"bench: Tick, colums: {ms/op: Mean}":                    `unknown field "colums"`,
		"bench: Tick":                                           "page.md:7: a request needs",
		"bench: Gone, columns: {ms/op: Mean}":                   "no benchmark ran",
		"bench: Broken, columns: {ms/op: Mean}":                 "the build failed",
		"bench: Tick, columns: {B/agent: Bytes}":                `the unit "B/agent"`,
		"bench: Tick, columns: {ms/op: Mean}, baseline: floor":  `the baseline "floor"`,
		"bench: Tick, columns: {ms/op: Mean}, plot: growth.svg": "must be a number of enemies",
	} {
		text := tickRequest + oldTable + "\n<!-- timings {package: ./a, " + fields + "} -->\n"
		page := writePage(t, text)
		err := options{Page: page}.run(fakeBenchmark)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", fields, err, want)
		}
		if readFile(t, page) != text {
			t.Errorf("%s: the page changed", fields)
		}
	}
}

func TestEveryBenchmarkThatThePerformancePageNamesExists(t *testing.T) {
	const root = "../../../.."
	page, err := parsePage(readFile(t, root+"/docs/performance.md"))
	if err != nil || len(page.slots) == 0 {
		t.Fatal("found no request:", err)
	}
	for _, slot := range page.slots {
		if slot.Machine {
			continue
		}
		files, err := filepath.Glob(filepath.Join(root, slot.Package, "*_test.go"))
		if err != nil {
			t.Fatal(err)
		}
		name, _, _ := strings.Cut(strings.TrimPrefix(slot.Bench, "Benchmark"), "/")
		declares := func(file string) bool { return strings.Contains(readFile(t, file), "func Benchmark"+name+"(") }
		if !slices.ContainsFunc(files, declares) {
			t.Errorf("%s has no Benchmark%s", slot.Package, name)
		}
	}
}

func TestAPatternThatMatchesTwoBenchmarksIsRefused(t *testing.T) {
	const small = "BenchmarkReference/engine-2 10 22 ns/op\nBenchmarkReference/floor-2 10 9 ns/op\n"
	if err := checkOneBenchmark(small); err != nil {
		t.Error(err)
	}
	err := checkOneBenchmark(small + "BenchmarkLargeReference/engine-2 10 300 ns/op\n")
	if err == nil || !strings.HasSuffix(err.Error(), ": Reference, LargeReference") {
		t.Errorf("two benchmarks give %v", err)
	}
}
