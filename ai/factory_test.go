package ai_test

import (
	"testing"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/ai/treefile"
	"github.com/rimefall/rimefall/assets"
)

func TestTheBasicFileIsWhatTheFactoryBuilds(t *testing.T) {
	file, _, err := treefile.Parse(ai.Registry(), treefile.File{Path: "basic.yaml", Data: []byte(assets.Trees()["basic"])}, nil)
	if err != nil {
		t.Fatal(err)
	}
	built := bt.MustCompile(ai.BasicEnemy("ability.fire"))
	if file.Fingerprint() != built.Fingerprint() {
		t.Errorf("the file is\n%s\nand the factory builds\n%s", treefile.Text(file), treefile.Text(built))
	}
}

func TestTagsAreHierarchical(t *testing.T) {
	for tag, want := range map[ai.Tag]bool{
		"ability": true, "ability.fire": true, "Ability.Fire.Bolt": true,
		"ability.f": false, "ability.fire.bolt.big": false, "fire": false, "": false,
	} {
		if got := tag.Matches("ability.fire.bolt"); got != want {
			t.Errorf("%q matches ability.fire.bolt: %v", tag, got)
		}
	}
}

func TestEveryTypeHasAConstructor(t *testing.T) {
	built := bt.MustCompile(bt.Selector(
		ai.Chase(), ai.Search(), ai.ReturnToAggro(), ai.Patrol(), ai.Idle(),
		ai.HasTarget(), ai.MoveToTarget(), ai.Strafe(), ai.Flank(), ai.Flee(),
		ai.CanAttack(), ai.StandAndAttack(), ai.Charge(), ai.HealthBelow(0.5), ai.Heal(), ai.RaiseAlarm(),
		ai.MoveToPlace(ai.PlaceQuery{Query: "cover"}), ai.TakeCover(), ai.Sidestep(), ai.FallBack(), ai.IsUnderFire(),
		ai.GoTo(), ai.AttackNearest(), ai.KeepPost(), ai.Wander(), ai.IsNear(), ai.AimedAt(),
		bt.UtilitySelector(0, ai.Idle().Scored(ai.TargetNear()), ai.Idle().Scored(ai.TargetFar()), ai.Idle().Scored(ai.Wounded())),
	).With(ai.AttackService(), ai.RepairService(), ai.ShoutService(), ai.CallAlliesService(), ai.UnleashService(), ai.FireWhileRushing()))
	used := map[string]bool{}
	for _, n := range built.Nodes() {
		used[n.Type] = true
		used[n.Score] = true
	}
	for _, s := range built.Services() {
		used[s.Type] = true
	}
	builtIn := len(bt.NewRegistry[*ai.Agent]().Types())
	for _, own := range ai.Registry().Types()[builtIn:] {
		equal(t, "built a "+own.Name, used[own.Name], true)
	}
}

func TestConstructorsTakeTheParametersOfTreeFiles(t *testing.T) {
	const text = `{type: selector, children: [{type: flee, cower: true}, {type: health_below, share: 0.2},
		{type: attack, abilities: [a.b]}, {type: search, seconds: 1}, {type: patrol, pause: 2}, {type: idle, glance: 0}]}`
	file, err := treefile.ParseIn(ai.Registry(), treefile.Set{"tree": text}, "tree")
	if err != nil {
		t.Fatal(err)
	}
	built := bt.MustCompile(bt.Selector(
		ai.Flee(func(p *ai.FleeParams) { p.Cower = true }),
		ai.HealthBelow(0.2),
		ai.StandAndAttack("a.b"),
		ai.SearchWith(func(p *ai.SearchParams) { p.Seconds = 1 }),
		ai.PatrolWith(func(p *ai.PatrolParams) { p.Pause = 2 }),
		ai.IdleWith(func(p *ai.IdleParams) { p.Glance = 0 }),
	))
	equal(t, "tree", string(treefile.YAML(built)), string(treefile.YAML(file)))
}
