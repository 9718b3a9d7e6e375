// Package save keeps the player's settings and progress from one start to the
// next. Whatever goes wrong with that, the game still plays and nothing is lost.
package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/lenient"
)

// version is that of both files. A new field needs a new version, so that
// older builds leave the file alone, and a new sample in testdata.
const version = 1

const (
	settingsFile = "settings.json"
	progressFile = "progress.json"
)

// Storage is a place for small named files.
type Storage interface {
	// Read returns fs.ErrNotExist for a file that was never written.
	Read(name string) ([]byte, error)
	// Write replaces the file wholly or not at all.
	Write(name string, data []byte) error
	Rename(from, to string) error
}

// Trouble is a kind of Problem.
type Trouble uint8

// The kinds of trouble.
const (
	Damaged     Trouble = iota // the file was set aside, and the defaults are in use
	Newer                      // a later version wrote it, so it is neither read nor written
	Unavailable                // it can't be read or written
)

// Problem is something about a file that the player should be told.
type Problem struct {
	Trouble Trouble
	File    string
	KeptAs  string // the new name of a damaged file
	Cause   error
}

// Store is the settings and the progress.
type Store struct {
	settings Settings
	progress progressDocument

	storage  Storage
	stored   map[string][]byte // each file that may be written, as it was last read or written
	problems []Problem
	warned   bool // that the storage is unavailable
}

type document interface{ check() error }

// Open reads what storage holds. It can't fail; see Problems.
func Open(storage Storage) *Store {
	s := &Store{storage: storage, stored: map[string][]byte{}}
	load(s, settingsFile, &s.settings, DefaultSettings)
	load(s, progressFile, &s.progress, newProgress)
	return s
}

var errNewer = errors.New("written by a newer version")

func load[T any, P interface {
	*T
	document
}](s *Store, name string, doc P, defaults func() T) {
	*doc = defaults()
	data, err := s.storage.Read(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		s.unavailable(name, err)
		return
	default:
		if err := decode(data, doc); err != nil {
			*doc = defaults()
			if !s.setAside(name, err) {
				return
			}
		}
	}
	s.stored[name] = encode(doc)
}

// setAside deals with a file that can't be used, and reports whether its name is free again.
func (s *Store) setAside(name string, cause error) bool {
	if errors.Is(cause, errNewer) {
		s.problems = append(s.problems, Problem{Trouble: Newer, File: name, Cause: cause})
		return false
	}
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", name, n)
		_, err := s.storage.Read(aside)
		if err == nil {
			continue
		}
		if errors.Is(err, fs.ErrNotExist) {
			err = s.storage.Rename(name, aside)
		}
		if err != nil {
			s.unavailable(name, fmt.Errorf("it is damaged (%w) and can't be set aside: %w", cause, err))
			return false
		}
		s.problems = append(s.problems, Problem{Trouble: Damaged, File: name, KeptAs: aside, Cause: cause})
		return true
	}
}

func (s *Store) unavailable(name string, cause error) {
	if !s.warned {
		s.warned = true
		s.problems = append(s.problems, Problem{Trouble: Unavailable, File: name, Cause: cause})
	}
}

func decode(data []byte, doc document) error {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return err
	}
	var head struct{ Version lenient.Int }
	if err := json.Unmarshal(data, &head); err != nil {
		var syntax *json.SyntaxError
		if errors.As(err, &syntax) {
			return fmt.Errorf("line %d: %w", 1+bytes.Count(data[:syntax.Offset], []byte("\n")), err)
		}
		return err
	}
	switch {
	case head.Version > version:
		return errNewer
	case head.Version != version:
		return errors.New("it has no valid version")
	}
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	if err := d.Decode(doc); err != nil {
		return err
	}
	return doc.check()
}

func encode(doc document) []byte {
	data, _ := json.MarshalIndent(doc, "", "  ") // plain data with finite numbers can't fail
	return append(data, '\n')
}

// Settings returns the settings, to be read only.
func (s *Store) Settings() Settings { return s.settings }

// Progress returns the progress, to be read only.
func (s *Store) Progress() campaign.Progress { return s.progress.Progress }

// ChangeSettings applies a change and stores it.
func (s *Store) ChangeSettings(change func(*Settings)) {
	change(&s.settings)
	s.write(settingsFile, &s.settings)
}

// ChangeProgress applies a change and stores it.
func (s *Store) ChangeProgress(change func(*campaign.Progress)) {
	change(&s.progress.Progress)
	s.write(progressFile, &s.progress)
}

func (s *Store) write(name string, doc document) {
	data := encode(doc)
	if stored, writable := s.stored[name]; !writable || bytes.Equal(data, stored) {
		return
	}
	if err := s.storage.Write(name, data); err != nil {
		s.unavailable(name, err)
		return
	}
	s.stored[name] = data
}

// Problems returns what has gone wrong since the last call.
func (s *Store) Problems() []Problem {
	problems := s.problems
	s.problems = nil
	return problems
}
