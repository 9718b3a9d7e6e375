package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// Files are a folder's contents, by their slash-separated paths.
type Files map[string]File

// File is the contents of one file.
type File struct {
	Data       []byte
	Executable bool
}

func (f Files) names() []string { return slices.Sorted(maps.Keys(f)) }

// add copies every file of a file system, with a prefix before its path.
func (f Files) add(prefix string, from fs.FS) error {
	return fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(from, name)
		f[prefix+name] = File{Data: data}
		return err
	})
}

// inFolder returns the same files, one folder down.
func (f Files) inFolder(folder string) Files {
	moved := Files{}
	for path, file := range f {
		moved[folder+"/"+path] = file
	}
	return moved
}

// Write saves the files in a folder, and leaves its other files alone.
func (f Files) Write(dir string) error {
	for name, file := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, file.Data, file.mode()); err != nil {
			return err
		}
	}
	return nil
}

func (f File) mode() fs.FileMode {
	if f.Executable {
		return 0o755
	}
	return 0o644
}

func (f Files) zip(made time.Time) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range f.names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: made}
		header.SetMode(f[name].mode())
		w, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(f[name].Data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func (f Files) tarGz(made time.Time) ([]byte, error) {
	var out bytes.Buffer
	packed := gzip.NewWriter(&out)
	archive := tar.NewWriter(packed)
	for _, name := range f.names() {
		file := f[name]
		header := &tar.Header{Name: name, Size: int64(len(file.Data)), Mode: int64(file.mode()), ModTime: made}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(file.Data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), packed.Close())
	return out.Bytes(), err
}
