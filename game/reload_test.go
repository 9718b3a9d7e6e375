package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/words"
)

// behaving returns a tree whose only behavior has a name.
func behaving(name string) string {
	return "type: selector\nchildren: [{type: idle, name: " + name + "}]\n"
}

// soon is until for what takes real time: the system telling of a saved file.
func (c *console) soon(what string, done func() bool) {
	c.t.Helper()
	c.until(what, func() bool {
		time.Sleep(5 * time.Millisecond)
		return done()
	})
}

func (c *console) behavior() string { return c.stage.(*play).world.Enemies()[0].Mind.Behavior() }

func TestSavingATreeChangesTheLivingEnemies(t *testing.T) {
	for name, start := range map[string]func(dir, trees string) (Options, string){
		"in the folder of trees": func(dir, trees string) (Options, string) {
			return Options{Level: write(t, dir, "room.tmx", tmx(corridor, "")), Trees: trees}, filepath.Join(trees, "basic.yaml")
		},
		"named by the level": func(dir, _ string) (Options, string) {
			return Options{Level: write(t, dir, "room.tmx", tmx(corridor, "mine.yaml"))}, filepath.Join(dir, "mine.yaml")
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			options, file := start(dir, t.TempDir())
			write(t, "", file, behaving("one"))
			c := switchOn(t, dir, options)
			p := c.playing()
			want(t, "at first", c.behavior(), "one")

			write(t, "", file, "type: selector\nchildren: [chsae]\n")
			c.soon("the error", func() bool { return c.told(`"chase"`) })
			tick := p.world.Tick()
			c.frames(20 * 60)
			want(t, "the error stays", c.told(filepath.Base(file)), true)
			want(t, "with a broken file", c.behavior(), "one")
			want(t, "ticks with a broken file", p.world.Tick()-tick, 20*60)

			c.Focused = false // the editor has it, and saves by renaming
			if err := os.Rename(write(t, t.TempDir(), "new", behaving("two")), file); err != nil {
				t.Fatal(err)
			}
			c.soon("the new tree", func() bool { return c.behavior() == "two" })
			want(t, "the same run", c.stage, stage(p))
			want(t, "the error is still shown", c.told(`"chase"`), false)

			c.Focused = true
			c.choose(byKeys, words.Restart)
			want(t, "after a restart", c.behavior(), "two")
		})
	}
}

func TestSavingTheLevelStartsItAgain(t *testing.T) {
	dir := t.TempDir()
	file := write(t, dir, "room.tmx", tmx(corridor, "basic"))
	c := switchOn(t, dir, Options{Level: file})
	p := c.playing()
	c.tap(input.Escape)

	write(t, "", file, tmx(corridor, "basci"))
	c.soon("the error", func() bool { return c.told("basci") })
	want(t, "the same run", c.stage, stage(p))

	write(t, "", file, tmx(strings.Replace(corridor, "g..", "g.g", 1), "basic"))
	c.soon("the second grunt", func() bool { return len(c.stage.(*play).world.Enemies()) == 2 })
	want(t, "the error is still shown", c.told("basci"), false)
	await[*pausePage](c)
}

func TestDroppingAMapPlaysIt(t *testing.T) {
	c := switchOn(t, t.TempDir(), Options{})
	c.playDropped(fstest.MapFS{"notes.txt": {}})
	want(t, "notices", len(c.notices.shown), 1)
	await[*titlePage](c)

	c.playDropped(fstest.MapFS{
		"my maps/cave.tmx":  {Data: []byte(tmx(corridor, "mine.yaml"))},
		"my maps/mine.yaml": {Data: []byte(behaving("dropped"))},
	})
	want(t, "level", c.playing().world.Level().Title, "cave")
	c.win()
	c.choose(byKeys, words.PlayAgain)
	want(t, "behavior", c.behavior(), "dropped")
}
