package input

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Action is something that the player can do, and bind.
type Action string

// The actions.
const (
	Up      Action = "up"
	Down    Action = "down"
	Left    Action = "left"
	Right   Action = "right"
	Bolt    Action = "bolt"
	Nova    Action = "nova"
	Bell    Action = "bell"
	Dash    Action = "dash"
	Insight Action = "insight"
	Minds   Action = "minds" // shows each enemy's behavior and service status
)

// Actions lists them all, in the order of the settings screen.
var Actions = []Action{Up, Left, Down, Right, Bolt, Nova, Bell, Dash, Insight, Minds}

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

// DefaultBindings returns the controls of a new player. On a pad all that is
// needed while aiming is on the shoulders, and the left stick always moves.
func DefaultBindings() Bindings {
	return Bindings{
		Up:      {"W", "ArrowUp"},
		Down:    {"S", "ArrowDown"},
		Left:    {"A", "ArrowLeft"},
		Right:   {"D", "ArrowRight"},
		Bolt:    {MouseLeft, "", "PadRT"},
		Nova:    {MouseRight, "E", "PadRB"},
		Bell:    {"Q", "", "PadX"},
		Dash:    {"Space", "", "PadLB"},
		Insight: {"Tab", "", "PadLT"},
		Minds:   {"F1", "", "PadBack"},
	}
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
	if err := fits(c, slot); err != nil {
		return "", err
	}
	other, from := b.find(c)
	if other != "" {
		given := b[a][slot]
		if other != a && given == "" && slot != PadSlot && b[other][KeySlot+SpareSlot-from] == "" {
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

func fits(c Control, slot Slot) error {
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

func parseSlots(names []string) (controls [Slots]Control, err error) {
	if len(names) > len(controls) {
		return controls, fmt.Errorf("%d controls, but there is room for %d", len(names), len(controls))
	}
	for i, name := range names {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		c, ok := parseControl(name)
		if !ok {
			return controls, fmt.Errorf("%q is no key or button", name)
		}
		if err := fits(c, Slot(i)); err != nil {
			return controls, fmt.Errorf("%s can't be bound: %w", c, err)
		}
		controls[i] = c
	}
	return controls, nil
}
