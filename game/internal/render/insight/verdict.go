package insight

import (
	"fmt"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

const maxVerdictLines = 3

// verdict says in a few lines what the previewed action changes, the weightiest first.
func verdict(w *world.World, o *foresight.Outlook) (lines []plateLine) {
	say := func(f fate, phrase string) {
		lines = append(lines, plateLine{phrase, "foresight/" + fateIcons[f], badge{fate: f}.color()})
	}
	with, without := o.Preview.Tally(), o.Plain.Tally()
	switch {
	case with.PlayerDies && !without.PlayerDies:
		say(killed, words.KillsYou)
	case with.PlayerDamage > without.PlayerDamage:
		say(hit, words.GetsYouHit)
	case with.PlayerDamage == 0 && without.PlayerDamage > 0:
		say(spared, words.SparesYou)
	case with.PlayerDamage < without.PlayerDamage:
		say(spared, words.SparesYouSome)
	}
	if without.Alarm && !with.Alarm {
		say(spared, words.StopsAlarm)
	}
	before, after := worstFates(o.Plain), worstFates(o.Preview)
	for _, row := range [...]struct {
		fate   fate
		phrase string
	}{
		{destroyed, words.Destroys}, {bursts, words.Bursts}, {hurt, words.Hurts},
		{frozen, words.Freezes}, {stunned, words.Stuns}, {lured, words.Lures},
	} {
		n := 0
		for id, f := range after {
			if f == row.fate && before[id] != f {
				n++
			}
		}
		if n > 0 {
			say(row.fate, fmt.Sprintf(row.phrase, n))
		}
	}
	if len(lines) > 0 {
		return lines[:min(len(lines), maxVerdictLines)]
	}
	phrase := words.NoChange
	if slices.ContainsFunc(w.Enemies(), func(e *entities.Enemy) bool { return isDiverted(o, e.ID) }) {
		phrase = words.NoHarm
	}
	return []plateLine{{words: phrase, color: paint.Mist}}
}

// worstFates returns the weightiest fate of each body that has one, by its id.
func worstFates(f *foresight.Forecast) map[int]fate {
	fates := map[int]fate{}
	for _, e := range f.Events {
		if fate := fateOf(e); fate > fates[e.ID] {
			fates[e.ID] = fate
		}
	}
	return fates
}
