//go:build !js

package cli

import (
	"fmt"

	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
)

type checkCommand struct {
	Strict bool     `help:"Make warnings fail too."`
	Trees  string   `placeholder:"DIR" help:"Tree files that replace or add to the built-in ones."`
	Files  []string `arg:"" name:"file" help:"Tiled maps, tree files or the names of built-in levels."`
}

func (k *checkCommand) Run(c *console) error {
	if err := content.CheckTreeFolder(k.Trees); err != nil {
		return err
	}
	var outcome error
	for _, name := range k.Files {
		errors, warnings := 0, 0
		for _, finding := range k.check(name) {
			fmt.Fprintln(c.err, finding.Text)
			if finding.Warning {
				warnings++
			} else {
				errors++
			}
		}
		if errors+warnings == 0 {
			fmt.Fprintf(c.out, "%s: ok\n", name)
		} else {
			fmt.Fprintf(c.out, "%s: %s, %s\n", name, countOf(errors, "error"), countOf(warnings, "warning"))
		}
		if errors > 0 || k.Strict && warnings > 0 {
			outcome = errReported
		}
	}
	return outcome
}

func (k *checkCommand) check(name string) []content.Finding {
	switch {
	case name == "": // which content would take for the first level
		return []content.Finding{{Text: "the file's name is empty"}}
	case treefile.IsFileName(name) && !levels.IsMap(levels.Disk(), name):
		return content.CheckTreeFile(name, k.Trees)
	}
	return content.Check(content.Source{Level: name, Trees: k.Trees})
}

// countOf returns a number with its noun, such as "1 error" or "2 errors".
func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
