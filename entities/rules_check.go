package entities

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/rimefall/rimefall/ai"
)

// Tables also come from replay files, so a row must not be able to hang or crash a run.
const (
	maxNumber = 10000
	maxCount  = 64
	maxRadius = 4
	minRadius = 0.1
)

// check returns everything that is wrong with the tables.
func (r *Rules) check() error {
	var problems []error
	need := func(ok bool, format string, args ...any) {
		if !ok {
			problems = append(problems, fmt.Errorf("table "+format, args...))
		}
	}
	if field := outOfRange(reflect.ValueOf(r), ""); field != "" {
		return fmt.Errorf("tables: %s must be a number from -%d to %[2]d", field, maxNumber)
	}
	fits := func(radius float64) bool { return radius >= minRadius && radius <= maxRadius }
	need(fits(r.Player.Radius), "player: radius must be from %v to %v", minRadius, maxRadius)
	need(r.Player.Health > 0 && r.Player.BoltSpeed > 0, "player: health and bolt_speed must be above 0")
	need(len(r.Chill.Stacks) > 0, "world: chill has no stacks")
	for _, k := range r.Kinds {
		need(fits(k.Radius), "enemies: the radius of %s must be from %v to %v", k.Name, minRadius, maxRadius)
		need(k.Health > 0 && k.Mass >= 0.1, "enemies: %s needs a health above 0 and a mass of at least 0.1", k.Name)
	}
	for _, a := range r.Abilities {
		r.checkAbility("abilities", a, need)
	}
	r.checkCogs(need)
	for _, k := range r.Horde.Kinds {
		need(r.Kind(k.Kind) != nil && k.Share > 0, "world: the horde's %q must be a known kind with a share above 0", k.Kind)
	}
	for _, id := range r.Horde.Upgrades {
		need(r.Upgrade(id) != nil, "world: the horde gives the unknown upgrade %q", id)
	}
	return errors.Join(problems...)
}

func (r *Rules) checkAbility(table string, a *Ability, need func(ok bool, format string, args ...any)) {
	knownForm := slices.Contains([]Form{Shot, Slam, Rush, Summon, Rebuild, Taunt, Blame}, a.Form)
	need(knownForm, "%s: the form of %s must be shot, slam, rush, summon, rebuild, taunt or blame", table, a.Tag)
	need(slices.Contains([]ai.Turn{"", ai.Ranged, ai.Melee}, a.Turn), "%s: the turn of %s must be ranged or melee", table, a.Tag)
	need(a.Form != Summon || r.Kind(a.Kind) != nil, "%s: %s summons the unknown kind %q", table, a.Tag, a.Kind)
	need(a.Form != Shot || a.Speed >= 1, "%s: the speed of %s must be at least 1", table, a.Tag)
	need(a.Wreck == 0 || a.Damage > 0, "%s: %s has a wreck, so it needs a damage above 0", table, a.Tag)
	need(a.Count <= maxCount && a.Volleys <= maxCount, "%s: count and volleys of %s may be at most %d", table, a.Tag, maxCount)
}

// outOfRange returns the name of the first number in v that is huge or not a number.
func outOfRange(v reflect.Value, name string) (field string) {
	switch v.Kind() {
	case reflect.Pointer:
		return outOfRange(v.Elem(), name)
	case reflect.Struct:
		for i := 0; i < v.NumField() && field == ""; i++ {
			field = outOfRange(v.Field(i), v.Type().Field(i).Name)
		}
	case reflect.Slice:
		for i := 0; i < v.Len() && field == ""; i++ {
			field = outOfRange(v.Index(i), name)
		}
	case reflect.Float64, reflect.Int:
		if n := v.Convert(reflect.TypeFor[float64]()).Float(); n >= -maxNumber && n <= maxNumber {
			return ""
		}
		return name
	}
	return field
}
