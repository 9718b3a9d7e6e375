package main

import (
	"errors"
	"fmt"
	"math"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// noFigure fills the cell of a case that doesn't report the column's unit.
const noFigure = "–"

// resultTable returns the Markdown table of a request. A column that stays empty is an error.
func resultTable(r request, rows []row) (string, error) {
	if len(rows) == 0 {
		return "", errors.New("no benchmark ran: it has another name now, or was skipped")
	}
	header := []string{"Case"}
	body := make([][]string, len(rows))
	for i, row := range rows {
		body[i] = []string{"`" + row.name + "`"}
	}
	addColumn := func(heading string, figure func(row) (float64, bool)) (filled bool) {
		header = append(header, heading)
		for i, row := range rows {
			cell := noFigure
			if value, ok := figure(row); ok {
				cell = formatFigure(value)
				filled = true
			}
			body[i] = append(body[i], cell)
		}
		return filled
	}

	for _, column := range r.Columns {
		unit := fmt.Sprint(column.Key)
		filled := addColumn(fmt.Sprint(column.Value), func(row row) (float64, bool) { return row.median(unit) })
		if !filled {
			return "", fmt.Errorf("no case reports the unit %q", unit)
		}
	}
	if r.Baseline != "" {
		filled := addColumn("× `"+r.Baseline+"`", func(row row) (float64, bool) { return ratio(row, rows, r.Baseline) })
		if !filled {
			return "", fmt.Errorf("no case is the baseline %q", r.Baseline)
		}
	}
	return markdownTable(header, body, "--:"), nil
}

// ratio divides a row's time by that of the row whose name differs only in starting with baseline.
func ratio(of row, rows []row, baseline string) (float64, bool) {
	parts := strings.Split(of.name, "/")
	parts[0] = baseline
	name := strings.Join(parts, "/")
	i := slices.IndexFunc(rows, func(r row) bool { return r.name == name })
	if i < 0 {
		return 0, false
	}
	time, _ := of.median("ns/op")
	baselineTime, ok := rows[i].median("ns/op")
	return time / baselineTime, ok
}

// formatFigure keeps three significant digits, or all of the whole part, with commas between thousands.
func formatFigure(value float64) string {
	decimals := 0
	if value != math.Trunc(value) {
		decimals = max(0, 2-int(math.Floor(math.Log10(math.Abs(value)))))
	}
	return message.NewPrinter(language.English).Sprintf("%."+strconv.Itoa(decimals)+"f", value)
}

func machineTable(cpu string) string {
	node := noFigure
	if version, err := exec.Command("node", "--version").Output(); err == nil {
		node = strings.TrimSpace(string(version))
	}
	header := []string{"CPU", "Cores", "System", "Go", "Node"}
	cells := []string{cpu, strconv.Itoa(runtime.GOMAXPROCS(0)), runtime.GOOS + "/" + runtime.GOARCH, runtime.Version(), node}
	return markdownTable(header, [][]string{cells}, "---")
}

// markdownTable aligns the first column left, and the others as alignment says.
func markdownTable(header []string, body [][]string, alignment string) string {
	line := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
	table := line(header) + "|---" + strings.Repeat("|"+alignment, len(header)-1) + "|\n"
	for _, cells := range body {
		table += line(cells)
	}
	return table
}
