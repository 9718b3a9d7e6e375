package input

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/words"
)

var mousePictures = map[Control]string{
	MouseLeft:   text.MouseLeft,
	MouseRight:  text.MouseRight,
	MouseMiddle: text.MouseMiddle,
}

// Picture returns text markup that shows a control. A key shows what is
// printed on it in the user's layout, as far as the font has the letter.
func (r *Reader) Picture(c Control) string {
	label := words.Controls[string(c)]
	switch {
	case c == "":
		return ""
	case mousePictures[c] != "":
		return mousePictures[c]
	case c.onPad():
		return text.Button(cmp.Or(label, strings.TrimPrefix(string(c), "Pad")))
	case strings.HasPrefix(string(c), "Digit"): // some layouts need Shift for these, but print them all the same
		return text.Key(strings.TrimPrefix(string(c), "Digit"))
	case strings.HasPrefix(string(c), "Numpad"):
		return text.Key(words.Numpad + strings.TrimPrefix(string(c), "Numpad"))
	}
	printed := strings.ToUpper(r.devices.KeyName(c))
	letter, size := utf8.DecodeRuneInString(printed)
	if size == len(printed) && letter > ' ' && letter <= unicode.MaxLatin1 {
		label = printed
	}
	return text.Key(cmp.Or(label, string(c)))
}

// Prompt returns text markup that shows an action's control on the device last used.
func (r *Reader) Prompt(a Action) string {
	controls := r.Bindings[a]
	switch {
	case r.Device == Touchscreen && a.isPrimary():
		return text.Button(words.RightThumb)
	case r.Device == Touchscreen:
		return text.Button(a.Title())
	case r.Device == Gamepad && controls[PadSlot] != "":
		return r.Picture(controls[PadSlot])
	}
	return r.Picture(cmp.Or(controls[KeySlot], controls[SpareSlot]))
}

// These reword the hints that would be wrong on a touch screen, or with Insight toggled, in any level.
var (
	touchWording  = strings.NewReplacer(words.OnTouch...)
	toggleWording = strings.NewReplacer(words.OnToggle...)
)

// Fill replaces {move}, {aim}, {confirm}, {back} and each {action} in s with its prompt.
func (r *Reader) Fill(s string) string {
	if !strings.Contains(s, "{") {
		return s
	}
	var move, aim, confirm, back string
	switch r.Device {
	case Keyboard:
		move = r.Prompt(Up) + r.Prompt(Left) + r.Prompt(Down) + r.Prompt(Right)
		aim = text.Mouse
		confirm = r.Picture("Enter")
		back = r.Picture(Escape)
	case Gamepad:
		move = text.Button(words.LeftStick)
		aim = text.Button(words.RightStick)
		confirm = r.Picture(PadA)
		back = r.Picture(PadB)
	case Touchscreen:
		move = text.Button(words.LeftThumb)
		aim = text.Button(words.RightThumb)
		s = touchWording.Replace(s)
	}
	if r.ToggleInsight {
		s = toggleWording.Replace(s)
	}
	pairs := []string{"{move}", move, "{aim}", aim, "{confirm}", confirm, "{back}", back}
	for _, a := range Actions {
		pairs = append(pairs, "{"+string(a)+"}", r.Prompt(a))
	}
	return strings.NewReplacer(pairs...).Replace(s)
}
