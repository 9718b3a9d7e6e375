package input

import (
	"syscall/js"
	"unicode/utf8"
)

// keyboardLayout holds what is printed on each key, as far as the browser has told.
type keyboardLayout map[Control]string

// askForLayout returns a layout that fills in when the browser answers. Firefox and
// Safari can't be asked, and Chromium refuses in a frame that isn't allowed "keyboard-map".
func askForLayout() keyboardLayout {
	layout := keyboardLayout{}
	keyboard := js.Global().Get("navigator").Get("keyboard")
	if !keyboard.Truthy() {
		return layout
	}
	eachKey := js.FuncOf(func(_ js.Value, args []js.Value) any {
		layout.learn(keyEvent{code: args[1].String()}, args[0].String())
		return nil
	})
	answered := js.FuncOf(func(_ js.Value, args []js.Value) any { return args[0].Call("forEach", eachKey) })
	refused := js.FuncOf(func(js.Value, []js.Value) any { return nil })
	keyboard.Call("getLayoutMap").Call("then", answered, refused)
	return layout
}

// learn notes the character that a key types. Keys with names, such as Enter, are left out.
func (l keyboardLayout) learn(key keyEvent, typed string) {
	if utf8.RuneCountInString(typed) == 1 {
		l[key.control()] = typed
	}
}
