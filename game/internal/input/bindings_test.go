package input

import (
	"encoding/json"
	"errors"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestBindingATakenKeySwaps(t *testing.T) {
	b := DefaultBindings()
	other, err := b.Bind(Dash, KeySlot, "Q")
	if err != nil || other != Bell || b[Dash][KeySlot] != "Q" || b[Bell][KeySlot] != "Space" {
		t.Errorf("got %q, %v; dash %v, bell %v", other, err, b[Dash], b[Bell])
	}
}

func TestARefusedBindingChangesNothing(t *testing.T) {
	for c, want := range map[Control]error{Escape: ErrReserved, PadA: ErrWrongDevice, "Q": ErrLastControl} {
		b := DefaultBindings()
		if _, err := b.Bind(Dash, SpareSlot, c); !errors.Is(err, want) || !maps.Equal(b, DefaultBindings()) {
			t.Errorf("%s: got %v, want %v; bindings %v", c, err, want, b)
		}
	}
}

func TestBindingsAreReadInAnyCase(t *testing.T) {
	var b Bindings
	if err := json.Unmarshal([]byte(`{"DASH": ["shiftleft", "", "pada"]}`), &b); err != nil {
		t.Fatal(err)
	}
	if b[Dash] != [Slots]Control{"ShiftLeft", "", PadA} || b[Bell][KeySlot] != "Q" {
		t.Errorf("got %v", b)
	}
}

func TestBadBindingsNameTheirCause(t *testing.T) {
	for file, want := range map[string]string{
		`{"dahs": []}`:               `"dahs" is no action`,
		`{"dash": ["Spcae"]}`:        `"Spcae" is no key`,
		`{"dash": ["Q"]}`:            "Q is bound to both bell and dash",
		`{"dash": ["Escape"]}`:       "reserved",
		`{"dash": ["Z","X","","C"]}`: "room for 3",
	} {
		if err := json.Unmarshal([]byte(file), new(Bindings)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", file, err, want)
		}
	}
}

// Whatever a player of release 1 bound, it stays, and each newer action gets a key and a pad button of its own.
func TestAnyBindingsOfRelease1LoadWhole(t *testing.T) {
	release1 := append(slices.Clone(unchangedActions), Insight)
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		keys := append(slices.Clone(spareKeys[:19]), "ShiftLeft", "Tab")
		buttons := slices.Clone(sparePadButtons)
		random.Shuffle(len(keys), reflect.Swapper(keys))
		random.Shuffle(len(buttons), reflect.Swapper(buttons))
		theirs := Bindings{}
		for i, a := range release1 {
			theirs[a] = [Slots]Control{keys[2*i], keys[2*i+1], buttons[i]}
		}
		file, _ := json.Marshal(theirs)
		var b Bindings
		if err := json.Unmarshal(file, &b); err != nil { // it refuses a control that has two actions
			t.Fatalf("%s: %v", file, err)
		}
		for _, a := range Actions {
			if controls, bound := theirs[a]; bound && b[a] != controls || b[a][KeySlot] == "" || b[a][PadSlot] == "" {
				t.Fatalf("%s: %s has %v", file, a, b[a])
			}
		}
	}
}
