//go:build !js

package cli

import (
	"os"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/btcli"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/levels"
)

type checkCommand struct {
	Strict bool     `help:"Make warnings fail too."`
	Trees  string   `placeholder:"DIR" help:"Tree files that replace or add to the built-in ones."`
	Files  []string `arg:"" name:"file" help:"Tiled maps, tree files, folders of trees or the names of built-in levels."`
}

func (k *checkCommand) Run(tool treeTool) error {
	tool.Warnings = content.BriefTagWarnings
	tool.CheckOther = checkLevel
	return btcli.CheckCommand[*ai.Agent](*k).Run(tool)
}

// checkLevel checks a map or a built-in level, with its trees. It leaves tree files and their folders alone.
func checkLevel(name, treeFolder string) (findings []btcli.Finding, isLevel bool) {
	info, err := os.Stat(name)
	isBuiltIn := slices.ContainsFunc(levels.List(), func(e levels.Entry) bool { return e.Name == name })
	isFolder := err == nil && info.IsDir() && !isBuiltIn
	if isFolder || treefile.IsFileName(name) && !levels.IsMap(levels.Disk(), name) {
		return nil, false
	}
	for _, finding := range content.Check(content.Source{Level: name, Trees: treeFolder}) {
		findings = append(findings, btcli.Finding(finding))
	}
	return findings, true
}
