package content

import (
	"errors"

	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// Finding is an error or a warning, as one line that begins with its file.
type Finding struct {
	Text    string
	Warning bool
}

// findings collects findings, each once: two trees may share a broken subtree.
type findings struct {
	list []Finding
	seen map[Finding]bool
}

func (f *findings) add(finding Finding) {
	if f.seen == nil {
		f.seen = map[Finding]bool{}
	}
	if !f.seen[finding] {
		f.seen[finding] = true
		f.list = append(f.list, finding)
	}
}

func (f *findings) addProblems(problems []levels.Problem) {
	for _, p := range problems {
		f.add(Finding{p.String(), p.Warning})
	}
}

func (f *findings) addErrors(errs ...error) {
	for _, err := range errs {
		if problems, ok := errors.AsType[treefile.Problems](err); ok {
			for _, p := range problems {
				f.add(Finding{Text: p.Error()})
			}
		} else if err != nil {
			f.add(Finding{Text: err.Error()})
		}
	}
}

// Check takes the steps of [Load], and returns all that they find. It goes on
// after an error where it can, and adds the slower warnings of [levels.Check].
func Check(s Source) []Finding {
	var f findings
	f.addLevel(newContent(s))
	return f.list
}

// CheckMod returns all that is wrong with a mod: with the files that it was loaded from, and with each of its maps.
func CheckMod(m *mod.Mod) []Finding {
	var f findings
	f.addProblems(m.Problems)
	for i, level := range m.Levels {
		if (i == 0 || !level.BuiltIn) && m.Rules != nil { // with any level come the warnings about its kinds
			f.addLevel(newContent(Source{Mod: m, Level: level.Name}))
		}
	}
	for i := range f.list {
		f.list[i].Text = m.Locate(f.list[i].Text)
	}
	return f.list
}

func (f *findings) addLevel(c *Content) {
	err := c.loadLevel(levels.Check)
	if refusal, ok := errors.AsType[*levels.Error](err); ok {
		f.addProblems(refusal.Problems)
		sources := levels.Bundle{}
		for _, file := range refusal.Trees {
			sources[file] = nil
		}
		f.addTrees(c.readTrees(refusal.Trees, sources), nil)
		return
	}
	if err != nil {
		f.addErrors(err)
		return
	}
	f.addProblems(c.Level.Warnings)
	trees := c.readTrees(c.rootTrees(), c.Level.Sources)
	f.addTrees(trees, c.Level)
	if len(trees.errors) == 0 && c.Mod.Err() == nil {
		c.Trees = trees.texts
		warnings, err := world.Check(c.Config(0))
		f.addProblems(warnings)
		f.addErrors(err)
	}
}

func (f *findings) addTrees(trees *treeReading, level *levels.Level) {
	f.addErrors(trees.errors...)
	f.addProblems(trees.warnings(level))
}
