package save

import (
	"fmt"
	"io/fs"
	"syscall/js"
)

// UserStorage returns the browser's local storage.
func UserStorage() Storage { return browser{} }

type browser struct{}

// prefix keeps the game's keys apart from others on a host that serves many games.
const prefix = "rimefall/"

// call turns the exceptions of blocked or full storage into errors. Even
// reading the property may throw, and only a call lets Go recover from that.
func (browser) call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser refuses its storage: %v", thrown)
		}
	}()
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...), nil
}

func (b browser) Read(name string) ([]byte, error) {
	item, err := b.call("getItem", prefix+name)
	if err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (b browser) Write(name string, data []byte) error {
	_, err := b.call("setItem", prefix+name, string(data))
	return err
}

// Lock has nothing to do. A change is read and written within one frame, in which no
// other script of the tab runs, and only the tab that the player is using makes changes.
func (browser) Lock() (func(), error) { return func() {}, nil }

// Folder returns "", since a browser has no folders.
func Folder(Storage) string { return "" }
