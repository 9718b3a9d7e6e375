//go:build !js

package btcli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/rimefall/rimefall/ai/treefile"
)

// CheckCommand prints the errors and warnings of tree files, and a summary of each file.
// A file with required params passes by itself.
type CheckCommand[A any] struct {
	Strict bool     `help:"Make warnings fail too."`
	Trees  string   `placeholder:"DIR" help:"A folder of trees that the files may name as subtrees."`
	Files  []string `arg:"" name:"file" help:"Tree files, or folders of them."`
}

// A Finding is an error or a warning, as one line that begins with its file.
type Finding struct {
	Text    string
	Warning bool
}

// checked is the findings of one file, and of the files that it refers to.
type checked struct {
	name     string
	findings []Finding
}

// Run carries out the command.
func (c CheckCommand[A]) Run(t Tool[A]) error {
	t = t.withDefaults()
	named, err := t.namedTrees(c.Trees)
	if err != nil {
		return err
	}
	var outcome error
	for _, name := range c.Files {
		for _, file := range c.check(t, name, named) {
			errorCount, warningCount := t.report(file)
			if errorCount > 0 || c.Strict && warningCount > 0 {
				outcome = ErrReported
			}
		}
	}
	return outcome
}

func (c CheckCommand[A]) check(t Tool[A], name string, named treefile.Library) []checked {
	if name == "" {
		return []checked{{name, []Finding{{Text: "the file's name is empty"}}}}
	}
	if t.CheckOther != nil {
		if findings, ok := t.CheckOther(name, c.Trees); ok {
			return []checked{{name, findings}}
		}
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return t.checkFolder(name, named)
	}
	file, subtrees, err := readFile(filepath.ToSlash(name), named)
	if err != nil {
		return []checked{{name, errorFindings(err)}}
	}
	return []checked{{name, t.checkTree(file, subtrees)}}
}

// checkFolder checks each tree in and below a folder. Subtrees are named from that folder.
func (t Tool[A]) checkFolder(name string, named treefile.Library) (files []checked) {
	folder := treefile.Dir(disk{}, filepath.ToSlash(name))
	for _, tree := range folder.Names() {
		file, err := folder.File(tree)
		if err != nil {
			files = append(files, checked{filepath.Join(name, tree), errorFindings(err)})
		} else {
			files = append(files, checked{file.Path, t.checkTree(file, treefile.Layers(folder, named))})
		}
	}
	if files == nil {
		return []checked{{name, []Finding{{Text: name + ": the folder holds no .yaml, .yml or .json file"}}}}
	}
	return files
}

func (t Tool[A]) checkTree(file treefile.File, subtrees treefile.Library) (findings []Finding) {
	tree, _, err := treefile.Preview(t.Registry, file, subtrees)
	if err != nil {
		return errorFindings(err)
	}
	for _, warning := range slices.Concat(treefile.Warnings(tree), t.Warnings(tree)) {
		warning.Cause = "warning: " + warning.Cause
		finding := Finding{Text: warning.Error(), Warning: true}
		if !slices.Contains(findings, finding) {
			findings = append(findings, finding)
		}
	}
	return findings
}

func errorFindings(err error) (findings []Finding) {
	var problems treefile.Problems
	if !errors.As(err, &problems) {
		return []Finding{{Text: err.Error()}}
	}
	for _, p := range problems {
		findings = append(findings, Finding{Text: p.Error()})
	}
	return findings
}

func (t Tool[A]) report(file checked) (errorCount, warningCount int) {
	for _, finding := range file.findings {
		fmt.Fprintln(t.Stderr, finding.Text)
		if finding.Warning {
			warningCount++
		} else {
			errorCount++
		}
	}
	if len(file.findings) == 0 {
		fmt.Fprintf(t.Stdout, "%s: ok\n", file.name)
	} else {
		fmt.Fprintf(t.Stdout, "%s: %s, %s\n", file.name, countOf(errorCount, "error"), countOf(warningCount, "warning"))
	}
	return errorCount, warningCount
}

// countOf returns a number with its noun, such as "1 error" or "2 errors".
func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
