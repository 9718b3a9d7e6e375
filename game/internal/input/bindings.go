package input

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Slot is one of an action's three controls.
type Slot int

// The slots. The first two take keys and mouse buttons.
const (
	KeySlot Slot = iota
	SpareSlot
	PadSlot
	Slots
)

// Bindings holds the controls of each action. No control has two actions.
type Bindings map[Action][Slots]Control

// DefaultBindings returns the controls of a new player. What is held down takes no finger from WASD.
// On a pad all that is needed while aiming is on the shoulders.
func DefaultBindings() Bindings {
	b := Bindings{
		Up:      {"W", "ArrowUp"},
		Down:    {"S", "ArrowDown"},
		Left:    {"A", "ArrowLeft"},
		Right:   {"D", "ArrowRight"},
		Rewire:  {"F", "", PadA},
		Wear:    {"R", "", "PadY"},
		Insight: {"ShiftLeft", "Tab", "PadLT"},
		Minds:   {"F1", "", "PadBack"},
	}
	for _, a := range abilities {
		b[Action(a.Name)] = [Slots]Control{Control(a.Key), Control(a.SpareKey), Control(a.PadButton)}
	}
	return b
}

// The reasons why Bind refuses.
var (
	ErrReserved    = errors.New("it is reserved")
	ErrWrongDevice = errors.New("it is on the wrong device for that slot")
	ErrLastControl = errors.New("another action has no other control")
)

// Bind gives c to an action. If another action has c, the two swap controls,
// and Bind returns the other; it refuses a swap that leaves that one no key.
func (b Bindings) Bind(a Action, slot Slot, c Control) (other Action, err error) {
	if err := checkSlot(c, slot); err != nil {
		return "", err
	}
	other, from := b.find(c)
	if other != "" {
		given := b[a][slot]
		if other != a && given == "" && slot != PadSlot && !b.hasSecondKey(other, from) {
			return other, ErrLastControl
		}
		b.set(other, from, given)
	}
	b.set(a, slot, c)
	if other == a {
		other = ""
	}
	return other, nil
}

// hasSecondKey reports whether an action has a key besides the one in a slot.
func (b Bindings) hasSecondKey(a Action, besides Slot) bool {
	if besides == KeySlot {
		return b[a][SpareSlot] != ""
	}
	return b[a][KeySlot] != ""
}

// checkSlot returns why a control can't go in a slot, or nil.
func checkSlot(c Control, slot Slot) error {
	switch {
	case c.reserved():
		return ErrReserved
	case c.onPad() != (slot == PadSlot):
		return ErrWrongDevice
	}
	return nil
}

func (b Bindings) find(c Control) (Action, Slot) {
	for _, a := range Actions {
		controls := b[a]
		if i := slices.Index(controls[:], c); i >= 0 {
			return a, Slot(i)
		}
	}
	return "", 0
}

func (b Bindings) set(a Action, slot Slot, c Control) {
	controls := b[a]
	controls[slot] = c
	b[a] = controls
}

// UnmarshalJSON reads bindings in any letter case. Actions that are left out
// keep their default controls.
func (b *Bindings) UnmarshalJSON(data []byte) error {
	var file map[string][]string
	if err := json.Unmarshal(data, &file); err != nil {
		return err
	}
	read := DefaultBindings()
	var named []Action
	for _, name := range slices.Sorted(maps.Keys(file)) {
		a := Action(strings.ToLower(name))
		if !slices.Contains(Actions, a) {
			return fmt.Errorf("controls: %q is no action", name)
		}
		controls, err := parseSlots(file[name])
		if err != nil {
			return fmt.Errorf("controls: %s: %w", a, err)
		}
		read[a] = controls
		named = append(named, a)
	}
	for _, a := range Actions {
		if !slices.Contains(named, a) && !slices.Contains(unchangedActions, a) {
			read.avoidTakenControls(a)
		}
	}
	for _, a := range Actions {
		for _, c := range read[a] {
			if first, _ := read.find(c); c != "" && first != a {
				return fmt.Errorf("controls: %s is bound to both %s and %s", c, first, a)
			}
		}
	}
	*b = read
	return nil
}

// unchangedActions have had the same default controls in every release. The
// defaults of any other may clash with a settings file that is older than they are.
var unchangedActions = []Action{Up, Left, Down, Right, Bolt, Nova, Bell, Dash, Minds}

// The controls that an action gets when its own are taken, the easiest to reach first.
var (
	spareKeys = []Control{
		"F", "R", "C", "X", "Z", "V", "G", "T", "B", "H", "Y", "N", "J",
		"U", "M", "K", "I", "L", "O", "P", "E", "Q", "W", "A", "S", "D",
	}
	sparePadButtons = []Control{
		PadA, "PadY", PadB, "PadX", "PadR3", "PadL3", "PadRB", "PadLB", "PadRT", "PadLT", PadUp, PadDown,
	}
)

// avoidTakenControls drops those of an action's default controls that the player has
// given to other actions. If that leaves it no key or no pad button, it gets a free one.
func (b Bindings) avoidTakenControls(a Action) {
	defaults := b[a]
	delete(b, a)
	keys := []Control{defaults[KeySlot], defaults[SpareSlot]}
	b.set(a, KeySlot, b.firstFree(slices.Concat(keys, spareKeys)))
	b.set(a, SpareSlot, b.firstFree(keys))
	b.set(a, PadSlot, b.firstFree(slices.Concat([]Control{defaults[PadSlot]}, sparePadButtons)))
}

// firstFree returns the first of some controls that no action has, or "".
func (b Bindings) firstFree(controls []Control) Control {
	for _, c := range controls {
		if c != "" && !b.bindsAny(c) {
			return c
		}
	}
	return ""
}

func parseSlots(names []string) (controls [Slots]Control, err error) {
	if len(names) > len(controls) {
		return controls, fmt.Errorf("%d controls, but there is room for %d", len(names), len(controls))
	}
	for i, name := range names {
		name = strings.TrimSpace(name)
		if name == "" {
			continue
		}
		c, ok := parseControl(name)
		if !ok {
			return controls, fmt.Errorf("%q is no key or button", name)
		}
		if err := checkSlot(c, Slot(i)); err != nil {
			return controls, fmt.Errorf("%s can't be bound: %w", c, err)
		}
		controls[i] = c
	}
	return controls, nil
}
