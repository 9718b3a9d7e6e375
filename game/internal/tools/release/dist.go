package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// A version becomes part of file names and of the linker's flags.
var validVersion = regexp.MustCompile(`^\w[\w.+-]*$`)

// Dist returns an archive for each target and one of the engine, and their checksums. It prints each archive's name to progress.
func (p Project) Dist(targets []Target, progress io.Writer) (Files, error) {
	if !validVersion.MatchString(p.Version) {
		return nil, fmt.Errorf("the version %q must be letters and digits, with any of . + - _ among them", p.Version)
	}
	archives := Files{}
	add := func(name string, data []byte) {
		archives[name] = File{Data: data}
		fmt.Fprintf(progress, "%s, %.1f MB\n", name, float64(len(data))/1e6)
	}
	for _, t := range targets {
		files, err := p.contents(t)
		if err != nil {
			return nil, err
		}
		name, data, err := archive(t, p.Version, files)
		if err != nil {
			return nil, err
		}
		add(name, data)
	}
	name, data, err := p.engineArchive()
	if err != nil {
		return nil, err
	}
	add(name, data)
	archives["SHA256SUMS"] = File{Data: checksums(archives)}
	return archives, nil
}

func (p Project) contents(t Target) (Files, error) {
	if t == browser {
		return p.Site()
	}
	program, err := p.compile(t)
	if err != nil {
		return nil, err
	}
	notices, err := p.notices(t)
	if err != nil {
		return nil, err
	}
	files := desktopFiles(t, p.Version, program, notices)
	return files, p.addManual(files)
}

// addManual adds the folder docs, which a modder works from, without its large films. Beside it go
// the built-in tables, trees and the list of sprites, which its pages for modders link to.
func (p Project) addManual(files Files) error {
	var err error
	for _, dir := range []string{"docs", "assets/tables", "assets/trees"} {
		err = errors.Join(err, files.add(dir+"/", os.DirFS(filepath.Join(p.Root, dir))))
	}
	for _, name := range []string{"assets/thoughts.yaml", "assets/sprites.go"} {
		data, readErr := os.ReadFile(filepath.Join(p.Root, name))
		files[name] = File{Data: data}
		err = errors.Join(err, readErr)
	}
	maps.DeleteFunc(files, func(name string, _ File) bool { return strings.HasSuffix(name, ".gif") })
	return err
}

// archive packs files as a target's users expect. The site is at the top of its
// archive, where hosts look for index.html, and the others are in a folder.
func archive(t Target, version string, files Files) (name string, data []byte, err error) {
	name = fmt.Sprintf("rimefall-%s-%s", version, t)
	if t != browser {
		files = files.inFolder(name)
	}
	if t.OS == "linux" {
		data, err = files.tarGz(time.Now())
		return name + ".tar.gz", data, err
	}
	data, err = files.zip(time.Now())
	return name + ".zip", data, err
}

// checksums lists files as sha256sum --check reads them.
func checksums(files Files) (list []byte) {
	for _, name := range files.names() {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(files[name].Data), name)
	}
	return list
}
