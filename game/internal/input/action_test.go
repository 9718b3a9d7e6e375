package input

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestEveryAbilityHasATitleAnIconAndAButtonOfItsOwn(t *testing.T) {
	for row, a := range abilities {
		if a.Button != 1<<row {
			t.Errorf("%s is row %d, so its Button must be 1 << %[2]d", a.Name, row)
		}
		if a.Title == "" || a.Key == "" || a.PadButton == "" {
			t.Errorf("%s needs a title, a key and a pad button", a.Name)
		}
		if assets.Sprites().Animation("ability/"+a.Name) == nil {
			t.Errorf("%s has no icon ability/%[1]s", a.Name)
		}
	}
}

func TestTheWorldsButtonsAreThoseOfTheTable(t *testing.T) {
	for a, want := range map[Action]world.Buttons{Bolt: world.Bolt, Nova: world.Nova, Bell: world.Bell, Dash: world.Dash} {
		if ability, _ := a.Ability(); world.Buttons(ability.Button) != want {
			t.Errorf("%s has the button %d, want %d", a, ability.Button, want)
		}
	}
}

func TestTheDefaultControlsExistAndDontClash(t *testing.T) {
	file, err := json.Marshal(DefaultBindings())
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(file, new(Bindings)); err != nil {
		t.Error(err)
	}
}

// withAbilities adds rows to the table for the length of a test.
func withAbilities(t *testing.T, rows ...entities.PlayerAbility) {
	oldAbilities, oldActions := abilities, Actions
	t.Cleanup(func() { abilities, Actions = oldAbilities, oldActions })
	abilities = slices.Concat(abilities, rows)
	Actions = slices.Clone(Actions)
	for _, row := range rows {
		Actions = append(Actions, Action(row.Name))
	}
}

func TestOlderSettingsKeepTheKeysThatANewAbilityWants(t *testing.T) {
	withAbilities(t, entities.PlayerAbility{Name: "new", Key: "P", PadButton: "PadR3"})
	var b Bindings
	if err := json.Unmarshal([]byte(`{}`), &b); err != nil || b["new"] != [Slots]Control{"P", "", "PadR3"} {
		t.Errorf("with its controls free it has %v, error %v", b["new"], err)
	}
	if err := json.Unmarshal([]byte(`{"bell": ["P", "", "PadR3"]}`), &b); err != nil {
		t.Fatal(err)
	}
	if b[Bell] != [Slots]Control{"P", "", "PadR3"} {
		t.Errorf("the bell has %v", b[Bell])
	}
	key := b["new"][KeySlot]
	if owner, _ := b.find(key); key == "" || owner != "new" || b["new"][PadSlot] != PadB {
		t.Errorf("the new ability has %v", b["new"])
	}
}

func TestTouchButtonsForEightAbilitiesFitWithoutOverlap(t *testing.T) {
	withAbilities(t, make([]entities.PlayerAbility, 8-len(abilities))...)
	size := geom.V(568, 260)
	var touch Touch
	touch.Arrange(size, 1.4)      // the unit on a phone
	if len(touch.Buttons) != 11 { // all but the bolt, with Insight, Rewire, Wear and pause
		t.Errorf("%d buttons", len(touch.Buttons))
	}
	for i, a := range touch.Buttons {
		margin := geom.V(a.Radius, a.Radius)
		if !(geom.Rect{Min: margin, Max: size.Sub(margin)}).Contains(a.Centre) {
			t.Errorf("button %d is off the screen, at %v", i, a.Centre)
		}
		for j, b := range touch.Buttons[:i] {
			if a.Centre.Near(b.Centre, a.Radius+b.Radius) {
				t.Errorf("buttons %d and %d overlap", j, i)
			}
		}
	}
}
