package mod

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"
)

// The limits on a mod's files.
const (
	maxZipSize      = 32 << 20
	maxUnpackedSize = 64 << 20
	maxFiles        = 2000 // folders count too
)

const manifestFile = "mod.yaml"

// ErrNotMod is wrapped by the error for a folder or a zip that has no mod.yaml.
var ErrNotMod = errors.New("it is no mod, since it has no " + manifestFile)

var (
	errZipTooLarge  = fmt.Errorf("the zip is larger than the limit of %d MiB", maxZipSize>>20)
	errTooLarge     = fmt.Errorf("its files are larger than the limit of %d MiB in all", maxUnpackedSize>>20)
	errTooManyFiles = fmt.Errorf("it has more than the limit of %d files and folders", maxFiles)
	errOutside      = errors.New("it lies outside the mod, and a mod may name only its own files")
)

// Files are a mod's files, in memory. Everything is read from them, so no path can lead to
// any other file. Paths match in any letter case, as they do where most mods are made.
type Files struct {
	byPath fstest.MapFS // in lower case
}

func newFiles() *Files { return &Files{fstest.MapFS{}} }

// Open implements fs.FS.
func (f *Files) Open(name string) (fs.File, error) {
	if !isInside(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errOutside}
	}
	return f.byPath.Open(strings.ToLower(name))
}

func isInside(name string) bool { return fs.ValidPath(name) && !strings.Contains(name, ":") }

func (f *Files) add(name string, data []byte) error {
	key := strings.ToLower(name)
	if f.byPath[key] != nil {
		return fmt.Errorf("it has %s twice, or in two letter cases", name)
	}
	f.byPath[key] = &fstest.MapFile{Data: data}
	return nil
}

// below lists the files in and below a folder.
func (f *Files) below(folder string) []string {
	isElsewhere := func(name string) bool { return !strings.HasPrefix(name, folder+"/") }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(f.byPath)), isElsewhere)
}

func (f *Files) data(name string) []byte { return f.byPath[name].Data }

// isLitter reports whether a file or folder is what a system or an editor leaves behind.
func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

// IsZip reports whether a file's name is that of a zip.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// isManifest also takes the names that editors give the file: mod.yml, and Notepad's mod.yaml.txt.
func isManifest(name string) bool {
	return strings.EqualFold(trimYAML(name), "mod") && trimYAML(name) != name
}

func trimYAML(name string) string {
	for _, extension := range []string{".yaml", ".yml", ".yaml.txt"} {
		if len(name) > len(extension) && strings.EqualFold(name[len(name)-len(extension):], extension) {
			return name[:len(name)-len(extension)]
		}
	}
	return name
}

// HasManifest reports whether a folder is a mod's.
func HasManifest(fsys fs.FS, folder string) bool { return manifestIn(fsys, folder) != "" }

// manifestIn returns the path of a folder's mod.yaml, or "".
func manifestIn(fsys fs.FS, folder string) string {
	if info, err := fs.Stat(fsys, folder); err != nil || !info.IsDir() { // opening a pipe would wait for ever
		return ""
	}
	entries, _ := fs.ReadDir(fsys, folder) // what can't be listed is no mod
	if i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return isManifest(e.Name()) && e.Type().IsRegular() }); i >= 0 {
		return path.Join(folder, entries[i].Name())
	}
	return ""
}

// readFolder copies a mod's folder into memory. It also returns the folders in it, itself as ".".
func readFolder(fsys fs.FS, root string) (files *Files, folders []string, err error) {
	folders = []string{"."}
	if !HasManifest(fsys, root) {
		return nil, folders, ErrNotMod
	}
	files = newFiles()
	room := int64(maxUnpackedSize)
	for i := 0; i < len(folders); i++ {
		entries, err := fs.ReadDir(fsys, path.Join(root, folders[i]))
		if err != nil {
			return nil, folders, err
		}
		for _, e := range entries {
			name := path.Join(folders[i], e.Name())
			switch {
			case isLitter(e.Name()), IsZip(name), path.Ext(name) == ".replay": // the last two are made of the mod
			case len(files.byPath)+len(folders) >= maxFiles:
				err = errTooManyFiles
			case e.IsDir():
				folders = append(folders, name)
			case !e.Type().IsRegular():
				err = fmt.Errorf("%s is a link or a device, and a mod holds only plain files", name)
			default:
				var data []byte
				var info fs.FileInfo
				info, err = e.Info()
				if err == nil {
					data, err = readAtMost(fsys, path.Join(root, name), info, room, errTooLarge)
				}
				room -= int64(len(data))
				err = errors.Join(err, files.add(name, data))
			}
			if err != nil {
				return nil, folders, err
			}
		}
	}
	return files, folders, nil
}

func readAtMost(fsys fs.FS, name string, info fs.FileInfo, limit int64, tooLarge error) ([]byte, error) {
	switch {
	case !info.Mode().IsRegular():
		return nil, errors.New("it is neither a folder nor a plain file")
	case info.Size() > limit:
		return nil, tooLarge
	}
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, limit))
}

// readZip unpacks a mod. Its mod.yaml may lie at the top of the zip, or in a folder.
func readZip(data []byte) (*Files, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // such paths are refused below, by name
		return nil, fmt.Errorf("it is neither a folder nor a whole zip: %w", err)
	}
	entries, err := zipEntries(archive)
	if err != nil {
		return nil, err
	}
	root, err := rootOf(entries)
	if err != nil {
		return nil, err
	}
	files := newFiles()
	for _, e := range entries {
		name, isInMod := strings.CutPrefix(e.Name, root)
		if !isInMod {
			continue
		}
		data, err := unpack(e)
		if err != nil {
			return nil, fmt.Errorf("%s can't be unpacked: %w", name, err)
		}
		if err := files.add(name, data); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// zipEntries returns the files of a zip with clean names, once their number and stated sizes are within the limits.
// The zip library refuses a file that is longer than it says.
func zipEntries(archive *zip.Reader) (entries []*zip.File, err error) {
	room := uint64(maxUnpackedSize)
	for _, e := range archive.File {
		name := strings.ReplaceAll(e.Name, `\`, "/") // as Windows PowerShell writes them
		isFolder := strings.HasSuffix(name, "/") || e.Mode().IsDir()
		e.Name = path.Clean(strings.ToValidUTF8(name, "_"))
		switch {
		case isFolder:
		case !isInside(e.Name):
			return nil, fmt.Errorf("%.200q: %w", name, errOutside)
		case slices.ContainsFunc(strings.Split(e.Name, "/"), isLitter):
		case !e.Mode().IsRegular():
			return nil, fmt.Errorf("%.200s is a link or a device, and a mod holds only plain files", e.Name)
		case e.Flags&1 != 0:
			return nil, errors.New("the zip has a password")
		case len(entries) == maxFiles:
			return nil, errTooManyFiles
		case e.UncompressedSize64 > room:
			return nil, errTooLarge
		default:
			room -= e.UncompressedSize64
			entries = append(entries, e)
		}
	}
	return entries, nil
}

// rootOf returns the outermost folder that has a mod.yaml, with its final slash.
func rootOf(entries []*zip.File) (string, error) {
	var roots []string
	for _, e := range entries {
		if folder, name := path.Split(e.Name); isManifest(name) {
			roots = append(roots, folder)
		}
	}
	if len(roots) == 0 {
		return "", ErrNotMod
	}
	slices.Sort(roots)
	if last := roots[len(roots)-1]; !strings.HasPrefix(last, roots[0]) {
		return "", fmt.Errorf("the zip holds two mods, %.100s and %.100s; give each its own", roots[0], last)
	}
	return roots[0], nil
}

func unpack(e *zip.File) ([]byte, error) {
	r, err := e.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(r)
}
