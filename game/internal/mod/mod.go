// Package mod loads the game's content: tables, trees, sprites, maps and a campaign.
// The built-in content is one [Mod], and a user's folder or zip is another, laid over it.
package mod

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/levels"
)

// Mod is all that the game can be played with. It includes what it doesn't replace of the built-in content,
// and never changes: a reload makes a new one.
type Mod struct {
	Title, About string
	Ending       string   // what the player reads after its campaign; empty if that is the built-in one
	Campaign     []string // the names of its levels, in order
	Levels       []Level  // its own first

	Rules  *entities.Rules
	Tables map[string]string // for world.Config
	Trees  treefile.Library
	Look   *look.Look

	// Problems are its errors and warnings, with paths from the mod's folder. Those of its maps are found as each is loaded.
	Problems []levels.Problem

	Path    string   // as it was opened; empty for the built-in content
	Folders []string // on the computer, that it was read from; none for a zip

	files   *Files
	rows    map[string]*tableData
	located map[levels.Problem]bool // the problems that the simulation found
	pieces  []piece
}

// Level is a map that can be played by its name.
type Level struct {
	Name    string
	Path    string // in Files
	Files   fs.FS
	BuiltIn bool
}

// BuiltIn returns the game's own content, which a test shows to have no problem.
func BuiltIn() *Mod { return builtIn() }

var builtIn = sync.OnceValue(func() *Mod {
	m := &Mod{files: builtInFiles(), Look: look.BuiltIn()}
	for _, e := range levels.List() {
		m.Levels = append(m.Levels, Level{e.Name, e.Path, levels.Builtin(), true})
		if e.Campaign {
			m.Campaign = append(m.Campaign, e.Name)
		}
	}
	m.Trees = treefile.Dir(m.files, "trees")
	m.readTables(&Mod{})
	if err := m.Err(); err != nil {
		panic(err)
	}
	return m
})

// builtInFiles lays out the embedded tables and trees as a mod's are.
func builtInFiles() *Files {
	files := newFiles()
	tables := assets.Tables()
	tables[thoughtsTable] = assets.Thoughts()
	for folder, texts := range map[string]map[string]string{"tables": tables, "trees": assets.Trees()} {
		for name, text := range texts {
			_ = files.add(folder+"/"+name+".yaml", []byte(text)) // each name comes once
		}
	}
	return files
}

// Open reads a mod on the computer: a folder, its mod.yaml, or a zip. The empty path is the built-in content.
// Also with an error there is a Mod, which can't be played, but has the Problems and the Folders.
func Open(name string) (*Mod, error) {
	if name == "" {
		return BuiltIn(), nil
	}
	return OpenIn(levels.Disk(), path.Clean(filepath.ToSlash(name)))
}

// OpenIn is Open for a folder or a zip in some file system.
func OpenIn(fsys fs.FS, name string) (*Mod, error) {
	if isManifest(path.Base(name)) {
		name = path.Dir(name)
	}
	m := &Mod{Path: name}
	if err := m.readFiles(fsys); err != nil {
		if cause, ok := errors.AsType[*fs.PathError](err); ok && cause.Path == name {
			err = cause.Err
		}
		return m, fmt.Errorf("%s: %w", name, err)
	}
	m.load(BuiltIn())
	return m, m.Err()
}

func (m *Mod) readFiles(fsys fs.FS) error {
	info, err := fs.Stat(fsys, m.Path)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		data, err := readAtMost(fsys, m.Path, info, maxZipSize, errZipTooLarge)
		if err == nil {
			m.files, err = readZip(data)
		}
		return err
	}
	var folders []string
	m.files, folders, err = readFolder(fsys, m.Path)
	for _, folder := range folders {
		m.Folders = append(m.Folders, path.Join(m.Path, folder))
	}
	return err
}

// load reads the files, over a base. It goes on after a problem, to find them all.
func (m *Mod) load(base *Mod) {
	m.findMaps(base)
	if m.readManifest(base) {
		m.Trees = treefile.Layers(treefile.Dir(m.files, "trees"), base.Trees)
		m.readSprites()
		m.readTables(base)
		m.checkTrees()
		m.warnOfOthersWeapons()
		m.warnOfStrayFiles()
	}
	slices.SortStableFunc(m.Problems, func(a, b levels.Problem) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	m.Problems = slices.Compact(m.Problems)
}

func (m *Mod) readSprites() {
	files := map[string][]byte{}
	for _, name := range m.files.below("sprites") {
		files[name] = m.files.data(name)
	}
	var problems []levels.Problem
	m.Look, problems = look.Read(files)
	m.Problems = append(m.Problems, problems...)
}

// warnOfStrayFiles finds tables that lie beside mod.yaml, where nothing would read them.
func (m *Mod) warnOfStrayFiles() {
	for _, name := range slices.Sorted(maps.Keys(m.files.byPath)) {
		if trimYAML(name) != name && tableNamed(trimYAML(name)) != nil {
			m.warn(name, 1, "it is ignored here; move it into the folder tables")
		}
	}
}

// maxProblems bounds the time that a hopeless mod takes.
const maxProblems = 1000

func (m *Mod) report(p levels.Problem) {
	if len(m.Problems) == maxProblems {
		p = levels.Problem{File: p.File, Line: p.Line, Message: "there are too many problems; the rest are left out"}
	}
	if len(m.Problems) <= maxProblems {
		m.Problems = append(m.Problems, p)
	}
}

func (m *Mod) fail(file string, line int, format string, args ...any) {
	m.report(levels.Problem{File: file, Line: line, Message: fmt.Sprintf(format, args...)})
}

func (m *Mod) warn(file string, line int, format string, args ...any) {
	m.report(levels.Place{File: file, Line: line}.Warning(format, args...))
}

// Err returns a line for each problem that is not a warning, or nil.
func (m *Mod) Err() error {
	var errs []error
	for _, p := range m.Problems {
		if !p.Warning {
			errs = append(errs, errors.New(m.Locate(p.String())))
		}
	}
	return errors.Join(errs...)
}

// Warnings returns a line for each warning.
func (m *Mod) Warnings() (lines []string) {
	for _, p := range m.Problems {
		if p.Warning {
			lines = append(lines, m.Locate(p.String()))
		}
	}
	return lines
}

// Locate puts the mod's path before each line of a message that begins with one of its files.
func (m *Mod) Locate(message string) string {
	if m.IsBuiltIn() || m.files == nil {
		return message
	}
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		file, _, _ := strings.Cut(line, ":")
		if m.files.byPath[strings.ToLower(file)] != nil && m.Path != "." {
			lines[i] = m.Path + "/" + line
		}
	}
	return strings.Join(lines, "\n")
}

// IsBuiltIn reports whether it is the game's own content, with no user's over it.
func (m *Mod) IsBuiltIn() bool { return m.Path == "" }

// OwnKinds returns where each kind that the mod adds or replaces is written, in the order of the table.
func (m *Mod) OwnKinds() iter.Seq2[string, levels.Place] {
	return func(yield func(string, levels.Place) bool) {
		d := m.rows["enemies"]
		for _, r := range d.ownRows() {
			if m.IsBuiltIn() || !yield(r.name, levels.Place{File: d.file, Line: r.source.Line}) {
				return
			}
		}
	}
}

// TreeFolder returns the folder on the computer that its trees are saved in, or "" if it has none.
func (m *Mod) TreeFolder() string {
	if i := slices.IndexFunc(m.Folders, func(f string) bool { return strings.EqualFold(f, path.Join(m.Path, "trees")) }); i >= 0 {
		return m.Folders[i]
	}
	return ""
}

// Watched returns the paths on the computer at which a change calls for a reload.
func (m *Mod) Watched() []string {
	if m.IsBuiltIn() {
		return nil
	}
	return slices.Concat(m.Folders, []string{m.Path})
}

// Known returns the names that a map may use.
func (m *Mod) Known() levels.Known {
	return levels.Known{Kinds: m.rows["enemies"].names(), Cogs: m.rows["cogs"].names(), Trees: m.Trees.Names()}
}
