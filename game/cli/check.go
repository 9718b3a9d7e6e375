//go:build !js

package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/btcli"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/mod"
	"github.com/rimefall/rimefall/levels"
)

type checkCommand struct {
	Mod    string   `placeholder:"DIR|ZIP" help:"A mod to check, with all its maps. Any other files are checked as they play with it."`
	Strict bool     `help:"Make warnings fail too."`
	Trees  string   `placeholder:"DIR" help:"Tree files that replace or add to the built-in ones."`
	Files  []string `arg:"" optional:"" name:"file" help:"Mods, Tiled maps, tree files, folders of trees or the names of levels."`
}

// Validate is called by the parser of the command line.
func (k *checkCommand) Validate() error {
	if k.Mod == "" && len(k.Files) == 0 {
		return errors.New(`expected "<file> ..." or --mod`)
	}
	return nil
}

func (k *checkCommand) Run(tool treeTool) error {
	command := btcli.CheckCommand[*ai.Agent]{Strict: k.Strict, Trees: k.Trees, Files: k.Files}
	m, err := mod.Open(k.Mod)
	switch {
	case err != nil: // nothing else can be checked with it
		command.Files = []string{k.Mod}
	case k.Mod != "":
		command.Files = slices.Concat([]string{k.Mod}, k.Files)
		tool.Trees = m.Trees
	}
	tool.Warnings = func(tree *ai.Tree) treefile.Problems { return content.BriefTagWarnings(m.Rules, tree) }
	tool.CheckOther = func(name, treeFolder string) ([]btcli.Finding, bool) {
		switch {
		case name == k.Mod:
			return checkMod(m, err), true
		case isMod(name):
			return checkMod(mod.Open(name)), true
		}
		return checkLevel(content.Source{Mod: m, Level: name, Trees: treeFolder})
	}
	return command.Run(tool)
}

// isMod reports whether a name is that of a zip, of a mod's folder or of its mod.yaml.
func isMod(name string) bool {
	if strings.EqualFold(filepath.Base(name), "mod.yaml") {
		folder := filepath.Dir(name)
		_, noTables := os.Stat(filepath.Join(folder, "tables"))
		_, noMaps := os.Stat(filepath.Join(folder, "maps"))
		return noTables == nil || noMaps == nil // otherwise it is a tree of that name
	}
	return mod.IsZip(name) || mod.HasManifest(levels.Disk(), name)
}

func checkMod(m *mod.Mod, err error) []btcli.Finding {
	if err != nil && m.Problems == nil { // its files couldn't be read
		return []btcli.Finding{{Text: err.Error()}}
	}
	return convertFindings(content.CheckMod(m))
}

// checkLevel checks a map or a named level, with its trees. It leaves tree files and their folders alone.
func checkLevel(source content.Source) (findings []btcli.Finding, isLevel bool) {
	name := source.Level
	info, err := os.Stat(name)
	isFolder := err == nil && info.IsDir() && !slices.Contains(source.Mod.LevelNames(), name)
	if isFolder || treefile.IsFileName(name) && !levels.IsMap(levels.Disk(), name) {
		return nil, false
	}
	return convertFindings(content.Check(source)), true
}

func convertFindings(found []content.Finding) (findings []btcli.Finding) {
	for _, finding := range found {
		findings = append(findings, btcli.Finding(finding))
	}
	return findings
}
