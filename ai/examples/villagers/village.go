package main

import (
	"fmt"
	"image"
	"io/fs"
	"strings"
	"sync"

	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
)

const (
	ticksPerSecond = 10
	step           = 1.0 / ticksPerSecond
	starveTime     = 60 // seconds from a meal to a hunger of 1
)

// The land: ~ is water, w a wood, s a quarry, b a berry bush, and H the home.
var land = []string{
	"w...~....s",
	"....~.....",
	"..H.~..b..",
	"..........",
	"b...~....w",
}

var siteItems = map[rune]string{'w': "wood", 's': "stone", 'b': "berries"}

// A site gives an item, to one villager at a time.
type site struct {
	item   string
	at     image.Point
	holder *villager
}

type villager struct {
	name    string
	village *village
	brain   *bt.Brain[*villager]
	at      image.Point
	hunger  float64 // at 1 it is starving
}

type village struct {
	villagers []*villager
	ticks     int

	// Villagers tick on goroutines of their own, and sites are all that they share.
	mutex sync.Mutex
	sites []*site
}

func newVillage(trees fs.FS) (*village, error) {
	v := &village{}
	var home image.Point
	for y, row := range land {
		for x, letter := range row {
			if item, ok := siteItems[letter]; ok {
				v.sites = append(v.sites, &site{item: item, at: image.Pt(x, y)})
			}
			if letter == 'H' {
				home = image.Pt(x, y)
			}
		}
	}
	for i, person := range []struct{ name, trade string }{
		{"Alder", "woodcutter"}, {"Birch", "woodcutter"}, {"Cedar", "woodcutter"}, {"Flint", "mason"},
	} {
		tree, err := treefile.Load(registry, trees, person.trade+".yaml")
		if err != nil {
			return nil, err
		}
		v.villagers = append(v.villagers, &villager{name: person.name, village: v, brain: tree.NewBrain(uint64(i)), at: home})
	}
	return v, nil
}

func (v *village) tick() {
	v.ticks++
	var thinking sync.WaitGroup
	for _, p := range v.villagers {
		p.hunger = min(p.hunger+step/starveTime, 1)
		thinking.Add(1)
		go func() {
			defer thinking.Done()
			p.brain.Tick(p, step)
		}()
	}
	thinking.Wait()
}

// reserve gives a villager the nearest free site of an item, or returns nil.
func (v *village) reserve(p *villager, item string) (nearest *site) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	distance := func(s *site) int {
		to := s.at.Sub(p.at)
		return to.X*to.X + to.Y*to.Y
	}
	for _, s := range v.sites {
		if s.item == item && s.holder == nil && (nearest == nil || distance(s) < distance(nearest)) {
			nearest = s
		}
	}
	if nearest != nil {
		nearest.holder = p
	}
	return nearest
}

func (v *village) release(p *villager) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	for _, s := range v.sites {
		if s.holder == p {
			s.holder = nil
		}
	}
}

func (v *village) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "After %d s:\n", v.ticks/ticksPerSecond)
	for _, p := range v.villagers {
		bag, _ := bagKey.Get(p.brain.Board())
		state := "fed"
		if p.hunger >= 1 {
			state = "STARVING"
		}
		fmt.Fprintf(&out, "  %-6s %-9s %-5s %v\n", p.name, state, p.brain.ActiveChild(), bag)
	}
	return out.String()
}
