package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// The edges of the plot's area, in pixels.
const (
	plotLeft   = 60
	plotRight  = 600
	plotTop    = 40
	plotBottom = 310
)

const frameMs = 1000.0 / 60

// curve is one line of the plot.
type curve struct {
	label, color string
	points       []point
}

type point struct{ enemies, ms float64 }

// growthPlot draws a tick's time against the number of enemies, as SVG. Each row is named by that number.
func growthPlot(rows []row) (string, error) {
	median := curve{label: "median tick", color: "#7fe7ff"}
	p99 := curve{label: "99th percentile", color: "#ffd166"}
	limit := point{ms: frameMs}
	for _, r := range rows {
		enemies, err := strconv.ParseFloat(r.name, 64)
		medianMs, hasMedian := r.median("median-ms")
		p99Ms, hasP99 := r.median("p99-ms")
		if err != nil || !hasMedian || !hasP99 {
			return "", fmt.Errorf("the case %q must be a number of enemies, and report median-ms and p99-ms", r.name)
		}
		median.points = append(median.points, point{enemies, medianMs})
		p99.points = append(p99.points, point{enemies, p99Ms})
		limit.enemies = max(limit.enemies, enemies)
		limit.ms = max(limit.ms, p99Ms)
	}
	frame := curve{label: "one frame", color: "#e8604c", points: []point{{0, frameMs}, {limit.enemies, frameMs}}}
	return drawPlot(limit, frame, p99, median), nil
}

// drawPlot draws curves on axes that reach from 0 to at least limit.
func drawPlot(limit point, curves ...curve) string {
	const divisions = 5
	msStep := math.Ceil(limit.ms / divisions)
	x := func(enemies float64) float64 { return plotLeft + (plotRight-plotLeft)*enemies/limit.enemies }
	y := func(ms float64) float64 { return plotBottom - (plotBottom-plotTop)*ms/(msStep*divisions) }

	var svg strings.Builder
	write := func(format string, args ...any) { fmt.Fprintf(&svg, format+"\n", args...) }
	write(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" font-size="13" fill="#c9d2e8">`)
	write(`<rect width="640" height="360" fill="#12162a"/>`)
	write(`<text x="330" y="350" text-anchor="middle">enemies</text>`)
	for i := range divisions + 1 {
		ms := msStep * float64(i)
		write(`<path d="M%d %.1fH%d" stroke="#283149"/>`, plotLeft, y(ms), plotRight)
		write(`<text x="%d" y="%.1f" text-anchor="end">%.0f ms</text>`, plotLeft-8, y(ms)+4, ms)
		enemies := limit.enemies * float64(i) / divisions
		write(`<text x="%.1f" y="%d" text-anchor="middle">%.0f</text>`, x(enemies), plotBottom+20, enemies)
	}
	for i, c := range curves {
		var points []string
		for _, p := range c.points {
			points = append(points, fmt.Sprintf("%.1f,%.1f", x(p.enemies), y(p.ms)))
		}
		write(`<polyline points="%s" stroke="%s" stroke-width="2" fill="none"/>`, strings.Join(points, " "), c.color)
		write(`<text x="%d" y="20" fill="%s">%s</text>`, plotLeft+130*i, c.color, c.label)
	}
	write(`</svg>`)
	return svg.String()
}
