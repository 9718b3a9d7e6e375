package btdebug

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

// An Editor answers the page's tree editor. It reads, checks and saves files, and never
// touches an agent. Any number of goroutines may use it.
type Editor struct {
	// Dir is a folder of trees, or "". The page edits its files in place of the running
	// trees of the same names, and can save to it. Set it before a page opens.
	Dir string

	types []bt.Type
	keys  []bt.KeyInfo
	check func(files treefile.Set, key string) (errs, warnings treefile.Problems)
}

// NewEditor returns an Editor for a registry's trees. Beside [treefile.Warnings], it shows
// the warnings of the program's own checks.
func NewEditor[A any](registry *bt.Registry[A], ownChecks ...func(*bt.Tree[A]) treefile.Problems) *Editor {
	check := func(files treefile.Set, key string) (errs, warnings treefile.Problems) {
		tree, _, err := treefile.Preview(registry, files.File(key), files.Library(key))
		if errors.As(err, &errs) {
			return errs, nil
		}
		warnings = treefile.Warnings(tree)
		for _, own := range ownChecks {
			warnings = slices.Concat(warnings, own(tree))
		}
		return nil, warnings
	}
	return &Editor{types: registry.Types(), keys: registry.Keys(), check: check}
}

// editRequest is what the page's editor asks. Do says which of the other fields count.
type editRequest struct {
	Do        string                        `json:"do"`
	Known     map[string]string             `json:"known"`     // files: the revisions that the page has, by key
	Documents map[string]*treefile.Document `json:"documents"` // check: the drafts, by key
	Text      string                        `json:"text"`      // read
	Document  treefile.Document             `json:"document"`  // write and save
	Key       string                        `json:"key"`       // save and keepDraft
	Replaces  string                        `json:"replaces"`  // save: the revision on disk, or "" for none
	Draft     json.RawMessage               `json:"draft"`     // keepDraft; null forgets it
}

// editorSetup is what the page needs once.
type editorSetup struct {
	Types  []bt.Type                  `json:"types"`
	Keys   []bt.KeyInfo               `json:"keys,omitempty"`
	Dir    string                     `json:"dir"`
	Drafts map[string]json.RawMessage `json:"drafts,omitempty"`
	// DraftsProblem says why the drafts of an earlier session can't be read.
	DraftsProblem string `json:"draftsProblem,omitempty"`
}

// Answer answers one request of the page's editor. Running is the tree files that the program runs now.
func (e *Editor) Answer(running treefile.Set, request json.RawMessage) (any, error) {
	var r editRequest
	if err := json.Unmarshal(request, &r); err != nil {
		return nil, fmt.Errorf("the editor's request can't be read: %w", err)
	}
	switch r.Do {
	case "setup":
		setup := editorSetup{Types: e.types, Keys: e.keys, Dir: e.Dir}
		drafts, err := e.readDrafts()
		setup.Drafts = drafts
		if err != nil {
			setup.DraftsProblem = err.Error()
		}
		return setup, nil
	case "files":
		return e.listFiles(running, r.Known), nil
	case "check":
		return e.checkDrafts(running, r.Documents), nil
	case "read":
		return treefile.ReadDocument(treefile.File{Path: "clipboard", Data: []byte(r.Text)})
	case "write":
		text, err := r.Document.Bytes()
		return string(text), err
	case "save":
		return e.save(r.Key, &r.Document, r.Replaces)
	case "keepDraft":
		return nil, e.keepDraft(r.Key, r.Draft)
	}
	return nil, fmt.Errorf("the editor has no request %.40q", r.Do)
}

// revisionOf names one text of a file.
func revisionOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}
