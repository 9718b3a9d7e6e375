package btdebug

import (
	"maps"
	"slices"

	"github.com/rimefall/rimefall/ai/treefile"
)

// draftCheck is the drafts as files, and what is wrong with any file once they are in place.
type draftCheck struct {
	Written  map[string]writtenDraft `json:"written"`
	Problems []editorProblem         `json:"problems"`
}

type writtenDraft struct {
	Text     string `json:"text"`
	Revision string `json:"revision"`
}

type editorProblem struct {
	Key     string `json:"key"`
	Line    int    `json:"line"`
	Way     []int  `json:"way"` // to the part of the file's document, as indexes from the root down
	Text    string `json:"text"`
	Warning bool   `json:"warning,omitempty"`
}

func (e *Editor) checkDrafts(running treefile.Set, drafts map[string]*treefile.Document) draftCheck {
	result := draftCheck{Written: map[string]writtenDraft{}, Problems: []editorProblem{}}
	files := treefile.Set{}
	unreadable := map[string]error{}
	for key, file := range e.editableFiles(running) {
		files[key] = string(file.data)
		unreadable[key] = file.err
	}
	for key, draft := range drafts {
		if draft == nil {
			continue
		}
		data, err := draft.Bytes()
		unreadable[key] = err
		if err == nil {
			files[key] = string(data)
			result.Written[key] = writtenDraft{string(data), revisionOf(data)}
		}
	}

	locator := newProblemLocator(files)
	for _, key := range slices.Sorted(maps.Keys(unreadable)) {
		if err := unreadable[key]; err != nil {
			result.Problems = append(result.Problems, editorProblem{Key: key, Line: 1, Text: err.Error()})
			continue
		}
		errs, warnings := e.check(files, key)
		result.Problems = append(result.Problems, locator.locateNew(errs, false)...)
		result.Problems = append(result.Problems, locator.locateNew(warnings, true)...)
	}
	return result
}

// problemLocator finds the parts that problems point at.
type problemLocator struct {
	files     treefile.Set
	keys      map[string]string             // by the path that a problem names
	documents map[string]*treefile.Document // by key, once needed; nil for bad YAML
	seen      map[treefile.Problem]bool     // several trees may share a subtree
}

func newProblemLocator(files treefile.Set) problemLocator {
	l := problemLocator{files, map[string]string{}, map[string]*treefile.Document{}, map[treefile.Problem]bool{}}
	for key := range files {
		l.keys[files.File(key).Path] = key
	}
	return l
}

func (l problemLocator) locateNew(problems treefile.Problems, areWarnings bool) (located []editorProblem) {
	for _, p := range problems {
		if l.seen[p] {
			continue
		}
		l.seen[p] = true
		key := l.keys[p.Path]
		if _, tried := l.documents[key]; !tried {
			l.documents[key], _ = treefile.ReadDocument(l.files.File(key))
		}
		problem := editorProblem{Key: key, Line: p.Line, Text: p.Message(), Warning: areWarnings}
		if document := l.documents[key]; document != nil {
			problem.Way = document.Find(p.Line, p.Column)
		}
		located = append(located, problem)
	}
	return located
}
