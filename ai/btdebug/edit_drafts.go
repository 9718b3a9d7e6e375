package btdebug

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A browser stores drafts by the server's port, which is another on each start. So while
// there are unsaved drafts, this file in Dir holds them too.
const (
	draftsFileName = ".tree-drafts.json"
	draftsVersion  = 1
)

type draftsFile struct {
	Version int                        `json:"version"`
	Drafts  map[string]json.RawMessage `json:"drafts"` // by key; only the page knows what is in one
}

func (e *Editor) readDrafts() (map[string]json.RawMessage, error) {
	file := draftsFile{Drafts: map[string]json.RawMessage{}}
	if e.Dir == "" {
		return file.Drafts, nil
	}
	path := filepath.Join(e.Dir, draftsFileName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return file.Drafts, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err == nil && (file.Version != draftsVersion || file.Drafts == nil) {
		err = fmt.Errorf("it is not of version %d", draftsVersion)
	}
	if err != nil {
		return nil, fmt.Errorf("the drafts in %s can't be read, so no more are kept there: %w", path, err)
	}
	return file.Drafts, nil
}

// keepDraft stores a draft, or for null forgets it. The file goes with its last draft.
func (e *Editor) keepDraft(key string, draft json.RawMessage) error {
	if e.Dir == "" {
		return errors.New("the editor has no folder to keep drafts in")
	}
	savingMutex.Lock()
	defer savingMutex.Unlock()
	drafts, err := e.readDrafts()
	if err != nil {
		return err
	}
	drafts[key] = draft
	if len(draft) == 0 || string(draft) == "null" {
		delete(drafts, key)
	}
	path, err := pathInside(e.Dir, draftsFileName)
	if err != nil {
		return err
	}
	if len(drafts) == 0 {
		return removeIfThere(path)
	}
	data, err := json.Marshal(draftsFile{draftsVersion, drafts})
	if err != nil {
		return err
	}
	return replaceFile(path, data, func() error { return nil })
}

func removeIfThere(path string) error {
	err := os.Remove(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
