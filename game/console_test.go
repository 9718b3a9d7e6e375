package game

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels/geom"
)

// console is the real game, with a test's hands on its devices.
type console struct {
	*game
	*inputtest.Devices
	t   *testing.T
	dir string // the saves and the test's own maps
	log strings.Builder
}

func switchOn(t *testing.T, dir string, o Options) *console {
	t.Helper()
	if o.Seed == nil {
		o.Seed = new(uint64(1))
	}
	c := &console{Devices: inputtest.New(), t: t, dir: dir}
	var err error
	if c.game, err = newGame(o, platform{devices: c.Devices, storage: save.Dir(dir), log: &c.log}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.stage.close(c.game) })
	c.frames(1)
	return c
}

// corridor is a level that is won by walking east, and lost by standing still.
const corridor = `
	##############
	#............#
	#g.....P...E.#
	#............#
	##############`

// shortCampaign switches the game on with two corridors for its campaign.
func shortCampaign(t *testing.T, dir string) *console {
	t.Helper()
	c := switchOn(t, dir, Options{})
	c.campaign.levels = []string{write(t, dir, "first.tmx", tmx(corridor, "")), write(t, dir, "second.tmx", tmx(corridor, ""))}
	return c
}

// tmx returns the map of a drawn room: # is wall, P the player, E the exit and g a grunt with a tree.
func tmx(room, tree string) string {
	rows := strings.Fields(room)
	var tiles []string
	var objects strings.Builder
	for y, row := range rows {
		for x, cell := range row {
			tiles = append(tiles, map[bool]string{true: "1", false: "0"}[cell == '#'])
			class, properties := map[rune]string{'P': "player", 'E': "exit", 'g': "enemy"}[cell], ""
			if cell == 'g' && tree != "" {
				properties = fmt.Sprintf(`<properties><property name="tree" value=%q/></properties>`, tree)
			}
			if class != "" {
				fmt.Fprintf(&objects, `<object id="%d" type=%q x="%d" y="%d" width="16" height="16">%s</object>`, len(tiles), class, 16*x, 16*y, properties)
			}
		}
	}
	return fmt.Sprintf(`<map orientation="orthogonal" width="%[1]d" height="%[2]d" tilewidth="16" tileheight="16">
		<tileset firstgid="1" name="plain" tilewidth="16" tileheight="16" tilecount="1"><tile id="0"/></tileset>
		<layer name="walls" width="%[1]d" height="%[2]d"><data encoding="csv">%s</data></layer>
		<objectgroup>%s</objectgroup></map>`, len(rows[0]), len(rows), strings.Join(tiles, ","), &objects)
}

func write(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func (c *console) frames(n int) {
	for range n {
		c.update(1.0 / 60)
	}
}

// until runs frames, for at most a minute of the game's time, and returns how many it took.
func (c *console) until(what string, done func() bool) (frames int) {
	c.t.Helper()
	for ; !done(); frames++ {
		if frames > 3600 {
			c.t.Fatalf("waited in vain for %s; the page is %T, and the log says %q", what, c.top(), &c.log)
		}
		c.frames(1)
	}
	return frames
}

// await waits for a page of a kind to be listening.
func await[P page](c *console) P {
	c.t.Helper()
	var p P
	c.until(fmt.Sprintf("a %T", p), func() (ok bool) {
		p, ok = c.top().(P)
		return ok && !c.wipe.closing() && p.state().age > p.state().deaf
	})
	return p
}

// playing waits for the player to be in control.
func (c *console) playing() *play {
	c.t.Helper()
	c.until("play", func() bool {
		_, ok := c.stage.(*play)
		return ok && c.top() == nil && !c.wipe.closing()
	})
	return c.stage.(*play)
}

func (c *console) tap(control input.Control) {
	c.Press(control)
	c.frames(1)
	c.Release(control)
	c.frames(1)
}

func (c *console) touch(at geom.Vec) {
	c.Touch(9, at)
	c.frames(1)
	c.Lift(9)
	c.frames(1)
}

// hand works the menus with one device.
type hand func(c *console, m *ui.Menu, item int)

func byButtons(down, right, confirm input.Control) hand {
	return func(c *console, m *ui.Menu, item int) {
		for tries := 0; m.Focus != item && tries < 50; tries++ {
			if m.Items[m.Focus].Box.Min.Y == m.Items[item].Box.Min.Y {
				c.tap(right)
			} else {
				c.tap(down)
			}
		}
		if m.Focus != item {
			c.t.Fatalf("%q can't be reached with %s and %s", m.Items[item].Label, down, right)
		}
		c.tap(confirm)
	}
}

var (
	byKeys = byButtons("ArrowDown", "ArrowRight", "Enter")
	byPad  = byButtons(input.PadDown, input.PadRight, input.PadA)
)

func byTouch(c *console, m *ui.Menu, item int) { c.touch(c.screen.Area(m.Items[item].Box).Centre()) }

func byMouse(c *console, m *ui.Menu, item int) {
	c.Cursor = c.screen.Area(m.Items[item].Box).Centre()
	c.tap(input.MouseLeft)
}

func (c *console) chooseFrom(m *ui.Menu, by hand, label string) {
	c.t.Helper()
	c.frames(1)
	i := slices.IndexFunc(m.Items, func(it ui.Item) bool { return it.Label == label })
	if i < 0 {
		c.t.Fatalf("%T has no %q", c.top(), label)
	}
	by(c, m, i)
}

// choose picks items of the top page, one after another.
func (c *console) choose(by hand, labels ...string) {
	c.t.Helper()
	for _, label := range labels {
		c.chooseFrom(&await[page](c).state().menu, by, label)
	}
}

// win walks east until the results show.
func (c *console) win() {
	c.t.Helper()
	c.playing()
	c.Press("D")
	defer c.Release("D")
	await[*resultsPage](c)
}

// told reports whether a notice on the screen has some words in it.
func (c *console) told(words string) bool {
	return slices.ContainsFunc(c.notices.shown, func(n notice) bool { return strings.Contains(n.text, words) })
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
