package btdebug

import (
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/ai/treefile"
)

// editableFile is a file that the editor can open: the one in Dir, or else the one that runs.
type editableFile struct {
	Key      string `json:"key"`
	Path     string `json:"path"`
	Revision string `json:"revision"`
	Running  string `json:"running,omitempty"` // the revision that the program has
	OnDisk   bool   `json:"onDisk,omitempty"`
	CanSave  bool   `json:"canSave,omitempty"`

	// These are left out if the page knows the revision. A file that can't be read has no Document.
	Document *treefile.Document `json:"document,omitempty"`
	Text     string             `json:"text,omitempty"`

	data []byte
	err  error
}

// editableFiles returns the files by their keys among the running ones.
func (e *Editor) editableFiles(running treefile.Set) map[string]*editableFile {
	files := map[string]*editableFile{}
	runningKeys := map[string]string{} // by the same in lower case
	for key := range running {
		file := running.File(key)
		canSave := e.Dir != "" && !treefile.IsFileName(key)
		files[key] = &editableFile{Key: key, Path: file.Path, Running: revisionOf(file.Data), CanSave: canSave, data: file.Data}
		runningKeys[strings.ToLower(key)] = key
	}
	if e.Dir == "" {
		return files
	}
	folder := treefile.Dir(os.DirFS(e.Dir), ".")
	for _, name := range folder.Names() {
		read, err := folder.File(name)
		file := &editableFile{Key: name, Path: name, OnDisk: true, CanSave: true, data: read.Data, err: err}
		if err == nil {
			file.Path = read.Path
		}
		for _, same := range []string{file.Path, name} {
			if key, ok := runningKeys[strings.ToLower(same)]; ok {
				file.Key = key
				file.Running = files[key].Running
			}
		}
		files[file.Key] = file
	}
	return files
}

func (e *Editor) listFiles(running treefile.Set, known map[string]string) []*editableFile {
	files := e.editableFiles(running)
	list := []*editableFile{}
	for _, key := range slices.Sorted(maps.Keys(files)) {
		file := files[key]
		file.Revision = revisionOf(file.data)
		if known[key] != file.Revision {
			file.Text = string(file.data)
			file.Document, _ = treefile.ReadDocument(treefile.File{Path: file.Path, Data: file.data}) // a check says why not
		}
		list = append(list, file)
	}
	return list
}
