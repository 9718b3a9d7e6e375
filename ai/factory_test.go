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
