// Package words is every string that the game puts on the screen, except those
// that come from levels, the stat tables and the table of the player's abilities.
//
// Names in braces, such as {dash}, stand for the control of the device in use.
package words

// Actions names the player's actions, by their names in the settings file. The
// abilities are named in their own table; input.Action.Title looks in both.
var Actions = map[string]string{
	"up": "Move up", "down": "Move down", "left": "Move left", "right": "Move right",
	"rewire": "Rewire", "wear": "Wear", "insight": "Insight", "minds": "Show behaviors",
}

// Controls labels the keys and buttons whose names in the settings file won't do.
var Controls = map[string]string{
	"ArrowUp": "↑", "ArrowDown": "↓", "ArrowLeft": "←", "ArrowRight": "→",
	"PadUp": "↑", "PadDown": "↓", "PadLeft": "←", "PadRight": "→",
	"Escape": "Esc", "CapsLock": "Caps", "Backspace": "Bksp", "PageUp": "PgUp", "PageDown": "PgDn",
	"ShiftLeft": "Shift", "ShiftRight": "R Shift", "ControlLeft": "Ctrl", "ControlRight": "R Ctrl",
	"AltLeft": "Alt", "AltRight": "R Alt", "MetaLeft": "Meta", "MetaRight": "R Meta",
	"MouseBack": "Mouse 4", "MouseForward": "Mouse 5", "ContextMenu": "Menu",
	"Backquote": "`", "Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": `\`,
	"IntlBackslash": "<", "Semicolon": ";", "Quote": "'", "Comma": ",", "Period": ".", "Slash": "/",
}

// Prompts.
const (
	Numpad     = "Num "
	LeftStick  = "Left stick"
	RightStick = "Right stick"
	LeftThumb  = "Left thumb"
	RightThumb = "Right thumb"
)

// OnTouch lists phrases of hints, each followed by what a touch screen shows
// in its place. There Insight is a toggle, and the aiming thumb fires.
var OnTouch = []string{
	"Hold {insight}", "Tap {insight}",
	"hold {insight}", "tap {insight}",
	"Hold {bolt}", "Drag {bolt}",
	"hold {bolt}", "drag {bolt}",
	"your nova: {nova}", "{nova}",
	"Press {rewire}", "Tap {rewire}",
}

// OnToggle is the same for a player whose settings make Insight a toggle.
var OnToggle = []string{
	"Hold {insight}", "Press {insight}",
	"hold {insight}", "press {insight}",
}
