package levels

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/levels/internal/tiled"
)

// This file knows the names and properties with which maps for other games mark their walls.

var (
	// A word is a run of letters. A capital starts a new one, as in "invisibleWall" and "NPCWall".
	wordStart   = regexp.MustCompile(`\p{Lu}\p{Ll}`)
	wordPattern = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)

	collisionWord = regexp.MustCompile(`^\pL*[ck]oll?is[ií][oó]\pL*$|^collid(e|es|er|ers|ing|able|ables)$`)
	wallWord      = regexp.MustCompile(
		`^(\pL*walls?|obstacles?|block(s|ed|er|ers|ing)?|solids?|barriers?|impass[ai]ble|unwalkable)(layer|tiles|objects)?$`)
	// notWallWord turns the meaning round, as in "no collision" and "wall shadows".
	notWallWord = regexp.MustCompile(`^(no|non|not|without|non?coll\pL*|shadows?|deco|decor\pL*|bg|background)$`)
)

// splitWords returns the words of a name, in lower case.
func splitWords(name string) []string {
	words := wordPattern.FindAllString(wordStart.ReplaceAllString(name, " $0"), -1)
	for i := range words {
		words[i] = strings.ToLower(words[i])
	}
	return words
}

func isWallWord(word string) bool {
	return wallWord.MatchString(word) || collisionWord.MatchString(word)
}

// saysWall reports whether the name of a layer, a class or an object says that it blocks the way.
func saysWall(name string) bool {
	words := splitWords(name)
	return slices.ContainsFunc(words, isWallWord) && !slices.ContainsFunc(words, notWallWord.MatchString)
}

// saysCollision is saysWall for a tileset. One named "walls" often holds floors too, so only "collision" counts.
func saysCollision(name string) bool {
	return saysWall(name) && slices.ContainsFunc(splitWords(name), collisionWord.MatchString)
}

// wallMark is what something in a map says about being a wall.
type wallMark struct {
	isSet  bool // it says anything at all
	isWall bool
	at     tiled.Place
	source string // what says so, as a warning names it
}

// markOfName returns the mark of a name, a class or the like. What describes it, as in "the layer".
func markOfName(what, name string, at tiled.Place) wallMark {
	if !saysWall(name) {
		return wallMark{}
	}
	return wallMark{isSet: true, isWall: true, at: at, source: what + " " + tiled.Quote(name)}
}

// markOfProperties returns the mark of the first property that says "wall", or else of one that says "no wall".
func markOfProperties(what string, properties tiled.Properties) (mark wallMark) {
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		p := properties[name]
		isWall, isSet := propertySaysWall(p)
		if isSet && !mark.isWall {
			mark = wallMark{isSet: true, isWall: isWall, at: p.Place, source: what + " " + tiled.Quote(p.Name)}
		}
	}
	return mark
}

func propertySaysWall(p tiled.Property) (isWall, isSet bool) {
	// "ge_collide" is the name that the Grid Engine library asks for.
	words := slices.DeleteFunc(splitWords(p.Name), func(word string) bool {
		return slices.Contains([]string{"is", "has", "can", "ge"}, word)
	})
	if len(words) != 1 {
		return false, false
	}
	value := tiled.Fold(p.Value)
	isFalse := slices.Contains([]string{"false", "f", "0", "no", "off", "none", "empty", "passable"}, value)
	name := words[0]
	switch {
	case isWallWord(name):
		return !isFalse, true
	case name == "walkable" || name == "passable" || name == "walk":
		return isFalse, true
	case name == "type" || name == "kind":
		return saysWall(p.Value), saysWall(p.Value)
	}
	return false, false
}
