// Package tiled reads the files of the Tiled map editor: maps, tilesets and templates, as XML or JSON.
//
// Both syntaxes are parsed into the same tree of elements, so each rule of the
// format is written once. The package knows nothing of the game. Distances are
// in the map's pixels unless they say otherwise.
package tiled

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
)

// The limits, which bound the time and memory that any file can cost.
const (
	MaxSide       = 1024     // tiles
	MaxObjects    = 50_000   // in a map
	MaxBytes      = 64 << 20 // of a file, and of a map's tile data once unpacked
	MaxImageSide  = 8192     // pixels
	maxElements   = 1_000_000
	maxLayers     = 10_000
	maxAttributes = 100
	maxText       = 1024   // bytes of a name or a value
	maxProblems   = 10_000 // of errors, and again of warnings
	maxPoints     = 1_000_000
	maxDepth      = 100
	maxPixels     = 1e9 // for any coordinate, so that sums of them stay finite
	maxID         = 2_000_000_000
)

// Place is where something was written. Line and Object are 0 where they don't apply.
type Place struct {
	File   string
	Line   int
	Object int
}

// Problem is something wrong in a file.
type Problem struct {
	Place
	Message string
	Warning bool
}

// Reader reads one map and the files that it refers to. It carries on past
// a problem wherever it can, so that one run finds them all.
type Reader struct {
	Problems []Problem
	Files    []string          // every file asked for, found or not
	Sources  map[string][]byte // the content of those that were valid
	Images   []*Image          // those that were found

	fsys      fs.FS
	reported  map[Problem]bool
	asked     map[string]bool
	tilesets  map[string]*Tileset
	templates map[string]*template
	images    map[string]*Image

	counts            fileCounts // of the file being parsed
	elements, points  int
	errors, warnings  int
	errorsAreWarnings bool
}

// NewReader returns a reader of the files in fsys.
func NewReader(fsys fs.FS) *Reader {
	return &Reader{
		Sources:   map[string][]byte{},
		fsys:      fsys,
		reported:  map[Problem]bool{},
		asked:     map[string]bool{},
		tilesets:  map[string]*Tileset{},
		templates: map[string]*template{},
		images:    map[string]*Image{},
	}
}

// Errorf records a problem that stops the map from being played.
func (r *Reader) Errorf(at Place, format string, args ...any) {
	r.report(Problem{at, fmt.Sprintf(format, args...), r.errorsAreWarnings})
}

// Warnf records a problem that the map can be played with.
func (r *Reader) Warnf(at Place, format string, args ...any) {
	r.report(Problem{at, fmt.Sprintf(format, args...), true})
}

// WithErrorsAsWarnings runs read, and records its errors as warnings.
func (r *Reader) WithErrorsAsWarnings(read func()) {
	r.errorsAreWarnings = true
	read()
	r.errorsAreWarnings = false
}

// report records a problem unless it is a repeat, as a template's is each time the template is used.
func (r *Reader) report(p Problem) {
	if r.reported[p] {
		return
	}
	count, noun := &r.errors, "errors"
	if p.Warning {
		count, noun = &r.warnings, "warnings"
	}
	*count++
	if *count == maxProblems+1 {
		p.Message = "there are more than 10,000 " + noun + "; the rest are left out"
	}
	if *count <= maxProblems+1 {
		r.reported[p] = true
		r.Problems = append(r.Problems, p)
	}
}

// TooManyWarnings reports whether further warnings will be left out, and so are not worth working out.
func (r *Reader) TooManyWarnings() bool { return r.warnings > maxProblems }

var errTooLarge = errors.New("the file is larger than the limit of 64 MiB")

// ReadFile returns a file's content. Its errors leave naming the file to the caller.
func (r *Reader) ReadFile(name string) ([]byte, error) {
	if data, ok := r.Sources[name]; ok {
		return data, nil
	}
	if !r.asked[name] {
		r.asked[name] = true
		r.Files = append(r.Files, name)
	}
	data, err := readRegular(r.fsys, name)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) {
		return nil, errors.New("no such file")
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, cause.Err
	}
	return data, err
}

func readRegular(fsys fs.FS, name string) ([]byte, error) {
	// Look before opening: opening a pipe would wait for ever.
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder, not a file")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() > MaxBytes:
		return nil, errTooLarge
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxBytes+1))
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	return data, err
}

// Resolve returns the path that ref means when it is written in the file named from.
func Resolve(from, ref string) string {
	ref = strings.ReplaceAll(ref, `\`, "/")
	if strings.HasPrefix(ref, "//") { // a Windows share
		return "/" + path.Clean(ref)
	}
	hasDrive := len(ref) > 2 && ref[1:3] == ":/"
	if hasDrive || path.IsAbs(ref) {
		return path.Clean(ref)
	}
	if strings.HasPrefix(from, "//") {
		return "/" + path.Join(path.Dir(from), ref)
	}
	return path.Join(path.Dir(from), ref)
}
