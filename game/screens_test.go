package game

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// display is a window to try every screen in.
type display struct {
	name   string
	screen ui.Screen
	device input.Device
}

var displays = []display{
	{"720p", ui.Fit(1280, 720, 1), input.Keyboard},
	{"1080p", ui.Fit(1920, 1080, 1), input.Gamepad},
	{"odd", ui.Fit(1051, 643, 1), input.Keyboard},
	{"phone", ui.Fit(844, 390, 3), input.Touchscreen},
	{"upright", ui.Fit(390, 844, 3), input.Touchscreen},
}

// veteran is a journey at its last level, with a full set of upgrades.
func veteran(g *game) *save.Campaign {
	j := g.newJourney(g.campaign.levels[len(g.campaign.levels)-1], "easy")
	j.Upgrades = []string{"fork", "frost_nova", "echo", "long_chain", "thick_coat", "pierce", "phase"}
	j.Ticks, j.Kills, j.Deaths = 71234, 143, 6
	return j
}

func startAt(g *game, j *save.Campaign, seconds float64) *play {
	if err := g.begin(j); err != nil {
		panic(err)
	}
	for range int(seconds * 60) {
		g.update(1.0 / 60)
	}
	p, _ := g.stage.(*play)
	return p
}

// screens puts the game, from its title, on each screen that it has.
var screens = []struct {
	name string
	open func(g *game)
}{
	{"title", func(*game) {}},
	{"difficulty", func(g *game) { g.open(newDifficultyPage(g)) }},
	{"levels", func(g *game) { g.open(&levelsPage{}) }},
	{"settings", func(g *game) { g.open(&settingsPage{}) }},
	{"controls", func(g *game) {
		p := &controlsPage{}
		g.open(p)
		p.ask(input.Dash, input.KeySlot)
	}},
	{"start", func(g *game) { startAt(g, g.newJourney(g.campaign.levels[0], ""), 0) }},
	{"boss", func(g *game) {
		p := startAt(g, veteran(g), bannerTime)
		p.tick(g, world.Command{Do: world.Spawn, Name: "furnace", At: p.world.Player().Pos.Add(geom.V(6, 0)), Amount: 1})
		for p.hud.boss.shown < 0.5 && p.running() {
			g.update(1.0 / 60)
		}
	}},
	{"horde", func(g *game) { startAt(g, g.newJourney("horde", ""), 6) }},
	{"lab", func(g *game) { startAt(g, g.newJourney("lab", ""), 5) }},
	{"error", func(g *game) {
		startAt(g, g.newJourney(g.campaign.levels[1], ""), bannerTime)
		g.notices.fail(aboutTrees, fmt.Errorf(`trees/basic.yaml:5:12: unknown node "chsae"; did you mean "chase"?`))
	}},
	{"pause", func(g *game) { g.open(&pausePage{play: startAt(g, veteran(g), 0)}) }},
	{"death", func(g *game) { g.open(g.deathResults(startAt(g, veteran(g), 0))) }},
	{"results", func(g *game) { g.open(g.levelResults(startAt(g, g.newJourney(g.campaign.levels[0], ""), 1))) }},
	{"overrun", func(g *game) { g.open(g.hordeResults(startAt(g, g.newJourney("horde", ""), 2))) }},
	{"upgrade", func(g *game) {
		j := veteran(g)
		j.Choosing = true
		startAt(g, j, 0)
	}},
	{"replay", func(g *game) { watchSample(g, false) }},
	{"sketch", func(g *game) { watchSample(g, true) }},
	{"ending", func(g *game) { g.showEnding(veteran(g)) }},
}

// staged returns a game with some progress, on a display, that has settled on a screen.
func staged(dir string, d display, open func(*game)) (*game, error) {
	devices := inputtest.New()
	devices.Cursor = geom.V(0.62*float64(d.screen.Pixels.X), 0.45*float64(d.screen.Pixels.Y))
	g, err := newGame(Options{Seed: new(uint64(1))}, platform{devices: devices, storage: save.Dir(dir), log: io.Discard})
	if err != nil {
		return nil, err
	}
	g.resize(d.screen)
	g.input.Device = d.device
	g.store.Progress.Campaign, g.store.Progress.Horde = g.newJourney(g.campaign.levels[4], ""), save.Score{Score: 12450, Wave: 9}
	for i, level := range g.campaign.levels[:5] {
		g.store.Progress.Levels[level] = save.Record{BestTicks: save.Number(1873 * (4 - i)), Unseen: i == 1}
	}
	open(g)
	for range 20 {
		g.update(0.1)
	}
	return g, nil
}

func TestEveryMenuFitsEveryDisplay(t *testing.T) {
	smallest := []display{{"least", ui.Fit(ui.LongSide, ui.ShortSide, 1), input.Keyboard}, {"least upright", ui.Fit(ui.ShortSide, ui.LongSide, 1), input.Touchscreen}}
	for _, s := range screens {
		g, err := staged(t.TempDir(), displays[0], s.open)
		if err != nil {
			t.Fatal(err)
		}
		for _, d := range append(smallest, displays...) {
			if g.top() == nil {
				break
			}
			g.resize(d.screen)
			g.input.Device = d.device
			items := g.top().items(g)
			for i, it := range items {
				if !it.Box.In(image.Rect(0, 0, d.screen.W, d.screen.H)) || it.Box.Dy() < 14 {
					t.Errorf("%s, %s: %q is at %v", s.name, d.name, it.Label, it.Box)
				}
				if it.Paint == nil && text.Measure(it.Label+it.Value, text.Style{}).X > it.Box.Dx()-4 {
					t.Errorf("%s, %s: %q is wider than its button", s.name, d.name, it.Label)
				}
				for _, other := range items[:i] {
					if it.Box.Overlaps(other.Box) {
						t.Errorf("%s, %s: %q overlaps %q", s.name, d.name, it.Label, other.Label)
					}
				}
			}
		}
	}
}

// With RIMEFALL_SCREENS=DIR the test program draws every screen into DIR instead of
// testing, and RIMEFALL_ONLY keeps to the files with one of some words in their names.
// With RIMEFALL_GALLERY=DIR it draws the README's pictures.
// Ebitengine draws only from the main goroutine, and only once in a process.
func TestMain(m *testing.M) {
	var artist ebiten.Game
	if dir := os.Getenv("RIMEFALL_SCREENS"); dir != "" {
		artist = &photographer{dir: dir}
	} else if dir := os.Getenv("RIMEFALL_GALLERY"); dir != "" {
		artist = newGallery(dir)
	} else {
		os.Exit(m.Run())
	}
	ebiten.SetWindowSize(64, 64)
	if err := ebiten.RunGame(artist); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

type photographer struct {
	dir  string
	next int
}

func (*photographer) Draw(*ebiten.Image)         {}
func (*photographer) Layout(w, h int) (int, int) { return w, h }

func (p *photographer) Update() error {
	if p.next == len(displays)*len(screens) {
		return ebiten.Termination
	}
	d, s := displays[p.next/len(screens)], screens[p.next%len(screens)]
	p.next++
	name := d.name + "-" + s.name + ".png"
	only := strings.Fields(os.Getenv("RIMEFALL_ONLY"))
	if len(only) > 0 && !slices.ContainsFunc(only, func(word string) bool { return strings.Contains(name, word) }) {
		return nil
	}
	saves, err := os.MkdirTemp("", "rimefall")
	if err != nil {
		return err
	}
	defer os.RemoveAll(saves)
	g, err := staged(saves, d, s.open)
	if err != nil {
		return err
	}
	defer g.shutDown()
	picture := ebiten.NewImage(d.screen.Pixels.X, d.screen.Pixels.Y)
	defer picture.Deallocate()
	g.draw(ui.NewCanvas(picture, g.screen))
	pixels := image.NewRGBA(picture.Bounds())
	picture.ReadPixels(pixels.Pix)
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, pixels); err != nil {
		return err
	}
	return save.Dir(p.dir).Write(name, file.Bytes())
}

func TestEveryScreenCoversTheWindowWithAPicture(t *testing.T) {
	if runtime.GOOS != "linux" || os.Getenv("DISPLAY") == "" {
		if runtime.GOOS == "linux" && os.Getenv("CI") == "true" {
			t.Fatal("drawing needs a display")
		}
		t.Skip("drawing needs an X display")
	}
	dir := t.TempDir()
	draw := exec.Command(os.Args[0])
	draw.Env = append(os.Environ(), "RIMEFALL_SCREENS="+dir, "RIMEFALL_ONLY=odd phone-lab")
	if out, err := draw.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, s := range screens {
		file, err := os.ReadFile(filepath.Join(dir, "odd-"+s.name+".png"))
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		// The window is never cleared, so a pixel that is left out would show the last frame's.
		if rgba, ok := picture.(*image.RGBA); !ok || !rgba.Opaque() {
			t.Errorf("%s leaves pixels unpainted", s.name)
		}
		if len(file) < 20_000 {
			t.Errorf("%s is next to blank: it compresses to %d bytes", s.name, len(file))
		}
	}
}
