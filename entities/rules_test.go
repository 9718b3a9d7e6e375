package entities_test

import (
	"strings"
	"testing"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
)

func TestEveryKindHasItsTreeAndItsSprites(t *testing.T) {
	rules, err := entities.ParseRules(assets.Tables())
	if err != nil || len(rules.Kinds) < 8 {
		t.Fatal(rules, err)
	}
	for _, k := range rules.Kinds {
		if assets.Trees()[k.Tree] == "" || assets.Sprites().Animation(k.Sprite+"/body/idle") == nil {
			t.Errorf("%s lacks the tree %s or the sprites %s", k.Name, k.Tree, k.Sprite)
		}
	}
}

func TestABadTableIsRefusedWithItsCause(t *testing.T) {
	const imp = "\n- {name: imp, health: 1, radius: 0.3, "
	for _, c := range []struct{ table, more, want string }{
		{"enemies", imp + "sped: 3}", `unknown field "sped"`},
		{"enemies", imp + "speed: .nan}", "Speed must be a number"},
		{"enemies", imp + "abilities: [ability.fly]}", "imp has the ability ability.fly, which is not"},
		{"enemies", "\n- {name: imp, health: 1, radius: 90}", "the radius of imp"},
		{"enemies", "\n- null", "is empty"},
		{"abilities", "\n- {tag: a, form: beam}", "the form of a"},
		{"abilities", "\n- {tag: a, form: summon, kind: imp}", `summons the unknown kind "imp"`},
		{"abilities", "\n- {tag: a, form: shot, speed: 5, count: 9000}", "at most 64"},
		{"player", "\nlance_damage: 1e9", "LanceDamage must be a number"},
	} {
		tables := assets.Tables()
		tables[c.table] += c.more
		if _, err := entities.ParseRules(tables); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %s", c.more, err, c.want)
		}
	}
}
