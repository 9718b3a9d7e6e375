package btdebug

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
)

// MaxRequest is the size in bytes past which a transport refuses a page's message.
const MaxRequest = 4 << 20

//go:embed page
var embedded embed.FS

// Page returns the files of the debugger's page, with index.html at the top.
func Page() fs.FS {
	files, _ := fs.Sub(embedded, "page") // fails only for a name that is no path
	return files
}

const pluginFolder = "plugin"

// PageWith returns the page with a plug-in's files in its folder "plugin".
func PageWith(plugin fs.FS) fs.FS {
	if plugin == nil {
		return Page()
	}
	return pageWithPlugin{Page(), plugin}
}

type pageWithPlugin struct{ page, plugin fs.FS }

// locate returns the files that hold a name, and the name among them.
func (p pageWithPlugin) locate(name string) (fs.FS, string) {
	if name == pluginFolder {
		return p.plugin, "."
	}
	if inside, ok := strings.CutPrefix(name, pluginFolder+"/"); ok {
		return p.plugin, inside
	}
	return p.page, name
}

func (p pageWithPlugin) Open(name string) (fs.File, error) {
	files, name := p.locate(name)
	return files.Open(name)
}

func (p pageWithPlugin) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(p.locate(name))
	if err != nil || name != "." {
		return entries, err
	}
	info, err := fs.Stat(p.plugin, ".")
	if err != nil {
		return nil, err
	}
	entries = append(entries, pluginEntry{fs.FileInfoToDirEntry(info)})
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, nil
}

// pluginEntry is the top of a plug-in's files, under the name that it has in the page.
type pluginEntry struct{ fs.DirEntry }

func (pluginEntry) Name() string { return pluginFolder }
