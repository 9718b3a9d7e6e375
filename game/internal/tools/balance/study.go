package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/levels"
)

var styles = []bot.Style{bot.Reader, bot.Shooter}

// study plays runs and prints tables. It plays each setup once, however many tables use it.
// After its first error it neither plays nor prints.
type study struct {
	seeds  int
	levels []string
	chosen setup // by the flags

	played map[setup]results
	out    io.Writer
	err    error
}

func newStudy(seeds int, levels []string, out io.Writer) *study {
	return &study{seeds: seeds, levels: levels, played: map[setup]results{}, out: out}
}

// play returns the runs of a setup on some levels, pooled.
func (s *study) play(way setup, levels ...string) results {
	var pooled results
	for _, way.Level = range levels {
		if s.played[way] == nil && s.err == nil {
			s.played[way], s.err = way.play(s.seeds)
		}
		pooled = append(pooled, s.played[way]...)
	}
	return pooled
}

// laterLevels returns the study's levels without the campaign's first two, which teach.
func (s *study) laterLevels() []string { return without(s.levels, campaignLevels()[:2]...) }

// treeLevels returns the later levels without the last, whose boss has no plain tree.
func (s *study) treeLevels() []string {
	campaign := campaignLevels()
	return without(s.laterLevels(), campaign[len(campaign)-1])
}

func without(names []string, others ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

func campaignLevels() []string {
	var names []string
	for _, level := range levels.List() {
		if level.Campaign {
			names = append(names, level.Name)
		}
	}
	return names
}

func (s *study) printf(format string, args ...any) {
	if s.err == nil {
		_, s.err = fmt.Fprintf(s.out, format, args...)
	}
}

// printHeader starts a Markdown table whose columns after the first are aligned right.
func (s *study) printHeader(cells ...any) {
	s.printRow(cells...)
	s.printf("|---%s|\n", strings.Repeat("|--:", len(cells)-1))
}

func (s *study) printRow(cells ...any) {
	for _, cell := range cells {
		s.printf("| %v ", cell)
	}
	s.printf("|\n")
}

// formatDuration returns a dash for 0, which is the mean of no runs.
func formatDuration(seconds float64) string {
	if seconds == 0 {
		return "–"
	}
	return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60)
}

func formatShare(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
