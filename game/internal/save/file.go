package save

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"github.com/rimefall/rimefall/game/internal/lenient"
)

// file is one stored document, and its value in memory.
type file[T any] struct {
	name     string
	version  lenient.Int // the newest that can be read
	defaults func() T
	check    func(*T) error // may repair the value, and then returns a repairedError
	storage  Storage
	problems *problems

	value T
	// stored is the file as it was last read or written. While that is still what the
	// storage has, the value stands, with any changes that couldn't be written.
	stored   []byte
	unsaved  bool // the value has to be written
	readOnly bool // what is stored must not be written over
}

func newFile[T any](
	name string, version lenient.Int, defaults func() T, check func(*T) error, storage Storage, p *problems,
) file[T] {
	return file[T]{
		name: name, version: version, defaults: defaults, check: check, storage: storage, problems: p, value: defaults(),
	}
}

// change reads, changes and writes the file. If the storage fails, the change still holds in memory.
func (f *file[T]) change(apply func(*T)) {
	// Storage that can't be locked, such as a read-only folder or some network
	// drives, is used all the same. Reading or writing reports what is wrong with it.
	if unlock, err := f.storage.Lock(); err == nil {
		defer unlock()
	}
	err := f.read()
	before := encode(f.value)
	apply(&f.value)
	after := encode(f.value)
	if !bytes.Equal(before, after) {
		f.unsaved = true
	}
	if err == nil && f.unsaved && !f.readOnly {
		err = f.write(after)
	}
	if err != nil {
		f.problems.unavailable(f.name, err)
	}
}

func (f *file[T]) write(data []byte) error {
	if err := f.storage.Write(f.name, data); err != nil {
		return err
	}
	f.stored = data
	f.unsaved = false
	return nil
}

// read brings the value up to date with the storage.
func (f *file[T]) read() error {
	data, err := f.storage.Read(f.name)
	if errors.Is(err, fs.ErrNotExist) {
		f.stored = nil
		f.readOnly = false
		return nil
	}
	if err != nil || f.stored != nil && bytes.Equal(data, f.stored) {
		return err
	}
	f.stored = data
	f.readOnly = false

	value := f.defaults()
	err = decode(data, f.version, &value)
	if err == nil {
		err = f.check(&value)
	}
	switch {
	case err == nil:
		f.value = value
		f.unsaved = false
		return nil
	case errors.Is(err, errNewer):
		f.readOnly = true
		f.problems.add(Problem{Trouble: Newer, File: f.name, Cause: err})
		return nil
	case errors.As(err, new(repairedError)):
		f.value = value
		return f.keepCopy(Repaired, err)
	}
	return f.keepCopy(Damaged, err)
}

// keepCopy copies the stored file to the first free name, so that the value can take its place.
func (f *file[T]) keepCopy(trouble Trouble, cause error) error {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s.damaged-%d", f.name, n)
		_, err := f.storage.Read(name)
		if err == nil {
			continue
		}
		if errors.Is(err, fs.ErrNotExist) {
			err = f.storage.Write(name, f.stored)
		}
		if err != nil {
			f.readOnly = true
			return fmt.Errorf("%s is damaged (%w), and no copy of it can be kept: %w", f.name, cause, err)
		}
		f.unsaved = true
		f.problems.add(Problem{Trouble: trouble, File: f.name, KeptAs: name, Cause: cause})
		return nil
	}
}

// repairedError says what was wrong with a value that has been made usable.
type repairedError struct{ error }
