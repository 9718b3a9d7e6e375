//go:build !js

package btdebug

import (
	"context"
	"encoding/json"
	"io/fs"

	"github.com/rimefall/rimefall/ai/treefile"
)

// Serve serves the editor by itself, with no program to debug. BuiltIn, which may be nil, is
// the trees that the files of Dir may name or replace.
func (e *Editor) Serve(builtIn treefile.Set) (*Server, error) {
	session := editorSession{e, builtIn}
	return start(editorPage{Page()}, func(context.Context) (answerer, error) { return session, nil })
}

// editorPage is the page's files, with the editor as the index.
type editorPage struct{ files fs.FS }

func (p editorPage) Open(name string) (fs.File, error) {
	if name == "index.html" {
		name = "editor/standalone.html"
	}
	return p.files.Open(name)
}

type editorSession struct {
	editor  *Editor
	builtIn treefile.Set
}

func (s editorSession) answer(_ context.Context, message []byte) ([]byte, error) {
	var request struct {
		ID   int             `json:"id"`
		Edit json.RawMessage `json:"edit"`
	}
	var result any
	err := json.Unmarshal(message, &request)
	if err == nil {
		result, err = s.editor.Answer(s.builtIn, request.Edit)
	}
	if err != nil {
		return json.Marshal(map[string]any{"id": request.ID, "error": err.Error()})
	}
	return json.Marshal(map[string]any{"id": request.ID, "result": result})
}

func (editorSession) Close() {}
