package world

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/entities"
)

// wiringCache holds the wirings that were made from one treeLibrary. Snapshots and
// forks share it, and what it holds depends only on the keys.
type wiringCache struct {
	mutex   sync.Mutex
	wirings map[wiringKey]*entities.Wiring
	minds   map[mindKey]*cogMind
}

// mindKey is all that decides an enemy's tree.
type mindKey struct {
	kind, tree string
	rewiring   string
	noCogs     bool // it has none of its kind's
}

type wiringKey struct {
	mindKey
	base *ai.Profile
}

// cogMind is the part of a wiring that doesn't depend on the enemy's own stats.
type cogMind struct {
	tree     *ai.Tree
	cogs     []string
	added    []*entities.Cog // those whose pieces are in the tree
	weapons  []*entities.Ability
	disarmed bool
}

// enemyPlan is what an enemy's wiring is made from.
type enemyPlan struct {
	kind     *entities.Kind
	tree     string
	base     *ai.Profile
	rewiring entities.Rewiring
	noCogs   bool // it has none of its kind's, as the rank and file of a horde
}

// planOf returns the plan of an enemy as it is, with lists that the caller may change.
func (w *World) planOf(e *entities.Enemy) enemyPlan {
	now := e.Wiring()
	rewiring := entities.Rewiring{Pulled: slices.Clone(now.Pulled), Held: slices.Clone(now.Held), Fitted: slices.Clone(now.Fitted)}
	rewiring.Quirk = now.Quirk
	return enemyPlan{kind: e.Kind, tree: e.Tree, base: now.Base, rewiring: rewiring, noCogs: now.NoOwnCogs}
}

// rewiringText returns a text that is the same for the same rewiring, and empty for none.
func rewiringText(r entities.Rewiring) string {
	if len(r.Pulled)+len(r.Held)+len(r.Fitted)+len(r.Quirk) == 0 {
		return ""
	}
	return strings.Join(r.Pulled, " ") + "/" + strings.Join(r.Held, " ") + "/" + strings.Join(r.Fitted, " ") + "/" + r.Quirk
}

// wire returns the wiring of a plan. It fails only if the cogs take a tree past the engine's limits.
func (l *treeLibrary) wire(rules *entities.Rules, plan enemyPlan) (*entities.Wiring, error) {
	cache := &l.cogs
	cache.mutex.Lock()
	defer cache.mutex.Unlock()
	key := wiringKey{mindKey{plan.kind.Name, plan.tree, rewiringText(plan.rewiring), plan.noCogs}, plan.base}
	if wiring := cache.wirings[key]; wiring != nil {
		return wiring, nil
	}
	if cache.minds[key.mindKey] == nil {
		mind, err := l.editTree(rules, plan)
		if err != nil {
			return nil, fmt.Errorf("the tree %s can't take its cogs: %w", plan.tree, err)
		}
		cache.minds[key.mindKey] = mind
	}
	cache.wirings[key] = newWiring(rules, plan, cache.minds[key.mindKey])
	return cache.wirings[key], nil
}

// editTree takes the pulled cogs out of a plan's tree, and puts the held and the fitted ones in.
func (l *treeLibrary) editTree(rules *entities.Rules, plan enemyPlan) (m *cogMind, err error) {
	m = &cogMind{tree: l.compiled[plan.tree]}
	r := plan.rewiring
	if !plan.noCogs {
		m.cogs = ownCogs(rules, m.tree, plan.kind)
	}
	m.cogs = slices.DeleteFunc(m.cogs, func(name string) bool { return slices.Contains(r.Pulled, name) })
	added := slices.Concat(r.Held, r.Fitted)
	m.cogs = showCogs(without(m.cogs, r.Quirk), added)
	if r.Quirk != "" {
		m.cogs = append(m.cogs, r.Quirk)
		added = slices.Insert(added, 0, r.Quirk)
	}

	wasArmed := canAttack(m.tree, plan.kind)
	for _, name := range r.Pulled {
		m.tree, err = withoutCog(m.tree, findCog(rules.Cog(name), m.tree, plan.kind), l.pieces[name].instead)
		if err != nil {
			return nil, err
		}
	}
	armed := canAttack(m.tree, plan.kind)

	rearmed := false
	var branches []ai.Node
	var services []ai.Service
	for _, name := range added {
		cog, pieces := rules.Cog(name), l.pieces[name]
		if cog.Dormant && !slices.Contains(r.Fitted, name) {
			continue
		}
		m.added = append(m.added, cog)
		branches = slices.Concat(pieces.branch, branches) // the newest comes first
		if cog.Spare && armed {
			continue
		}
		services = append(services, pieces.services...)
		if cog.Weapon != nil {
			m.weapons = append(m.weapons, cog.Weapon)
			// A quirk that attacks only now and then doesn't make up for a weapon.
			rearmed = rearmed || cog.Weapon.Damage > 0 && (!cog.Quirk || len(cog.Services) > 0)
		}
	}
	m.disarmed = wasArmed && !armed && !rearmed && !plan.kind.Boss()
	if m.disarmed {
		branches = append(branches, l.disarmed...)
	}
	if len(branches)+len(services) > 0 {
		m.tree, err = withPieces(m.tree, branches, services)
	}
	return m, err
}

// showCogs returns an enemy's own cogs and then the added ones, each once. If that is too many,
// the last of its own stay in its tree but are out of reach.
func showCogs(own, added []string) []string {
	own = slices.DeleteFunc(own, func(name string) bool { return slices.Contains(added, name) })
	return append(own[:min(len(own), entities.MaxCogs-len(added))], added...)
}

// newWiring adds the traits and the weapons of a plan's cogs to its profile.
func newWiring(rules *entities.Rules, plan enemyPlan, m *cogMind) *entities.Wiring {
	wiring := &entities.Wiring{
		Rewiring: plan.rewiring, Cogs: m.cogs, Tree: m.tree, Disarmed: m.disarmed,
		Profile: plan.base, Abilities: plan.kind.Abilities, Base: plan.base, NoOwnCogs: plan.noCogs,
	}
	wiring.Refits = slices.ContainsFunc(m.cogs, func(name string) bool { return rules.Cog(name).Refits })
	if len(plan.rewiring.Pulled)+len(m.added) == 0 {
		return wiring
	}
	profile := *plan.base
	for _, name := range plan.rewiring.Pulled {
		rules.Cog(name).Without.Apply(&profile)
	}
	for _, cog := range m.added {
		cog.With.Apply(&profile)
		wiring.Turned = wiring.Turned || cog.Turns
		wiring.Fury += cog.Fury
		wiring.Armour += cog.Armour
		wiring.Careless = wiring.Careless || cog.Careless
		wiring.Deaf = wiring.Deaf || cog.Deaf
		wiring.Locked = wiring.Locked || cog.Locked
		wiring.Soaks = max(wiring.Soaks, cog.Soaks)
	}
	// Where a mind has no room for more, the cogs' weapons take the place of its last ones.
	own := min(len(profile.Abilities), ai.MaxAbilities-len(m.weapons))
	wiring.Abilities = slices.Concat(plan.kind.Abilities[:own], m.weapons)
	profile.Abilities = slices.Clone(profile.Abilities[:own])
	for _, weapon := range m.weapons {
		profile.Abilities = append(profile.Abilities, weapon.Ability)
	}
	wiring.Profile = &profile
	return wiring
}
