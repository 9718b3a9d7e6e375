package debugger

import (
	"io/fs"

	"github.com/rimefall/rimefall/ai/btdebug"
)

// Plugin returns the JavaScript and the style that Rimefall adds to the debugger's page.
func Plugin() fs.FS {
	files, _ := fs.Sub(embedded, "plugin") // fails only for a name that is no path
	return files
}

// Page returns the debugger's page with Rimefall's plug-in.
func Page() fs.FS { return btdebug.PageWith(Plugin()) }
