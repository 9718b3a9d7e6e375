package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesFile = "NOTICES.txt"

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.(md|txt))?$`)

// notices returns the licences of Go and of every module that a target's program links.
func (p Project) notices(t Target) ([]byte, error) {
	goRoot, err := p.goTool(t, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	linked, err := p.goTool(t, "list", "-deps", "-f", format, ".")
	if err != nil {
		return nil, err
	}
	// Homebrew and others move the licence out of Go's folder. Go's vendored packages have a copy of it.
	folders := map[string][]string{"Go": {goRoot, filepath.Join(goRoot, "src", "vendor", "golang.org", "x", "net")}}
	// Code that a module took from elsewhere has its licence in its own folder, so every
	// folder from a linked package up to the module's counts.
	for line := range strings.Lines(linked) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) == 3 {
			module := fields[0]
			root := fields[1]
			for dir := fields[2]; strings.HasPrefix(dir, root); dir = filepath.Dir(dir) {
				folders[module] = append(folders[module], dir)
			}
		}
	}

	out := bytes.NewBufferString("Rimefall is built with the software below, under these terms.\n")
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		dirs := slices.Compact(slices.Sorted(slices.Values(folders[module])))
		if err := copyLicences(out, module, dirs); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}

// copyLicences copies the licence files of a module's folders, of which the first is its root.
func copyLicences(out *bytes.Buffer, module string, dirs []string) error {
	before := out.Len()
	for _, dir := range dirs {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if !licenceName.MatchString(entry.Name()) {
				continue
			}
			path := filepath.Join(dir, entry.Name())
			text, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			pathInModule := filepath.ToSlash(path[len(dirs[0])+1:])
			fmt.Fprintf(out, "\n%s\n%s: %s\n\n%s", strings.Repeat("=", 78), module, pathInModule, text)
		}
	}
	if out.Len() == before {
		return fmt.Errorf("%s is linked, but has no licence file", module)
	}
	return nil
}
