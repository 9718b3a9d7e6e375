package world_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/rimefall/rimefall/game/world"
)

// role says how Hash and Snapshot treat a field that holds a reference.
type role int

const (
	owned    role = iota + 1 // it changes: Hash visits it, and a snapshot has its own copy
	constant                 // what it leads to never changes, so snapshots share it
	link                     // it leads back to the world, and is nil in a snapshot
)

// references declares every pointer, map and interface in the world's state. Slices are
// owned unless they are here. docs/recipes/world-state.md says how to add one.
var references = map[string]role{
	"world.state.player":  owned,
	"world.state.enemies": owned,
	"world.state.barrels": owned,
	"world.state.squads":  owned,
	"ai.Agent.brain":      owned,

	"world.state.trees":            constant,
	"world.Mark.Kind":              constant,
	"levels.Door.Trigger":          constant,
	"entities.cogState.wiring":     constant,
	"entities.Enemy.Kind":          constant,
	"entities.Effects.timedChills": constant,
	"ai.Agent.profile":             constant,

	"entities.Player.arena":  link,
	"entities.Enemy.arena":   link,
	"entities.Enemy.intents": link,
	"entities.Barrel.arena":  link,
	"ai.Agent.body":          link,
	"ai.Agent.surroundings":  link,
}

// notState lists the fields of World that are outside its state: settings, caches and buffers.
var notState = strings.Fields(`setup workDone
	surroundings space colliders ice fixtureCells ambush profiles squadSizes spares
	movingShots launched scene workers batches neighbours moves crowds events rejected hashBuffer`)

func fieldName(owner reflect.Type, i int) string { return owner.String() + "." + owner.Field(i).Name }

// fromEngine reports whether a type is a brain, a blackboard or a part of one. Those encode themselves.
func fromEngine(t reflect.Type) bool { return strings.HasSuffix(t.PkgPath(), "/ai/bt") }

// findReferences adds to found every field under t that holds a pointer, map, interface, func or channel.
// It returns the owned fields that hold a slice or a reference.
func findReferences(t reflect.Type, field string, found map[string]bool) (ownedFields []string) {
	switch t.Kind() {
	case reflect.Struct:
		for i := 0; i < t.NumField() && !fromEngine(t); i++ {
			name := fieldName(t, i)
			if references[name] == constant || references[name] == link {
				found[name] = true
				continue
			}
			ownedFields = append(ownedFields, findReferences(t.Field(i).Type, name, found)...)
		}
	case reflect.Array:
		return findReferences(t.Elem(), field, found)
	case reflect.Slice:
		return append(findReferences(t.Elem(), field, found), field)
	case reflect.Pointer, reflect.Map:
		found[field] = true
		if references[field] == owned {
			return append(findReferences(t.Elem(), field, found), field)
		}
	case reflect.Interface, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		found[field] = true
		return []string{field}
	default:
	}
	return ownedFields
}

var stateType = reflect.TypeOf(world.StateOf(&world.World{})).Elem()

func TestEveryReferenceInTheStateIsDeclared(t *testing.T) {
	found := map[string]bool{}
	findReferences(stateType, "", found)
	for field := range found {
		if references[field] == 0 {
			t.Errorf("%s holds a reference, which Hash skips and Snapshot shares: see docs/recipes/world-state.md", field)
		}
	}
	for field := range references {
		if !found[field] {
			t.Errorf("%s is declared, but is no reference in the state", field)
		}
	}
	for field := range reflect.TypeFor[world.World]().Fields() {
		if field.Type != stateType && !slices.Contains(notState, field.Name) {
			t.Errorf("World.%s is neither hashed nor restored: move it into state, or list it in notState", field.Name)
		}
	}
}

// walkState calls visit for v and every value that it owns, with the name of the field
// that holds it. It goes into a value only if visit returns true.
func walkState(v reflect.Value, field string, visit func(v reflect.Value, field string) bool) {
	if v.CanAddr() {
		v = reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem() // lets a private field be set
	}
	if !visit(v, field) || references[field] == constant || references[field] == link {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			walkState(v.Field(i), fieldName(v.Type(), i), visit)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			walkState(v.Index(i), field, visit)
		}
	case reflect.Map:
		for _, value := range v.Seq2() {
			walkState(value, field, visit)
		}
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			walkState(v.Elem(), field, visit)
		}
	default:
	}
}

// ownedMemory returns the address of everything that a state owns, with the field that holds it.
func ownedMemory(state any) map[uintptr]string {
	memory := map[uintptr]string{}
	walkState(reflect.ValueOf(state).Elem(), "", func(v reflect.Value, field string) bool {
		// The engine shares its compiled trees and its interned names.
		name := v.Type().String()
		if references[field] == constant || strings.HasPrefix(name, "*bt.Tree[") || strings.HasPrefix(name, "unique.") {
			return false
		}
		switch v.Kind() {
		case reflect.Pointer, reflect.Map:
			memory[v.Pointer()] = field
		case reflect.Slice:
			if v.Cap() > 0 {
				memory[v.Pointer()] = field
			}
		default:
		}
		return true
	})
	delete(memory, 0)
	return memory
}

// sampleStates plays the scenario that has most in it, and calls check whenever an owned
// field first holds something. It fails if one never does, as check has then not seen it.
func sampleStates(t *testing.T, check func(*world.World)) {
	unseen := map[string]bool{}
	for _, field := range findReferences(stateType, "", map[string]bool{}) {
		unseen[field] = true
	}
	playScenario(t, "brawl", func(w *world.World) {
		before := len(unseen)
		if before == 0 || w.Tick()%10 != 0 {
			return
		}
		walkState(reflect.ValueOf(world.StateOf(w)).Elem(), "", func(v reflect.Value, field string) bool {
			hasLen := v.Kind() == reflect.Slice || v.Kind() == reflect.Map
			if hasLen && v.Len() > 0 || !hasLen && !v.IsZero() {
				delete(unseen, field)
			}
			return !fromEngine(v.Type())
		})
		if len(unseen) < before {
			check(w)
		}
	})
	if len(unseen) > 0 {
		t.Errorf("the scenario never fills %v", slices.Sorted(maps.Keys(unseen)))
	}
}

func TestASnapshotSharesNoChangingMemoryWithItsWorld(t *testing.T) {
	t.Parallel()
	sampleStates(t, func(w *world.World) {
		snapshot := w.Snapshot()
		copied := ownedMemory(world.StateOfSnapshot(snapshot))
		compare := func(when string) {
			for address, field := range ownedMemory(world.StateOf(w)) {
				if copied[address] != "" {
					t.Fatalf("tick %d: %s is shared with the snapshot %s", w.Tick(), field, when)
				}
			}
		}
		compare("when it is taken")
		must(t, w.Restore(snapshot))
		compare("once it is restored")
		walkState(reflect.ValueOf(world.StateOfSnapshot(snapshot)).Elem(), "", func(v reflect.Value, field string) bool {
			if references[field] == link && !v.IsNil() {
				t.Fatalf("%s still leads from the snapshot to its world", field)
			}
			return !fromEngine(v.Type())
		})
	})
}

// disturb changes a number, bool or string, or empties a map. It reports whether v was one of those.
func disturb(v reflect.Value) bool {
	switch {
	case !v.CanSet():
		return false
	case v.CanInt():
		v.SetInt(v.Int() ^ 1)
	case v.CanUint():
		v.SetUint(v.Uint() ^ 1)
	case v.CanFloat():
		v.SetFloat(v.Float() + 1)
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
	case v.Kind() == reflect.String:
		v.SetString(v.String() + "x")
	case v.Kind() == reflect.Map && v.Len() > 0:
		v.SetZero()
	default:
		return false
	}
	return true
}

func TestTheHashCoversEveryOwnedValue(t *testing.T) {
	t.Parallel()
	tried := map[string]bool{}
	sampleStates(t, func(w *world.World) {
		before := w.Hash()
		walkState(reflect.ValueOf(world.StateOf(w)).Elem(), "", func(v reflect.Value, field string) bool {
			if fromEngine(v.Type()) {
				return false
			}
			if tried[field] || !v.CanSet() {
				return true
			}
			saved := reflect.New(v.Type()).Elem()
			saved.Set(v)
			tried[field] = disturb(v)
			if tried[field] && w.Hash() == before {
				t.Errorf("a change to %s leaves the hash as it was", field)
			}
			v.Set(saved)
			return true
		})
	})
	between(t, "fields tried", len(tried), 150, 1000)
}
