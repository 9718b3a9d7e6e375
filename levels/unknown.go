package levels

import (
	"fmt"
	"slices"

	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// unknownName is a class, property or name that the game ignores. A map from another game
// may have one on thousands of objects, so each is reported once.
type unknownName struct {
	at      tiled.Place // of the first object that has it
	message string
	count   int
}

// noteUnknown counts an object that has the unknown name that key stands for.
// The message is worked out only for the first.
func (b *builder) noteUnknown(key string, at tiled.Place, message func() string) {
	const maxNames = 20_000 // more than are ever listed
	u := b.unknownByKey[key]
	if u == nil {
		if len(b.unknown) == maxNames {
			return
		}
		u = &unknownName{at: at, message: message()}
		b.unknownByKey[key] = u
		b.unknown = append(b.unknown, u)
	}
	u.count++
}

func (b *builder) reportUnknown() {
	for _, u := range b.unknown {
		if u.count == 1 {
			b.Warnf(u.at, "%s", u.message)
		} else {
			b.Warnf(u.at, "%s (the first of %d objects)", u.message, u.count)
		}
	}
}

// noteUnknownProperties notes those of an object of our class, and of its templates.
func (b *builder) noteUnknownProperties(o *object, class string, valid []string) {
	for from := o.Object; from != nil && !b.namesChecked[from]; from = from.Template {
		b.namesChecked[from] = true
		for p := range b.unknownProperties(from.Properties, valid) {
			b.noteUnknown(class+" property "+tiled.Fold(p.Name), p.Place, func() string {
				return fmt.Sprintf("unknown %s property %s is ignored%s", class, tiled.Quote(p.Name), suggestion(p.Name, valid))
			})
		}
	}
}

// noteIgnored notes an object of none of our classes, if its class or its name suggests that it was meant to do something.
func (b *builder) noteIgnored(o *object) {
	if o.isWall {
		return
	}
	if class := tiled.Fold(o.Class); class != "" {
		b.noteUnknown("class "+class, o.Place, func() string {
			return fmt.Sprintf("unknown class %s is ignored%s", tiled.Quote(o.Class), b.classSuggestion(class))
		})
		return
	}
	if o.referenced { // a trigger may well be named "exit"
		return
	}
	if meant := b.classMeantBy(o.Name); meant != "" {
		b.noteUnknown("name "+tiled.Fold(o.Name), o.Place, func() string {
			return fmt.Sprintf("the object is named %s but has no class, so it is ignored; set its Class (Type in Tiled 1.8) to %s",
				tiled.Quote(o.Name), meant)
		})
	}
}

// classMeantBy describes the class that an object's name stands for, or returns "".
func (b *builder) classMeantBy(name string) string {
	if kind, ok := findName(name, b.known.Kinds); ok {
		return fmt.Sprintf(`"enemy", and its property kind to %q`, kind)
	}
	if isOurClass(name) {
		return tiled.Quote(tiled.Fold(name))
	}
	if isPlayerStart(name) {
		return `"player"`
	}
	return ""
}

// isPlayerStart reports whether a name is one of those that maps give the player's start, such as "PlayerSpawn".
func isPlayerStart(name string) bool {
	words := slices.DeleteFunc(splitWords(name), func(word string) bool {
		return slices.Contains([]string{"spawn", "start", "point", "position"}, word)
	})
	return slices.Equal(words, []string{"player"})
}

func (b *builder) classSuggestion(name string) string {
	if kind, ok := findName(name, b.known.Kinds); ok {
		return `; did you mean the class "enemy", with the kind ` + tiled.Quote(kind) + "?"
	}
	return suggestion(name, classNames)
}
