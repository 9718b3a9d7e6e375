package game

import (
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rimefall/rimefall/game/internal/campaign"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/internal/play"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/screens"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/viewer"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

func TestThePlayerIsToldOfADamagedSave(t *testing.T) {
	dir := t.TempDir()
	uitest.Write(t, dir, "progress.json", `{"version": 1, "camp`)
	uitest.Want(t, "told", startGame(t, dir, Options{}).notices.Shows("progress.json.damaged-1"), true)
}

func TestAnUnknownLevelIsAnErrorBeforeAnyWindow(t *testing.T) {
	g, err := newGame(Options{Level: "hord"}, platform{devices: inputtest.New(), storage: save.Memory{}, log: io.Discard}, campaign.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	err = g.start()
	if err == nil || !strings.Contains(err.Error(), `"horde"`) {
		t.Errorf("got %v, want a suggestion", err)
	}
}

func TestLosingFocusPauses(t *testing.T) {
	c := startGame(t, t.TempDir(), Options{Level: "lab"})
	c.Focused = false
	uitest.Want(t, "frames until the pause", c.Until("a page", func() bool { return c.stack.Top() != nil }), 1)
}

func TestFrameTime(t *testing.T) {
	for elapsed, want := range map[time.Duration]float64{16 * time.Millisecond: 1.0 / 60, 7 * time.Millisecond: 0.007, time.Hour: 0.1} {
		if got := frameTime(elapsed); got != want {
			t.Errorf("%v counts as %v s, want %v", elapsed, got, want)
		}
	}
}

func TestTheDemoBehindTheTitleMakesNoProgress(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	_, isDemo := c.stack.Stage().(*play.Demo)
	c.Frames(600)
	uitest.Want(t, "the demo is on show", isDemo, true)
	uitest.Want(t, "levels reached", len(c.stored().Levels), 0)
}

func TestSavingTheLevelInAPauseStartsItAgainPaused(t *testing.T) {
	dir := t.TempDir()
	file := uitest.Write(t, dir, "room.tmx", uitest.Map(uitest.Corridor, ""))
	c := startGame(t, dir, Options{Level: file})
	c.playing()
	c.Tap(input.Escape)
	uitest.Write(t, "", file, uitest.Map(strings.Replace(uitest.Corridor, "g..", "g.g", 1), ""))
	c.Soon("the second grunt", func() bool { return len(c.world().Enemies()) == 2 })
	await[*screens.Pause](c)
}

func TestDroppingAMapPlaysIt(t *testing.T) {
	c := startGame(t, t.TempDir(), Options{})
	c.playDropped(fstest.MapFS{"notes.txt": {}})
	uitest.Want(t, "told that there is no map", c.notices.Shows(".tmx"), true)
	await[*screens.Title](c)

	c.playDropped(fstest.MapFS{
		"my maps/cave.tmx":  {Data: []byte(uitest.Map(uitest.Corridor, "mine.yaml"))},
		"my maps/mine.yaml": {Data: []byte(uitest.Tree("dropped"))},
	})
	uitest.Want(t, "level", c.playing().Level().Title, "cave")
	c.win()
	c.choose(uitest.ByKeys, words.PlayAgain)
	uitest.Want(t, "behavior", c.world().Enemies()[0].Mind.Behavior(), "dropped")
}

func TestEachAttemptIsRecorded(t *testing.T) {
	dir := t.TempDir()
	c := startGame(t, dir, Options{Level: "lab", Record: filepath.Join(dir, "run.replay")})
	first := c.playing()
	c.Press("D", input.MouseLeft)
	c.Frames(70)
	c.Tap("Digit4") // the Lab applies an effect
	c.Release("D", input.MouseLeft)
	c.restartLevel()
	second := c.playing()
	c.Frames(30)
	c.shutDown()
	for name, played := range map[string]*world.World{
		"run.replay": first, "run-2.replay": second, "replays/previous.replay": first, "replays/last.replay": second,
	} {
		recording, err := replay.Open(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		again, err := recording.Verify()
		if err != nil || again.Hash() != played.Hash() {
			t.Errorf("%s is not the run that was played: %v", name, err)
		}
	}
}

func TestAReplayIsWatchedUntilEscape(t *testing.T) {
	c := startGame(t, t.TempDir(), Options{Replay: "internal/replay/testdata/v1.replay"})
	_, watching := c.stack.Stage().(*viewer.Viewer)
	uitest.Want(t, "the viewer is on show", watching, true)
	c.Tap(input.Escape)
	uitest.Want(t, "quit", c.quit, true)
}

func TestDroppingAMapWithoutItsFilesSuggestsItsFolder(t *testing.T) {
	room := uitest.Map(uitest.Corridor, "")
	ownTileset := regexp.MustCompile(`<tileset.*</tileset>`)
	for missing, text := range map[string]string{
		"mine.yaml": uitest.Map(uitest.Corridor, "mine.yaml"),
		"rock.tsx":  ownTileset.ReplaceAllString(room, `<tileset firstgid="1" source="rock.tsx"/>`),
		"up.tsx":    ownTileset.ReplaceAllString(room, `<tileset firstgid="1" source="../up.tsx"/>`),
		"rock.png":  strings.Replace(room, `<tile id="0"/>`, `<image source="rock.png" width="16" height="16"/>`, 1),
		"":          room[:len(room)/2], // broken, but not for want of a file
	} {
		c := shortCampaign(t, t.TempDir())
		c.playDropped(fstest.MapFS{"cave.tmx": {Data: []byte(text)}})
		suggested := c.notices.Shows(missing + ", which wasn't dropped with it. Drop the folder")
		uitest.Want(t, "suggested without "+missing, suggested, missing != "")
	}
}

type fakeFullscreen struct{ on bool }

func (f *fakeFullscreen) On() bool { return f.on }
func (f *fakeFullscreen) Toggle()  { f.on = !f.on }

func TestFullscreenIsOfferedOnlyWhereThereIsOne(t *testing.T) {
	c := shortCampaign(t, t.TempDir())
	c.Tap(input.Fullscreen)
	c.choose(uitest.ByKeys, words.Settings)
	uitest.Want(t, "offered", slices.Contains(await[*screens.Settings](c), words.Fullscreen), false)
	c.Tap(input.Escape)

	mode := &fakeFullscreen{}
	c.fullscreen = mode
	c.choose(uitest.ByKeys, words.Settings, words.Fullscreen)
	uitest.Want(t, "after the item", mode.on, true)
	c.Tap(input.Fullscreen)
	uitest.Want(t, "after the key", mode.on, false)
}
