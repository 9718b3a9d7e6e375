package world_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/rimefall/rimefall/game/world"
)

var plotFile = flag.String("plot", "", "where BenchmarkGrowth writes its plot, as SVG")

// BenchmarkGrowth is the tick of BenchmarkTick at more sizes.
func BenchmarkGrowth(b *testing.B) {
	var medians, slowest string
	for _, n := range []int{1000, 2000, 4000, 6000, 8000, 10000} {
		var median, p99 time.Duration
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			median, p99 = newCrowd(b, world.Config{Level: plaza(n, true), Script: world.Route}).measure(b)
		})
		medians += fmt.Sprintf("%d,%.1f ", plotX(n), plotY(1000*median.Seconds()))
		slowest += fmt.Sprintf("%d,%.1f ", plotX(n), plotY(1000*p99.Seconds()))
	}
	if *plotFile != "" {
		if err := os.WriteFile(*plotFile, []byte(plot(medians, slowest)), 0o600); err != nil {
			b.Fatal(err)
		}
	}
}

func plotX(enemies int) int    { return 60 + enemies*54/1000 }
func plotY(ms float64) float64 { return 310 - 9*ms }

func plot(medians, slowest string) string {
	var svg strings.Builder
	svg.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" font-family="sans-serif" font-size="13" fill="#c9d2e8">` +
		"\n" + `<rect width="640" height="360" fill="#12162a"/><text x="330" y="350" text-anchor="middle">enemies</text>` + "\n")
	for ms := 0.0; ms <= 30; ms += 5 {
		fmt.Fprintf(&svg, `<path d="M60 %vH600" stroke="#283149"/><text x="52" y="%v" text-anchor="end">%v ms</text>`+"\n", plotY(ms), plotY(ms)+4, ms)
	}
	for n := 0; n <= 10000; n += 2000 {
		fmt.Fprintf(&svg, `<text x="%d" y="330" text-anchor="middle">%d</text>`+"\n", plotX(n), n)
	}
	frame := fmt.Sprintf("60,%.1f 600,%.1[1]f", plotY(16.7))
	for i, line := range [][3]string{{frame, "#e8604c", "one frame"}, {slowest, "#ffd166", "99th percentile"}, {medians, "#7fe7ff", "median tick"}} {
		fmt.Fprintf(&svg, `<polyline points="%s" stroke="%s" stroke-width="2" fill="none"/><text x="%d" y="20" fill="%[2]s">%[4]s</text>`+"\n",
			line[0], line[1], 60+130*i, line[2])
	}
	return svg.String() + "</svg>\n"
}
