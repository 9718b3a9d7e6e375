package play

import (
	"image"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// tutor picks the one of the level's lessons that is on show. It keeps no place in a sequence:
// the choice follows from how things stand, so a player who skips or undoes a step is told the right one.
type tutor struct {
	lesson *levels.Lesson // or nil
	age    float64        // seconds for which its text has shown
	shift  image.Point    // by which its plate has moved out of the way

	reminder reminder

	foreseen, dashed, rung, worn bool
}

// observe notes what the player did in the last tick.
func (t *tutor) observe(w *world.World) {
	for _, e := range w.Events() {
		t.dashed = t.dashed || e.Kind == entities.Dashed
		t.rung = t.rung || e.Kind == entities.BellRang
		t.worn = t.worn || e.Kind == entities.CogWorn
	}
}

func (t *tutor) update(p *Play, dt float64) {
	t.foreseen = t.foreseen || p.insight.on
	t.age += dt
	before := t.lesson
	t.lesson = t.choose(p)
	t.updateReminder(p, dt)
	if t.lesson != nil && (before == nil || before.Text != t.lesson.Text) {
		t.age = 0
		if !p.tip.urgent {
			p.tip = tip{} // one thing at a time
		}
		p.Speaker.Play(audio.CogPoint)
	}
}

func (t *tutor) choose(p *Play) *levels.Lesson {
	if !p.running() {
		return nil
	}
	lessons := p.world.Level().Lessons
	for i := range lessons {
		lesson := &lessons[i]
		subject := p.world.Enemy(lesson.Enemy)
		if !lesson.Area.Contains(p.world.Player().Pos) || lesson.Enemy != 0 && subject == nil {
			continue
		}
		fails := func(c levels.Condition) bool { return t.holds(p, c.Fact, subject, lesson.Cog) == c.Not }
		if !slices.ContainsFunc(lesson.If, fails) {
			return lesson
		}
	}
	return nil
}

// holds reports whether a fact is true. The loader has seen to it that one about an enemy has a subject.
func (t *tutor) holds(p *Play, fact levels.Fact, subject *entities.Enemy, cog string) bool {
	switch fact {
	case levels.IsFrozen:
		return subject.Effects.Frozen > 0
	case levels.IsOpen:
		open, _ := p.rewiring()
		return open == subject.ID
	case levels.IsArmed:
		return !subject.Disarmed()
	case levels.IsArmoured:
		return subject.Armour > 0
	case levels.HoldsCog:
		return slices.Contains(subject.Cogs(), cog)
	case levels.CarriesCog:
		return slices.Contains(p.world.Player().Hand(), cog)
	case levels.InInsight:
		return p.insight.on
	case levels.HasSeen:
		return t.foreseen
	case levels.HasDashed:
		return t.dashed
	case levels.HasRung:
		return t.rung
	case levels.HasWorn:
		return t.worn
	case levels.HasWrecked:
		return p.world.Score().Infighting > 0
	}
	return false
}

// hidesOffer reports whether the offer to open an enemy would distract from the lesson,
// which asks for something else to be done to it.
func (t *tutor) hidesOffer(enemy int) bool {
	return t.lesson != nil && t.lesson.Enemy == enemy && t.lesson.Cog == ""
}
