package input

import (
	"slices"
	"strings"
)

// keyEvent is a key going down in a browser.
type keyEvent struct {
	code            string // the key's position, such as "KeyR" or "F5"
	ctrl, alt, meta bool
	repeat          bool // the key was already down
}

// control returns the key as a control, or "" if the game doesn't know the key.
func (e keyEvent) control() Control {
	c, _ := parseControl(strings.TrimPrefix(e.code, "Key"))
	return c
}

// browserKeys reload the page, move to the browser's bars and menus, or open its tools.
var browserKeys = []Control{"F5", "F6", "F7", "F10", "F12"}

var modifierKeys = []Control{"ControlLeft", "ControlRight", "AltLeft", "AltRight", "MetaLeft", "MetaRight"}

// isBrowserShortcut reports whether a key press is for the browser, and not for the game.
// A key or a modifier that the player has bound is the game's: with Dash on Ctrl,
// dashing to the right must not bookmark the page.
func (b Bindings) isBrowserShortcut(e keyEvent) bool {
	key := e.control()
	switch {
	case key == "": // such as the keys for volume; a phone's keyboard gives no code at all
		return e.code != ""
	case slices.Contains(browserKeys, key):
		return !b.bindsAny(key)
	case slices.Contains(modifierKeys, key), e.repeat:
		return false
	case e.alt && key == "Enter": // fullscreen
		return false
	}
	return e.ctrl && !b.bindsAny("ControlLeft", "ControlRight") ||
		e.alt && !b.bindsAny("AltLeft", "AltRight") ||
		e.meta && !b.bindsAny("MetaLeft", "MetaRight")
}

func (b Bindings) bindsAny(controls ...Control) bool {
	return slices.ContainsFunc(controls, func(c Control) bool {
		action, _ := b.find(c)
		return action != ""
	})
}
