//go:build !js

package treewatch

import (
	"os"
	"path/filepath"
)

// plan says which folders to watch for some names, as the disk is now, and which names an event concerns.
// Its keys are absolute paths with no links in them, which is how events name files.
type plan struct {
	folders map[string]bool
	targets map[string][]string // the names that stand for a path
	below   map[string][]string // the names that come and go with a folder
}

func makePlan(names []string) plan {
	p := plan{folders: map[string]bool{}, targets: map[string][]string{}, below: map[string][]string{}}
	for _, name := range names {
		for _, target := range locate(name) {
			p.targets[target] = append(p.targets[target], name)
			if isFolder(target) {
				p.folders[target] = true
			}
			// Watch the target's folder or, while that is missing, the nearest one above it.
			for folder := filepath.Dir(target); ; folder = filepath.Dir(folder) {
				p.below[folder] = append(p.below[folder], name)
				if isFolder(folder) || folder == filepath.Dir(folder) {
					p.folders[folder] = true
					break
				}
			}
		}
	}
	return p
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// locate returns where a name's events will come from: its place in its real
// folder and, if it is a link, what it points at.
func locate(name string) []string {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return nil
	}
	place := inRealFolder(absolute)
	if target, err := filepath.EvalSymlinks(place); err == nil && target != place {
		return []string{place, target}
	}
	if target, err := os.Readlink(place); err == nil { // it points at something that is missing for now
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(place), target)
		}
		return []string{place, inRealFolder(target)}
	}
	return []string{place}
}

// inRealFolder follows the links among an absolute path's folders, as far as those exist.
func inRealFolder(path string) string {
	folder := filepath.Dir(path)
	if folder == path {
		return path
	}
	resolved, err := filepath.EvalSymlinks(folder)
	if err != nil {
		resolved = inRealFolder(folder)
	}
	return filepath.Join(resolved, filepath.Base(path))
}
