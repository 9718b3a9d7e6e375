//go:build !js

package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rimefall/rimefall/levels"
)

func TestEverythingBuiltInPassesStrictCheck(t *testing.T) {
	maps, _ := filepath.Glob("../../levels/maps/*.tmx")
	trees, _ := filepath.Glob("../../assets/trees/*.yaml")
	if len(maps) < len(levels.List()) || len(trees) == 0 {
		t.Fatalf("found only %d maps and %d trees", len(maps), len(trees))
	}
	files := append(maps, trees...)
	for _, e := range levels.List() { // by name too, since only that finds a file that is not embedded
		files = append(files, e.Name)
	}
	status, out, problems := run(append([]string{"check", "--strict"}, files...)...)
	if status != 0 || problems != "" || strings.Count(out, ": ok\n") != len(files) {
		t.Errorf("status %d\n%s%s", status, problems, out)
	}
}

func TestEveryFormGivesTheSameTrace(t *testing.T) {
	const forms = "../../levels/testdata/forms/"
	trace := func(file string) string {
		status, out, problems := run("sim", "--level", file, "--player", "still", "--ticks", "300", "--trace")
		if status != 0 || problems != "" {
			t.Fatalf("%s: status %d\n%s", file, status, problems)
		}
		return out
	}
	want := trace(forms + "plain.tmx")
	files, _ := filepath.Glob(forms + "*.tm[xj]")
	if len(files) != 21 || !strings.Contains(want, `"behavior":"patrol"`) {
		t.Fatalf("found %d forms, or nobody patrols in them", len(files))
	}
	for _, file := range files {
		if trace(file) != want {
			t.Errorf("%s gives another trace than plain.tmx", file)
		}
	}
}

func TestCheckWarnsOfTagsThatMatchNoAbility(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"guard.yaml": "type: selector\nservices:\n- {type: attack, abilities: [Ability.Fire, ability.fire.bolt]}\n" +
			"- {type: attack, name: b, abilities: [ability.fir]}\nchildren: [{type: subtree, tree: brawl}]",
		"brawl.yaml": "type: attack\nabilities: ability.mele",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want := `brawl.yaml:2: warning: no ability matches the tag "ability.mele"; the nearest is "ability.melee"
guard.yaml:4: warning: no ability matches the tag "ability.fir"; the nearest is "ability.fire"
`
	if status, out, problems := run("check", "guard.yaml"); status != 0 || out != "guard.yaml: 0 errors, 2 warnings\n" || problems != want {
		t.Errorf("status %d\n%s%s", status, problems, out)
	}
}

func TestCheck(t *testing.T) {
	level := func(walls, enemy string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(`{"width":4,"height":1,"tilewidth":16,"tileheight":16,"tilesets":[{"firstgid":1,"image":"t.png","tilewidth":16,"tileheight":16}],
			"layers":[{"name":"walls","data":[` + walls + `,1]},{"type":"objectgroup","objects":[{"id":1,"type":"player","x":8,"y":8},
			{"id":2,"type":"exit","x":40,"y":8},
			{"id":3,"type":"enemy","x":8,"y":8,"properties":{` + enemy + `}}]}]}`)}
	}
	tiles, err := os.ReadFile("../../levels/testdata/forms/tiles16.png")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fstest.MapFS{
		"t.png":          {Data: tiles},
		"good.json":      level("0,0,0", `"tree":"ai/good.json"`),
		"sealed.tmj":     level("0,1,0", ""),
		"bad.tmj":        level("0,1,0", `"kind":"grnut","tree":"ai/bad.yaml"`),
		"bad-tree.tmj":   level("0,0,0", `"tree":"ai/bad.yaml"`),
		"named-tree.tmj": level("0,0,0", `"tree":"bad"`),
		"ai/good.json":   {Data: []byte(`{"type":"selector","children":["chase","idle"]}`)},
		"ai/bad.yaml":    {Data: []byte("type: selector\nchildren:\n  - chace\n  - idel\n")},
	}); err != nil {
		t.Fatal(err)
	}
	const unreachable = ":3: warning: object 2: the exit at (2.5, 0.5) can't be reached"
	for _, c := range []struct {
		args     string
		status   int
		out      string
		problems []string // how each line starts
	}{
		{"--strict good.json ai/good.json", 0, "good.json: ok\nai/good.json: ok\n", nil},
		{"sealed.tmj", 0, "sealed.tmj: 0 errors, 1 warning\n", []string{"sealed.tmj" + unreachable}},
		{"--strict sealed.tmj", 1, "sealed.tmj: 0 errors, 1 warning\n", []string{"sealed.tmj" + unreachable}},
		{"ai/bad.yaml", 1, "ai/bad.yaml: 2 errors, 0 warnings\n", []string{"ai/bad.yaml:3:", "ai/bad.yaml:4:"}},
		{"bad-tree.tmj", 1, "bad-tree.tmj: 2 errors, 0 warnings\n", []string{"ai/bad.yaml:3:", "ai/bad.yaml:4:"}},
		{"--trees ai named-tree.tmj", 1, "named-tree.tmj: 2 errors, 0 warnings\n", []string{"ai/bad.yaml:3:", "ai/bad.yaml:4:"}},
		{
			"lost.tmx bad.tmj good.json", 1, "lost.tmx: 1 error, 0 warnings\nbad.tmj: 3 errors, 1 warning\ngood.json: ok\n",
			[]string{"lost.tmx: no such file", "bad.tmj" + unreachable, `bad.tmj:4: object 3: unknown kind "grnut"; did you mean "grunt"?`, "ai/bad.yaml:3:", "ai/bad.yaml:4:"},
		},
	} {
		status, out, problems := run(strings.Fields("check " + c.args)...)
		lines := strings.Split(problems, "\n")
		ok := status == c.status && out == c.out && len(lines) == len(c.problems)+1
		for i, start := range c.problems {
			ok = ok && strings.HasPrefix(lines[i], start)
		}
		if !ok {
			t.Errorf("check %s: status %d\n%s%s", c.args, status, problems, out)
		}
	}
}

func TestAnEnemyWhoseKindLacksItsTreesAbilitySaysSo(t *testing.T) {
	const mute = "../internal/content/testdata/mute.tmx"
	if status, _, problems := run("check", "--strict", mute); status != 1 || !strings.Contains(problems, `"ability.boss.ring", which a grunt lacks`) {
		t.Errorf("check: status %d\n%s", status, problems)
	}
	_, trace, _ := run("sim", "--level", mute, "--player", "still", "--ticks", "60", "--trace")
	_, trace, _ = strings.Cut(trace, `"tick":10,`) // by when the service has had its first run
	if strings.Count(trace, `"attack":"No such ability"`) != 51 {
		t.Errorf("the trace goes on\n%.400s", trace)
	}
}
