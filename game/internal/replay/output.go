package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Output is a file that a recording is written to. Every replay reaches the disk through one.
//
// Only a replay, an empty file or a device is ever written over. An old replay stays
// until the new one can be played: the new one begins in a temporary file, which is
// read back and then renamed.
type Output struct {
	file *os.File

	// removeOnClose is set while the file is one that Create made, and holds nothing of use.
	removeOnClose bool

	// These are set while file is the temporary one.
	oldReplay     string       // the path of the replay to replace
	beginning     bytes.Buffer // all that has been written
	beforeReplace func()       // optional
}

// Create opens path for a recording. Closing it without writing leaves everything as it was.
func Create(path string) (*Output, error) {
	o, err := create(path)
	if err != nil {
		return nil, fmt.Errorf("the recording can't be written: %w", err)
	}
	return o, nil
}

func create(path string) (*Output, error) {
	found, err := inspect(path)
	if err != nil {
		return nil, err
	}
	if found == foundReplay {
		return createReplacement(path)
	}
	_, err = os.Lstat(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	return &Output{file: file, removeOnClose: isNew}, nil
}

func createReplacement(path string) (*Output, error) {
	target, err := filepath.EvalSymlinks(path) // a link stays a link
	if err != nil {
		return nil, err
	}
	old, err := os.Stat(target)
	if err != nil {
		return nil, err
	}
	file, err := os.CreateTemp(filepath.Dir(target), ".replay-*.tmp")
	if err != nil {
		return nil, err
	}
	_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	return &Output{file: file, removeOnClose: true, oldReplay: target}, nil
}

// pathContent is what is at a path that a recording may be written to.
type pathContent int

const (
	foundNothing pathContent = iota // no file, or an empty one
	foundDevice                     // or a pipe
	foundReplay
)

// inspect returns what is at a path, or an error if that must not be written over.
func inspect(path string) (pathContent, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return foundNothing, nil
	case err != nil:
		return 0, err
	case info.IsDir():
		return 0, fmt.Errorf("%s is a folder", path)
	case !info.Mode().IsRegular():
		return foundDevice, nil
	case info.Size() == 0:
		return foundNothing, nil
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0) // for writing too, so that a read-only replay is refused
	if err != nil {
		return 0, err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, int64(len(signature))))
	if err != nil {
		return 0, err
	}
	if string(start) != signature {
		return 0, fmt.Errorf("%s is not a replay, so it is left as it is; choose another name", path)
	}
	return foundReplay, nil
}

// Write adds frames to the recording.
func (o *Output) Write(frames []byte) (int, error) {
	n, err := o.file.Write(frames)
	if err != nil {
		return n, err
	}
	if o.oldReplay == "" {
		o.removeOnClose = false
		return n, nil
	}
	o.beginning.Write(frames)
	_, err = Read(bytes.NewReader(o.beginning.Bytes()))
	switch {
	case errors.Is(err, errCutShort): // more is to come
		return n, nil
	case err != nil:
		return n, fmt.Errorf("%s is left as it is, since the new recording can't be played: %w", o.oldReplay, err)
	}
	return n, o.replace()
}

// replace puts the temporary file in the old replay's place, and goes on writing there.
func (o *Output) replace() error {
	// It is closed and opened again, because Windows can't rename an open file.
	if err := errors.Join(o.file.Sync(), o.file.Close()); err != nil {
		return err
	}
	if o.beforeReplace != nil {
		o.beforeReplace()
	}
	if err := os.Rename(o.file.Name(), o.oldReplay); err != nil {
		return err
	}
	file, err := os.OpenFile(o.oldReplay, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	*o = Output{file: file}
	return nil
}

// Close closes the file, and removes it if it was made for a recording that never began.
func (o *Output) Close() error {
	err := o.file.Close()
	if o.removeOnClose {
		return errors.Join(err, os.Remove(o.file.Name()))
	}
	return err
}
