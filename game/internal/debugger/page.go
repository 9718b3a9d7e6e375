package debugger

import (
	"embed"
	"io/fs"
)

//go:embed page
var page embed.FS

// Page returns the files of the debugger's page, with index.html at the top.
func Page() fs.FS {
	files, _ := fs.Sub(page, "page") // fails only for a name that is no path
	return files
}
