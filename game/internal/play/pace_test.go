package play

import (
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/content"
)

// ticksIn returns how many ticks run in some frames, when each tick has the given events.
func ticksIn(frames int, hertz float64, events func(tick int) []entities.Event) (ticks int) {
	var p pace
	for range frames {
		p.pass(1/hertz, 1)
		for ; p.due(); ticks++ {
			p.observe(events(ticks))
		}
	}
	return ticks
}

func quiet(int) []entities.Event { return nil }

func TestTheWorldRunsAt60TicksOnAnyDisplay(t *testing.T) {
	for _, hertz := range []int{20, 60, 75, 144, 240} {
		if got := ticksIn(10*hertz, float64(hertz), quiet); got != 600 {
			t.Errorf("%d Hz: %d ticks in 10 s", hertz, got)
		}
	}
}

func TestHitStop(t *testing.T) {
	for kind, lost := range map[entities.EventKind]int{
		entities.Damaged: 1, entities.Died: 3, entities.Shattered: 6, entities.Chilled: 0, entities.CogPulled: 8, entities.CogFitted: 4,
	} {
		once := func(tick int) []entities.Event {
			if tick != 9 {
				return nil
			}
			return []entities.Event{{Kind: kind, Faction: entities.Foundry, Source: entities.PlayerID}}
		}
		for _, hertz := range []int{15, 60, 120} {
			if got := 60 - ticksIn(hertz, float64(hertz), once); got != lost {
				t.Errorf("event %d at %d Hz: stopped for %d ticks, want %d", kind, hertz, got, lost)
			}
		}
	}
}

func TestHitStopDoesNotBogDownInACrowd(t *testing.T) {
	always := func(int) []entities.Event { return []entities.Event{{Kind: entities.Shattered}} }
	if got := ticksIn(600, 60, always); got < 520 {
		t.Errorf("only %d of 600 ticks ran", got)
	}
}

func TestABossFallsInSlowMotion(t *testing.T) {
	var p pace
	p.observe([]entities.Event{{Kind: entities.Died, Faction: entities.Foundry, Enemy: content.Rules().Kind("furnace")}})
	second := func() (ticks int) {
		for range 60 {
			p.pass(1.0/60, 1)
			for p.due() {
				ticks++
			}
		}
		return ticks
	}
	first := second()
	second()
	third := second()
	if first != 15 || third != 60 {
		t.Errorf("%d ticks in the first second and %d in the third, want 15 and 60", first, third)
	}
}

func TestBlowsBetweenEnemiesDontStopTheWorld(t *testing.T) {
	brawl := func(int) []entities.Event {
		return []entities.Event{{Kind: entities.Damaged, Faction: entities.Foundry, Source: 7}}
	}
	if got := ticksIn(60, 60, brawl); got != 60 {
		t.Errorf("%d ticks in a second", got)
	}
}
