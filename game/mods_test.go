package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/words"
)

// copyMod copies the sample mod, whose two levels are won by walking east, to a folder.
func copyMod(t *testing.T, to string) string {
	t.Helper()
	if err := os.CopyFS(to, os.DirFS("internal/mod/testdata/v1")); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(look.BuiltIn().Show)
	return to
}

func TestADroppedModPlaysItsCampaignWithProgressOfItsOwn(t *testing.T) {
	dropped := t.TempDir()
	copyMod(t, filepath.Join(dropped, "hive"))
	c := shortCampaign(t, t.TempDir())
	c.choose(uitest.ByKeys, words.NewGame, "Normal")
	c.win()
	progress := filepath.Join(c.dir, "progress.json")
	before, _ := os.ReadFile(progress)

	c.playDropped(os.DirFS(dropped))
	uitest.Want(t, "the enemy", c.playing().Enemies()[0].Kind.Name, "wasp")
	uitest.Want(t, "its sprites are shown", look.Current().Adds("wasp/body/idle"), true)
	c.win()

	again := shortCampaign(t, c.dir)
	again.playDropped(os.DirFS(dropped))
	offers := await[*screens.UpgradeChoice](again)
	again.choose(uitest.ByKeys, offers[0])
	w := again.playing()
	again.Until("the spawner's enemy", func() bool { return len(w.Enemies()) > 0 && w.Enemies()[0].Mind.Behavior() == "buzz" })
	uitest.Want(t, "the kind that runs the spawner's tree", w.Enemies()[0].Kind.Name, "grunt")
	again.win()
	after, _ := os.ReadFile(progress)
	uitest.Want(t, "the built-in progress", string(after), string(before))
	uitest.Want(t, "it holds a campaign", strings.Contains(string(after), "second.tmx"), true)
	uitest.Want(t, "warnings", again.log.String(), "")
}

func TestTheMenuListsTheUsersModsAndLeadsBack(t *testing.T) {
	dir := t.TempDir()
	copyMod(t, filepath.Join(dir, "mods", "hive"))
	uitest.Write(t, dir, "mods/broken.zip", "no zip")
	c := startGame(t, dir, Options{})
	c.choose(uitest.ByKeys, words.Mods, "broken.zip")
	uitest.Want(t, "says why it doesn't load", c.notices.Shows("nor a whole zip"), true)
	c.choose(uitest.ByKeys, "Hive")
	await[*screens.Title](c)
	c.choose(uitest.ByKeys, words.Lab)
	uitest.Want(t, "the Lab has its kind", c.playing().Rules().Kind("wasp") != nil, true)

	c.showTitle()
	c.choose(uitest.ByKeys, words.Mods, words.Game)
	await[*screens.Title](c)
	uitest.Want(t, "its kind and sprites stay", c.mod.Rules.Kind("wasp") != nil || look.Current().Adds("wasp/body/idle"), false)
}

func TestEveryFileOfAModReloadsAsItIsSaved(t *testing.T) {
	hive := copyMod(t, t.TempDir())
	c := startGame(t, t.TempDir(), Options{Mod: hive, Level: "first"})
	first := c.playing()
	c.Tap(input.Escape) // so that the wasp doesn't end the run
	edit := func(file, old, with string) {
		text, _ := os.ReadFile(filepath.Join(hive, file))
		uitest.Write(t, hive, file, strings.Replace(string(text), old, with, 1))
	}

	uitest.Write(t, hive, "trees/wasp.yaml", uitest.Tree("rest"))
	c.Soon("the new tree", func() bool { return first.Enemies()[0].Mind.Behavior() == "rest" })
	edit("sprites/wasp.json", `"from": 2`, `"from": 0`)
	c.Soon("the new sprites", func() bool { return len(look.Current().Animation("wasp/body/windup").Frames) == 4 })
	edit("tables/enemies.yaml", "health: 6", "health: lots")
	c.Soon("the error", func() bool { return c.notices.Shows("enemies.yaml:6: health must be a number") })
	uitest.Want(t, "it is still the first run", c.world() == first, true)

	edit("tables/enemies.yaml", "health: lots", "health: 9")
	c.Soon("the new table", func() bool { return c.world().Enemies()[0].Health == 9 })
	c.Soon("the error to go", func() bool { return !c.notices.Shows("must be a number") })
	edit("maps/first.tmx", "wasp", "wsap")
	c.Soon("the map's error", func() bool { return c.notices.Shows(`did you mean "wasp"`) })
	edit("maps/first.tmx", "wsap", "hound")
	c.Soon("the new map", func() bool { return c.world().Enemies()[0].Kind.Name == "hound" })
}
