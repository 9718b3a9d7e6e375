package play

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/uitest"
)

func TestSavingATreeChangesTheLivingEnemies(t *testing.T) {
	for name, start := range map[string]func(dir, trees string) (content.Source, string){
		"in the folder of trees": func(dir, trees string) (content.Source, string) {
			return content.Source{Level: uitest.Write(t, dir, "room.tmx", uitest.Map(uitest.Corridor, "")), Trees: trees}, filepath.Join(trees, "basic.yaml")
		},
		"named by the level": func(dir, _ string) (content.Source, string) {
			return content.Source{Level: uitest.Write(t, dir, "room.tmx", uitest.Map(uitest.Corridor, "mine.yaml"))}, filepath.Join(dir, "mine.yaml")
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			from, file := start(dir, t.TempDir())
			uitest.Write(t, "", file, uitest.Tree("one"))
			c := startLevel(t, from)
			p := c.Play
			uitest.Want(t, "at first", c.behavior(), "one")

			uitest.Write(t, "", file, "type: selector\nchildren: [chsae]\n")
			c.Soon("the error", func() bool { return c.notices.Shows(`"chase"`) })
			tick := p.world.Tick()
			c.Frames(20 * 60)
			uitest.Want(t, "the error stays", c.notices.Shows(filepath.Base(file)), true)
			uitest.Want(t, "with a broken file", c.behavior(), "one")
			uitest.Want(t, "ticks with a broken file", p.world.Tick()-tick, 20*60)

			c.Focused = false // the editor has it, and saves by renaming
			if err := os.Rename(uitest.Write(t, t.TempDir(), "new", uitest.Tree("two")), file); err != nil {
				t.Fatal(err)
			}
			c.Soon("the new tree", func() bool { return c.behavior() == "two" })
			uitest.Want(t, "the same run", c.Play, p)
			uitest.Want(t, "the error is still shown", c.notices.Shows(`"chase"`), false)

			c.Focused = true
			if err := c.start(p.source); err != nil {
				t.Fatal(err)
			}
			c.frame.MenuOpen = false
			c.Frames(1)
			uitest.Want(t, "after a restart", c.behavior(), "two")
		})
	}
}

func TestSavingTheLevelStartsItAgain(t *testing.T) {
	dir := t.TempDir()
	file := uitest.Write(t, dir, "room.tmx", uitest.Map(uitest.Corridor, "basic"))
	c := startLevel(t, content.Source{Level: file})
	p := c.Play
	c.Tap(input.Escape)

	uitest.Write(t, "", file, uitest.Map(uitest.Corridor, "basci"))
	c.Soon("the error", func() bool { return c.notices.Shows("basci") })
	uitest.Want(t, "the same run", c.Play, p)

	uitest.Write(t, "", file, uitest.Map(strings.Replace(uitest.Corridor, "g..", "g.g", 1), "basic"))
	c.Soon("the second grunt", func() bool { return len(c.Play.world.Enemies()) == 2 })
	uitest.Want(t, "the error is still shown", c.notices.Shows("basci"), false)
}
