package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rimefall/rimefall/ai/treefile"
)

// live runs a village, and fails if a villager holds two sites, or one while it rests.
func live(t *testing.T, v *village, seconds int) {
	t.Helper()
	for range seconds * ticksPerSecond {
		v.tick()
		for _, p := range v.villagers {
			held := 0
			for _, s := range v.sites {
				if s.holder == p {
					held++
				}
			}
			if held > 1 || held == 1 && p.brain.ActiveChild() == "rest" {
				t.Fatalf("%s holds %d sites during %q", p.name, held, p.brain.ActiveChild())
			}
		}
		// Paths come in real time, which a test has too little of.
		for _, p := range v.villagers {
			p.brain.WaitForWork()
		}
	}
}

func starving(v *village) (names string) {
	for _, p := range v.villagers {
		if p.hunger >= 1 {
			names += p.name
		}
	}
	return names
}

func TestTheMasonStarvesUntilASaveIsPatched(t *testing.T) {
	v, err := newVillage(os.DirFS("trees"))
	if err != nil {
		t.Fatal(err)
	}
	live(t, v, 70)
	if got := starving(v); got != "Flint" {
		t.Fatalf("starving: %q, want only Flint\n%v", got, v)
	}
	for _, p := range v.villagers {
		if items, _ := bagKey.Get(p.brain.Board()); items["wood"]+items["stone"] == 0 {
			t.Errorf("%s has gathered nothing", p.name)
		}
		if warnings := treefile.Warnings(p.brain.Tree()); warnings != nil {
			t.Error(warnings)
		}
	}

	mason := v.villagers[3]
	before, _ := bagKey.Get(mason.brain.Board())
	save, err := mason.brain.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile("trees/mason.yaml")
	fixed := fstest.MapFS{"mason.yaml": {Data: []byte(strings.Replace(string(text), "value: 40", "value: 0.4", 1))}}
	file, _ := treefile.Read(fixed, "mason.yaml")
	tree, _, err := treefile.Parse(registry, file, treefile.Dir(os.DirFS("trees"), "."))
	if err != nil {
		t.Fatal(err)
	}
	mason.brain = tree.NewBrain(0)
	if dropped, err := mason.brain.Restore(save); err != nil || dropped != nil {
		t.Fatalf("dropped %v, error %v", dropped, err)
	}
	live(t, v, 30)
	if after, _ := bagKey.Get(mason.brain.Board()); starving(v) != "" || after["stone"] < before["stone"] {
		t.Errorf("after the patch:\n%v", v)
	}
}
