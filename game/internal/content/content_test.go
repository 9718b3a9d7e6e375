package content_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// edited returns a map of testdata with some text replaced, as m.tmx, with the files that go with it.
func edited(t *testing.T, name string, replacements ...string) fstest.MapFS {
	t.Helper()
	text := string(must(os.ReadFile("testdata/" + name)))
	for pair := range slices.Chunk(replacements, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("%s has no %s", name, pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return fstest.MapFS{
		"m.tmx":       {Data: []byte(text)},
		"tiles16.png": {Data: must(os.ReadFile("testdata/tiles16.png"))},
		"mute.yaml":   {Data: must(os.ReadFile("testdata/mute.yaml"))},
	}
}

func checked(s content.Source) (lines []string) {
	for _, f := range content.Check(s) {
		lines = append(lines, f.Text)
	}
	return lines
}

func TestABigBodyIsNudgedIntoATwoTileCorridor(t *testing.T) {
	for name, c := range map[string]struct {
		count int
		first geom.Vec
	}{
		"stomper-sealed.tmx":   {1, geom.V(9.5, 2)},
		"stomper-corridor.tmx": {1, geom.V(14.5, 2)},
		"spawner-corridor.tmx": {2, geom.V(10.5, 2)},
	} {
		source := content.Source{Level: "testdata/" + name}
		config := must(content.Load(source)).Config(1)
		config.Script = world.Still
		for i := range config.Level.Enemies {
			config.Level.Enemies[i].Hunt = true
		}
		w := must(world.New(config))
		for len(w.Enemies()) == 0 && w.Tick() < 100 {
			w.Step(world.Input{})
		}
		if len(w.Enemies()) == 0 || !w.Enemies()[0].Pos.Near(c.first, 0.1) {
			t.Fatalf("%s: no enemy starts at %v", name, c.first)
		}
		for range 300 {
			w.Step(world.Input{})
		}
		if len(w.Enemies()) != c.count || w.Enemies()[0].Pos.X > c.first.X-2 {
			t.Errorf("%s: %d enemies, and the first has come toward the player as far as %v", name, len(w.Enemies()), w.Enemies()[0].Pos)
		}
		if findings := checked(source); findings != nil {
			t.Errorf("%s: %q", name, findings)
		}
	}
}

func TestAReplayOfRelease1PlacesABigBodyAsItDid(t *testing.T) {
	level := must(levels.LoadAsRelease1(levels.Disk(), "testdata/stomper-sealed.tmx", content.Known("")))
	w := must(world.New(world.Config{Level: level}))
	if got := w.Enemies()[0].Pos; got != geom.V(9.5, 5.5) {
		t.Errorf("the stomper is at %v, and release 1 put it in the sealed room", got)
	}
}

func TestCheckAndTheGameGiveTheSameWarnings(t *testing.T) {
	const (
		secondRow = "2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,\n2,2"
		wallRow   = "2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,\n2,2"
		tree      = `<property name="tree" value="mute.yaml"/>`
		end       = "</objectgroup>"
		route     = `<object id="9" x="40" y="40"><polyline points="0,0 32,0"/></object>`
		alarmed   = `<object id="9" type="spawner" x="40" y="40"><properties><property name="alarm" value="true"/></properties></object>`
	)
	for _, c := range []struct {
		files fstest.MapFS
		want  string
	}{
		{
			edited(t, "stomper-corridor.tmx", secondRow, wallRow),
			"m.tmx:18: warning: object 2: the stomper at (14.5, 1.5) can't fit: it needs a space 2 tiles wide, and there is none nearby; it is left out",
		},
		{
			edited(t, "spawner-corridor.tmx", secondRow, wallRow),
			"m.tmx:18: warning: object 2: the spawner's ram can't fit at (10.5, 1.5): it needs a space 2 tiles wide, and there is none nearby; it is left out",
		},
		{
			edited(t, "mute.tmx"),
			`m.tmx:26: warning: object 2: the tree mute.yaml attacks with "ability.boss.ring", which a grunt lacks, so that attack never fires; a grunt has ability.fire.bolt`,
		},
		{edited(t, "mute.tmx", tree, tree+`<property name="kind" value="furnace"/>`, `x="136" y="40"`, `x="136" y="48"`), ""},
		{
			edited(t, "mute.tmx", tree, `<property name="tree" value="survivor"/><property name="kind" value="watcher"/>`),
			"m.tmx:26: warning: object 2: the tree survivor has an attack that never fires, since a watcher has no abilities",
		},
		{
			edited(t, "mute.tmx", tree, `<property name="kind" value="furnace"/><property name="patrol" value="9"/>`,
				`x="136" y="40"`, `x="136" y="48"`, end, strings.ReplaceAll(route, "40", "48")+end),
			"m.tmx:26: warning: object 2: the furnace's patrol is ignored, since the tree furnace has no patrol node",
		},
		{
			edited(t, "mute.tmx", tree, "", end, alarmed+end),
			"m.tmx:27: warning: object 9: the spawner waits for an alarm, and no enemy's tree has raise_alarm, so it never starts; add a watcher",
		},
		{edited(t, "mute.tmx", tree, `<property name="kind" value="watcher"/>`, end, alarmed+end), ""},
	} {
		source := content.Source{Level: "m.tmx", FS: c.files}
		inCheck := strings.Join(checked(source), "\n")
		inGame := strings.Join(must(content.Load(source)).Warnings, "\n")
		if inCheck != c.want || inGame != c.want {
			t.Errorf("check says\n%s\nthe game says\n%s\nwant\n%s", inCheck, inGame, c.want)
		}
	}
}

func TestCheckReadsTheKindsTreesFromTheFolderAsTheGameDoes(t *testing.T) {
	t.Chdir(t.TempDir())
	source := content.Source{Level: "cold-gate", Trees: "trees"}
	save(t, "trees/basic.yaml", "type: selector\nchildren: [chace]")
	if got := checked(source); len(got) != 1 || !strings.HasPrefix(got[0], `trees/basic.yaml:2:12: unknown node "chace"`) {
		t.Errorf("with a broken tree: %q", got)
	}
	save(t, "trees/basic.yaml", "type: selector\nservices: [{type: attack, abilities: [ability.fier]}]\nchildren: [patrol]")
	if got := checked(source); len(got) < 2 || !strings.HasPrefix(got[0], `trees/basic.yaml:2: warning: no ability matches the tag "ability.fier"`) {
		t.Errorf("with a mute tree: %q", got)
	}
}

func TestATreeFileMayHaveAnyExtension(t *testing.T) {
	files := edited(t, "mute.tmx", "mute.yaml", "ai/Mind.txt")
	files["ai/Mind.txt"] = &fstest.MapFile{Data: []byte("{type: selector, children: [{type: idle, name: odd}]}")}
	w := must(world.New(must(content.Load(content.Source{Level: "m.tmx", FS: files})).Config(1)))
	w.Step(world.Input{})
	if got := w.Enemies()[0].Mind.Behavior(); got != "odd" {
		t.Errorf("the enemy does %q", got)
	}
}

func TestALevelGetsTheWarningsOfItsTrees(t *testing.T) {
	dir := t.TempDir()
	const tree = "type: sequence\nservices:\n- type: attack\n  abilities:\n  - ability.fire\n  - ability.fier\nchildren: [wait, chase]"
	path := filepath.ToSlash(filepath.Join(dir, "basic.yaml"))
	if err := os.WriteFile(path, []byte(tree), 0o600); err != nil {
		t.Fatal(err)
	}
	got := content.Check(content.Source{Level: "lab", Trees: filepath.ToSlash(dir)})
	for _, want := range []string{
		`:7: warning: "wait" takes time, and the sequence starts it again whenever it ends, which halts what follows; use memory_sequence`,
		`:6: warning: no ability matches the tag "ability.fier"; the nearest is "ability.fire"`,
	} {
		if !slices.Contains(got, content.Finding{Text: path + want, Warning: true}) {
			t.Errorf("%s is not among %v", want, got)
		}
	}
}
