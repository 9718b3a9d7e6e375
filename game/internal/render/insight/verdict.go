package insight

import (
	"fmt"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/thoughts"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

const maxVerdictLines = 3

// verdictRows are the fates that a verdict tells of, the weightiest first.
var verdictRows = [...]struct {
	fate, unless fate // a body that meets the second too isn't counted
	phrase       string
}{
	{destroyed, 0, words.Destroys}, {bursts, 0, words.Bursts}, {hurt, destroyed, words.Hurts},
	{frozen, destroyed, words.Freezes}, {stunned, destroyed, words.Stuns},
	{notices, destroyed, words.Alerts}, {lured, notices, words.Lures},
}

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
	case with.PlayerDamage > 0:
		say(hit, words.StillHit)
	}
	if with.Alarm && !without.Alarm {
		say(ringsAlarm, words.SetsOffAlarm)
	}
	if without.Alarm && !with.Alarm {
		say(spared, words.StopsAlarm)
	}
	for _, row := range verdictRows {
		anyway, outweighed := meeting(o.Plain, row.fate), meeting(o.Preview, row.unless)
		bodies := slices.DeleteFunc(meeting(o.Preview, row.fate), func(e foresight.Event) bool {
			switch {
			case hasBody(outweighed, e.ID) || row.fate == notices && !isUnaware(w.Enemy(e.ID)):
				return true
			case row.fate == hurt:
				return damageTo(o.Preview, e.ID) <= damageTo(o.Plain, e.ID)
			}
			return hasBody(anyway, e.ID)
		})
		if len(bodies) > 0 {
			say(row.fate, fmt.Sprintf(row.phrase, nameOf(w, bodies)))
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

// meeting returns the first event of each body that meets a fate.
func meeting(f *foresight.Forecast, fate fate) (events []foresight.Event) {
	for _, e := range f.Events {
		if fate != 0 && fateOf(e) == fate && !hasBody(events, e.ID) {
			events = append(events, e)
		}
	}
	return events
}

func damageTo(f *foresight.Forecast, id int) (damage float64) {
	for _, e := range f.Events {
		if e.Kind == entities.Damaged && e.ID == id {
			damage += e.Amount
		}
	}
	return damage
}

func hasBody(events []foresight.Event, id int) bool {
	return slices.ContainsFunc(events, func(e foresight.Event) bool { return e.ID == id })
}

// nameOf names the bodies of some events: "the ram", "3 enemies", "a barrel".
func nameOf(w *world.World, events []foresight.Event) string {
	switch {
	case events[0].Kind == entities.BarrelBurst && len(events) == 1:
		return words.OneBarrel
	case events[0].Kind == entities.BarrelBurst:
		return fmt.Sprintf(words.Barrels, len(events))
	case len(events) > 1:
		return fmt.Sprintf(words.Enemies, len(events))
	}
	e := w.Enemy(events[0].ID)
	if e == nil { // it has yet to appear
		return words.OneEnemy
	}
	return fmt.Sprintf(words.TheEnemy, shortName(thoughts.NameOf(e.Kind)))
}
