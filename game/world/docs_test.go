package world_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/game/world/worldtest"
)

func examples(t *testing.T, language string) (blocks []string) {
	page, err := os.ReadFile("../../docs/extending.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		blocks = append(blocks, m[1])
	}
	return blocks
}

func TestTheEnemyInTheDocsNeedsNoGoCode(t *testing.T) {
	blocks := examples(t, "yaml")
	p := worldtest.Room(t, worldtest.Runway).WithTree("sniper", blocks[2])
	p.Tables = map[string]string{"abilities": assets.Tables()["abilities"] + blocks[0], "enemies": assets.Tables()["enemies"] + blocks[1]}
	p.Enemy(1).Kind, p.Enemy(1).Pos.X, p.Enemy(1).Facing = "sniper", 12, 180
	r := p.Watch().Wait(seconds(1))
	r.Enemy(1).Health = 1
	tr := r.Wait(seconds(1)).Tracks[1]
	equal(t, "story", tr.Story(), "idle chase run")
	equal(t, "shots as it runs", len(tr.During("run").Shots()), 1)
}

func TestTheBehaviorAndTheServiceInTheDocsCompile(t *testing.T) {
	dir, added := t.TempDir(), map[string]string{}
	write := func(name, text string) string {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	for i, block := range examples(t, "go") {
		name := strings.Repeat("x", i+1) + ".go"
		added["ai/"+name] = write(name, block)
	}
	equal(t, "examples", len(added), 2)
	overlay, _ := json.Marshal(map[string]any{"Replace": added})
	goTool(t, nil, "build", "-overlay", write("overlay.json", string(overlay)), "./ai")
}
