package bt

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
)

// KeyType is the type of a declared key. That of a program's own type is its Go name.
type KeyType string

// The types that tree files can declare.
const (
	AnyType    KeyType = "any"
	BoolType   KeyType = "bool"
	NumberType KeyType = "number"
	TextType   KeyType = "text"
	PointType  KeyType = "point"
	ListType   KeyType = "list"
)

var keyTypes = [...]KeyType{
	noValue: AnyType, boolValue: BoolType, numberValue: NumberType, textValue: TextType,
	pointValue: PointType, listValue: ListType, ownValue: AnyType,
}

// Agrees reports whether one key can have both types. The empty type is AnyType.
func (t KeyType) Agrees(other KeyType) bool {
	return t == other || t == "" || t == AnyType || other == "" || other == AnyType
}

// A KeyInfo declares a blackboard key, so that tools can describe it, complete it
// and warn of a misspelling. Every typed key gives one with its Info method.
type KeyInfo struct {
	Name string  `json:"name"`
	Type KeyType `json:"type"`
	Doc  string  `json:"doc,omitempty"`
	// Default is what the key reads as while no blackboard has a value for it.
	Default Value `json:"-"`
	// Local gives each use of the declaring node a key of its own. Only parameters
	// reach it, since on the blackboard its name is one such as "tries@gather#2".
	Local bool `json:"local,omitempty"`
}

// WithDefault returns the declaration with a default.
func (k KeyInfo) WithDefault(v Value) KeyInfo {
	k.Default = v
	return k
}

// AsLocal returns the declaration with Local set.
func (k KeyInfo) AsLocal() KeyInfo {
	k.Local = true
	return k
}

func (k KeyInfo) check() error {
	if k.Name == "" {
		return errors.New("a declared key has no name")
	}
	if !k.Type.Agrees(k.Default.Type()) {
		return fmt.Errorf("the key %q is a %s, and its default is a %s", k.Name, k.Type, k.Default.Type())
	}
	return nil
}

// A KeyUse is a blackboard key that a node or a service reads or writes through a parameter.
type KeyUse struct {
	Key    string  `json:"key"`   // its name on the blackboard
	Param  string  `json:"param"` // or "score_key", or "score" for a scorer's
	Type   KeyType `json:"type"`  // that the parameter needs
	Writes bool    `json:"writes,omitempty"`
}

// CallerKey names a key as the caller of a subtree sees it. Pass it in where the
// caller's key is local. Tree files do that by themselves.
func CallerKey(name string) string { return callerPrefix + name }

const callerPrefix = "../"

// A keyScope is the part of a tree in which some local keys can be named. A
// subtree starts afresh: it can't name its caller's local keys but by CallerKey.
type keyScope struct {
	outer     *keyScope
	isSubtree bool
	owner     int    // the node that it belongs to
	label     string // that node's name, or its subtree's
	suffix    string // of its local keys on the blackboard; "" for those of the tree's root
	locals    []string
}

// resolve returns the name on the blackboard of a key that is named in this scope.
func (s *keyScope) resolve(name string) string {
	for ; s != nil; s = s.outer {
		if slices.Contains(s.locals, name) {
			return name + s.suffix
		}
		if !s.isSubtree {
			continue
		}
		callers, ok := strings.CutPrefix(name, callerPrefix)
		if !ok {
			break
		}
		name = callers
	}
	return name
}

// keyTable gathers the declared keys of a tree.
type keyTable struct {
	keys     []KeyInfo
	byName   map[string]int
	labels   map[string]int // how many scopes have had each label
	suffixes map[int]string // by the node that owns the scope
}

// declare adds keys to a scope.
func (t *keyTable) declare(keys []KeyInfo, scope *keyScope) error {
	for _, k := range keys {
		if err := k.check(); err != nil {
			return err
		}
		if k.Local {
			t.name(scope)
			scope.locals = append(scope.locals, k.Name)
			k.Name += scope.suffix
		}
		k.Type = cmp.Or(k.Type, k.Default.Type())
		i, known := t.byName[k.Name]
		if !known {
			t.byName[k.Name] = len(t.keys)
			t.keys = append(t.keys, k)
			continue
		}
		// The declaration nearest the root wins, and later ones fill in what it leaves out.
		first := &t.keys[i]
		if !first.Type.Agrees(k.Type) {
			return fmt.Errorf("the key %q is declared as a %s and as a %s", k.Name, first.Type, k.Type)
		}
		if first.Type == AnyType {
			first.Type = k.Type
		}
		first.Doc = cmp.Or(first.Doc, k.Doc)
		first.Default = cmp.Or(first.Default, k.Default)
	}
	return nil
}

// name gives a scope below the root a suffix that no other has.
func (t *keyTable) name(scope *keyScope) {
	if scope.outer == nil || scope.suffix != "" {
		return
	}
	label := strings.NewReplacer("@", "_", "#", "_").Replace(path.Base(scope.label))
	t.labels[label]++
	scope.suffix = "@" + label
	if count := t.labels[label]; count > 1 {
		scope.suffix += "#" + strconv.Itoa(count)
	}
	t.suffixes[scope.owner] = scope.suffix
}

func (t *keyTable) defaults() []entry {
	var board Blackboard
	for _, k := range t.keys {
		board.Set(k.Name, k.Default)
	}
	return board.entries
}
