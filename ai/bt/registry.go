package bt

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Registry holds the types that tree files may name: the built-in nodes, and a
// program's own nodes, services and scorers. Nodes, services and scorers have
// separate names, so a leaf and a service may both be called "attack". Once it is
// filled, any number of goroutines may read it.
type Registry[A any] struct {
	defs []*definition[A]
	keys []KeyInfo
}

// NewRegistry returns a registry of the built-in nodes and the given types.
func NewRegistry[A any](own ...Definition[A]) *Registry[A] {
	r := &Registry[A]{}
	r.Add(
		sequenceType[A](), selectorType[A](), memorySequenceType[A](), memorySelectorType[A](),
		resumeSequenceType[A](), roundRobinType[A](), switchType[A](), finallyType[A](),
		parallelType[A](), randomSequenceType[A](), randomSelectorType[A](), utilityType[A](),
		invertType[A](), forceSuccessType[A](), forceFailureType[A](), repeatType[A](), retryType[A](),
		untilFailureType[A](), untilSuccessType[A](), cooldownType[A](), timeoutType[A](), delayType[A](),
		limitType[A](), chanceType[A](), guardType[A](), throttleType[A](), forEachType[A](), subtreeType[A](),
		waitType[A](), setType[A](), compareType[A](), scriptType[A](),
	)
	r.Add(own...)
	return r
}

// Add registers more types. It panics if a name is taken. A program's own
// resume_sequence, round_robin, switch, finally, throttle or for_each replaces the
// built-in one, as it will any that the engine gains later.
func (r *Registry[A]) Add(types ...Definition[A]) {
	for _, t := range types {
		def := t.definition()
		r.defs = slices.DeleteFunc(r.defs, func(other *definition[A]) bool {
			return other.givesWay && role(def.Kind) == role(other.Kind) && strings.EqualFold(def.Name, other.Name)
		})
		if _, err := r.find(def.Kind, def.Name); err == nil {
			panic(fmt.Sprintf("bt: %s %q is already registered", role(def.Kind), def.Name))
		}
		r.defs = append(r.defs, def)
	}
}

// Declare registers keys that the program's Go code reads or writes. A loader declares
// them in every tree, unless that tree's root does.
func (r *Registry[A]) Declare(keys ...KeyInfo) {
	for _, k := range keys {
		if err := k.check(); err != nil {
			panic("bt: " + err.Error())
		}
	}
	r.keys = append(r.keys, keys...)
}

// Keys lists the declared keys. The list is shared and must not be changed.
func (r *Registry[A]) Keys() []KeyInfo { return r.keys }

// Types lists all types: the built-in ones, then the others as they were added.
func (r *Registry[A]) Types() []Type {
	types := make([]Type, len(r.defs))
	for i, def := range r.defs {
		types[i] = def.Type
	}
	return types
}

// Node makes a node from its type's name and the values of its parameters, as a
// loader of tree files must. Any value may be a KeyRef.
func (r *Registry[A]) Node(typeName string, args map[string]any, children ...Node[A]) (Node[A], error) {
	def, err := r.find(LeafKind, typeName)
	if err != nil {
		return Node[A]{}, err
	}
	n := Node[A]{def: def, children: slices.Clone(children), weight: 1}
	if n.args, err = def.params.fill(args); err != nil {
		return Node[A]{}, err
	}
	return n, n.check()
}

// Service makes a service from its type's name and the values of its parameters.
func (r *Registry[A]) Service(typeName string, args map[string]any) (Service[A], error) {
	def, err := r.find(ServiceKind, typeName)
	if err != nil {
		return Service[A]{}, err
	}
	common, own, timing := def.schedule, maps.Clone(args), map[string]any{}
	for _, p := range common.params {
		if value, ok := own[p.Name]; ok {
			timing[p.Name] = value
			delete(own, p.Name)
		}
	}
	s := Service[A]{def: def}
	if s.schedule, err = common.fill(timing); err != nil {
		return Service[A]{}, err
	}
	if s.args, err = def.params.fill(own); err != nil {
		return Service[A]{}, err
	}
	return s, s.check()
}

// Scorer returns the scorer of that name.
func (r *Registry[A]) Scorer(name string) (Scorer[A], error) { return r.ScorerWith(name, nil) }

// ScorerWith makes a scorer from its type's name and the values of its parameters.
func (r *Registry[A]) ScorerWith(name string, args map[string]any) (Scorer[A], error) {
	def, err := r.find(ScorerKind, name)
	if err != nil {
		return Scorer[A]{}, err
	}
	s := Scorer[A]{def: def}
	if s.args, err = def.params.fill(args); err != nil {
		return Scorer[A]{}, err
	}
	return s, s.args.check()
}

func (r *Registry[A]) find(kind Kind, name string) (*definition[A], error) {
	for _, def := range r.defs {
		if def.Name == name && role(def.Kind) == role(kind) {
			return def, nil
		}
	}
	return nil, fmt.Errorf("unknown %s %q", role(kind), name)
}

// role names the group of kinds within which a name must be unique.
func role(kind Kind) string {
	if kind == ServiceKind || kind == ScorerKind {
		return string(kind)
	}
	return "node"
}
