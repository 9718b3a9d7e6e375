package levels

import (
	"slices"
	"strings"

	"github.com/rimefall/rimefall/levels/geom"
	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// Lesson is one step of a tutorial. Of the lessons whose area the player is in and whose
// conditions hold, the game shows the first.
type Lesson struct {
	Area  geom.Rect
	Text  string // written as a hint's
	If    []Condition
	Enemy int       // the id of the enemy that it points at, or 0. The lesson ends with that enemy.
	Place *geom.Vec // what it points at, if that is no enemy
	Cog   string    // that the player is to pull or fit
}

// Condition is a fact that must hold, or must not.
type Condition struct {
	Fact Fact
	Not  bool
}

// Fact is something that a lesson can depend on.
type Fact string

// The facts.
const (
	IsFrozen   Fact = "frozen"   // the lesson's enemy is frozen
	IsOpen     Fact = "open"     // it shows its ring of cogs
	IsArmed    Fact = "armed"    // it has an attack
	IsArmoured Fact = "armoured" // it has armour left
	HoldsCog   Fact = "holds"    // it has the lesson's cog
	CarriesCog Fact = "carried"  // the lesson's cog is in the player's hand
	InInsight  Fact = "insight"  // Insight is on
	HasSeen    Fact = "foreseen" // Insight has been on, in this try at the level
	HasDashed  Fact = "dashed"   // the player has dashed
	HasRung    Fact = "rung"     // the bell has rung
	HasWorn    Fact = "worn"     // the player has put on a cog
	HasWrecked Fact = "wrecked"  // an enemy has killed an enemy
)

var (
	enemyFacts  = []Fact{IsFrozen, IsOpen, IsArmed, IsArmoured, HoldsCog}
	cogFacts    = []Fact{HoldsCog, CarriesCog}
	playerFacts = []Fact{CarriesCog, InInsight, HasSeen, HasDashed, HasRung, HasWorn, HasWrecked}
)

func (b *builder) addLesson(o *object) {
	lesson := Lesson{Area: b.placeArea(o), Text: o.Property("text").Value}
	if lesson.Text == "" {
		b.Warnf(o.Place, "the lesson has no text, and is ignored")
		return
	}
	about := b.referencedObject(o, "about")
	if about != nil && tiled.Fold(about.Class) == "enemy" {
		lesson.Enemy = about.id
	} else if about != nil {
		lesson.Place = new(about.centre())
	}
	lesson.Cog = tiled.Fold(o.Property("cog").Value)
	if len(b.known.Cogs) > 0 {
		lesson.Cog = b.choice(o.Property("cog"), "cog", "", b.known.Cogs)
	}
	lesson.If = b.conditions(o.Property("if"), lesson)
	b.level.Lessons = append(b.level.Lessons, lesson)
}

// conditions reads a list such as "frozen, not carried".
func (b *builder) conditions(p tiled.Property, lesson Lesson) (conditions []Condition) {
	var known []string
	for _, fact := range slices.Concat(enemyFacts, playerFacts) {
		known = append(known, string(fact))
	}
	for item := range strings.SplitSeq(tiled.Fold(p.Value), ",") {
		name, not := strings.CutPrefix(strings.Join(strings.Fields(item), " "), "not ")
		fact := Fact(name)
		switch {
		case name == "":
		case !slices.Contains(known, name):
			b.Errorf(p.Place, "unknown fact %s%s", tiled.Quote(name), suggestion(name, known))
			return nil
		case slices.Contains(enemyFacts, fact) && lesson.Enemy == 0:
			b.Errorf(p.Place, "the fact %q needs the lesson's about to refer to an enemy", name)
			return nil
		case slices.Contains(cogFacts, fact) && lesson.Cog == "":
			b.Errorf(p.Place, "the fact %q needs the lesson to name a cog", name)
			return nil
		default:
			conditions = append(conditions, Condition{fact, not})
		}
	}
	return conditions
}
