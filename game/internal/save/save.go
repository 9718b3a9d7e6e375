// Package save keeps the player's settings and progress from one start to the
// next. Whatever goes wrong with that, the game still plays and nothing is lost.
//
// There is no call to save. A change is a function, which is applied to what is
// stored at that moment and written at once. So no screen or way out of the game
// has anything to remember, and two windows or tabs never undo each other.
package save

import "github.com/rimefall/rimefall/game/internal/campaign"

// The versions of the files. A new field needs a new version, so that
// older builds leave the file alone, and a new sample in testdata.
const (
	settingsVersion = 2
	progressVersion = 1
)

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
	// Lock keeps other windows from changing any file until unlock is called.
	Lock() (unlock func(), err error)
}

// Store is the settings and the progress.
type Store struct {
	settings file[Settings]
	progress file[progressDocument]
	problems problems
	storage  Storage
}

// Open reads what storage holds. The progress may name only what is known. Open can't fail; see Problems.
func Open(storage Storage, known campaign.Known) *Store {
	s := &Store{storage: storage}
	s.settings = newFile(settingsFile, settingsVersion, DefaultSettings, (*Settings).check, storage, &s.problems)
	s.UseProgress("", known)
	return s
}

// UseProgress changes to the progress of the mod with an id, which has a file of its own. The built-in campaign's id is empty.
func (s *Store) UseProgress(modID string, known campaign.Known) {
	name := progressFile
	if modID != "" {
		name = "progress-" + modID + ".json"
	}
	check := func(p *progressDocument) error { return p.check(known) }
	if name != s.progress.name {
		s.progress = newFile(name, progressVersion, newProgress, check, s.storage, &s.problems)
	} else { // the mod was edited; changes that couldn't be stored stay
		s.progress.check = check
		s.progress.value.Repair(known)
	}
	s.Refresh()
}

// Settings returns the settings as they were last read or changed. They are not to be modified.
func (s *Store) Settings() Settings { return s.settings.value }

// Progress returns the progress as it was last read or changed. It is not to be modified.
func (s *Store) Progress() campaign.Progress { return s.progress.value.Progress }

// Refresh takes in what other windows have stored.
func (s *Store) Refresh() {
	s.ChangeSettings(func(*Settings) {})
	s.ChangeProgress(func(*campaign.Progress) {})
}

// ChangeSettings calls change once, with the settings that are stored now, and stores the result.
func (s *Store) ChangeSettings(change func(*Settings)) { s.settings.change(change) }

// ChangeProgress calls change once, with the progress that is stored now, and stores the result.
func (s *Store) ChangeProgress(change func(*campaign.Progress)) {
	s.progress.change(func(p *progressDocument) { change(&p.Progress) })
}

// Problems returns what has gone wrong since the last call.
func (s *Store) Problems() []Problem {
	untold := s.problems.untold
	s.problems.untold = nil
	return untold
}
