package render_test

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/render"
	"github.com/rimefall/rimefall/game/internal/render/botrun"
	"github.com/rimefall/rimefall/game/internal/render/scene/scenetest"
	"github.com/rimefall/rimefall/game/internal/testenv"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

func start(t testing.TB, level string) *world.World {
	t.Helper()
	c, err := content.Load(content.Source{Level: level})
	if err != nil {
		t.Fatal(err)
	}
	w, err := world.New(c.Config(1))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// watch has the bot play levels twice, once through a renderer that draw may use, and compares the two runs.
// It plays one level, or all of them among the slow checks.
func watch(t *testing.T, draw func(*render.Renderer, render.View)) {
	played := levels.List()
	if !testenv.SlowEnabled() {
		played = played[2:3]
	}
	for _, level := range played {
		unseen := start(t, level.Name)
		seen := start(t, level.Name)
		player := bot.Shooter.New(1)
		r := render.New(seen)
		for tick := 1; tick <= 600; tick++ {
			in := player.Input(unseen)
			unseen.Step(in)
			seen.Step(in)
			r.Observe()
			v := render.View{
				Size: image.Pt(640, 360), Alpha: 0.5, Aim: seen.Player().Pos,
				Insight: tick/100%2 == 1, Minds: true, Shake: 1, Flashes: 1,
			}
			r.Update(1.0/60, v)
			if tick%150 == 0 {
				draw(r, v)
			}
		}
		r.Close()
		if seen.Hash() != unseen.Hash() {
			t.Errorf("%s: being watched changed the run", level.Name)
		}
	}
}

func TestObservingChangesNoHash(t *testing.T) { watch(t, func(*render.Renderer, render.View) {}) }

func TestDrawingChangesNoHash(t *testing.T) {
	needDisplay(t)
	watch(t, func(r *render.Renderer, v render.View) { shoot(r, v) })
}

func brightness(c color.RGBA) int { return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000 }

func TestNoSeamsAtAnyCameraPosition(t *testing.T) {
	needDisplay(t)
	w := scenetest.World(t, floor(90, 60))
	r := render.New(w)
	defer r.Close()
	for _, size := range []image.Point{{1280, 720}, {1003, 617}, {390, 844}} {
		for shift := 0.0; shift < 2; shift += 0.7 {
			picture := shoot(r, render.View{Size: size, Aim: w.Player().Pos, Offset: geom.V(shift, -shift)})
			// A seam would be a whole row or column of the backdrop, or of what was on the screen before.
			rows := make([]int, size.Y)
			columns := make([]int, size.X)
			for y := range size.Y {
				for x := range size.X {
					c := picture.RGBAAt(x, y)
					if c == unpainted || c.A != 0xff {
						t.Fatalf("%v, shift %v: the pixel (%d, %d) is %v", size, shift, x, y, c)
					}
					rows[y] += brightness(c)
					columns[x] += brightness(c)
				}
			}
			for across, sums := range map[int][]int{size.X: rows, size.Y: columns} {
				for i, sum := range sums {
					if sum/across < 18 { // the backdrop is under 14
						t.Fatalf("%v, shift %v: line %d has a brightness of %d", size, shift, i, sum/across)
					}
				}
			}
		}
	}
}

// floor returns a level that is all floor, with the player in the middle.
func floor(width, height int) *levels.Level {
	level := scenetest.Level(strings.Repeat(strings.Repeat(".", width)+" ", height))
	level.Player.Pos = geom.V(float64(width)/2, float64(height)/2)
	return level
}

func TestPixelsAreSquareAndSharpAtAWholeZoom(t *testing.T) {
	needDisplay(t)
	w := start(t, "cold-gate")
	r := render.New(w)
	defer r.Close()
	picture := shoot(r, render.View{Size: image.Pt(1920, 1080), Aim: w.Player().Pos, Offset: geom.V(1, 2), Bare: true})
	origin := r.ToScreen(geom.Vec{})
	mage := r.ToScreen(w.Player().Pos)
	phase := func(x float64) int { return (int(x + 0.5 + 3e6)) % 3 }
	for y := phase(origin.Y); y+2 < 1080; y += 3 {
		for x := phase(origin.X); x+2 < 1920; x += 3 {
			if picture.RGBAAt(x, y) != picture.RGBAAt(x+2, y+2) && !mage.Near(geom.V(float64(x), float64(y)), 100) {
				t.Fatalf("the art's pixel at (%d, %d) has two colours", x, y)
			}
		}
	}
}

// crowd returns a world with grunts packed all over the screen.
func crowd(t testing.TB, w *world.World, grunts int) *render.Renderer {
	t.Helper()
	var in world.Input
	for i := range grunts {
		at := w.Player().Pos.Add(geom.V(float64(i%59)*0.6-17.5, float64(i/59)*0.55-9))
		in.Commands = append(in.Commands, world.Command{Do: world.Spawn, Name: "grunt", At: at, Amount: 1})
	}
	r := render.New(w)
	for range 40 {
		w.Step(in)
		r.Observe()
		in = world.Input{}
	}
	if len(w.Enemies()) != grunts {
		t.Fatalf("%d grunts, want %d", len(w.Enemies()), grunts)
	}
	return r
}

func TestTheMageIsSeenWholeInACrowd(t *testing.T) {
	needDisplay(t)
	robe := func(grunts int) (pixels int) {
		w := scenetest.World(t, floor(60, 40))
		r := crowd(t, w, grunts)
		defer r.Close()
		picture := shoot(r, render.View{Size: image.Pt(640, 360), Alpha: 1, Aim: w.Player().Pos})
		return bytes.Count(picture.Pix, []byte{0xf4, 0xf0, 0xe6, 0xff})
	}
	alone, mobbed := robe(0), robe(2000)
	if alone == 0 || mobbed < alone {
		t.Errorf("%d pixels of the robe show when the mage is alone, and %d among 2,000 grunts", alone, mobbed)
	}
}

func TestTheConesOfASquadDoNotBurnOut(t *testing.T) {
	needDisplay(t)
	level := floor(60, 40)
	for i := range 12 {
		level.Enemies = append(level.Enemies, levels.Enemy{
			ID: i + 1, Kind: "grunt", Pos: level.Player.Pos.Add(geom.V(float64(3+i%3), float64(i/3)-1.5)),
		})
	}
	level.NextID = 13
	w := scenetest.World(t, level)
	r := render.New(w)
	defer r.Close()
	w.Step(world.Input{})
	r.Observe()
	view := render.View{Size: image.Pt(1280, 720), Alpha: 1, Aim: level.Enemies[0].Pos, Insight: true}
	r.Update(1, view)
	picture := shoot(r, view)
	at := r.ToScreen(level.Player.Pos.Add(geom.V(7, 0)))
	if c := picture.RGBAAt(int(at.X), int(at.Y)); c.B < 120 || c.G > 220 {
		t.Errorf("the floor that all twelve watch is %v, want it lit but not white", c)
	}
}

func TestLabelsKeepOffHints(t *testing.T) {
	needDisplay(t)
	letters := func(minds bool) (area image.Rectangle, picture *image.RGBA) {
		level := floor(60, 40)
		level.Enemies = []levels.Enemy{{ID: 1, Kind: "grunt", Pos: level.Player.Pos.Add(geom.V(6, 0))}}
		level.NextID = 2
		level.Hints = []levels.Hint{{Pos: level.Enemies[0].Pos.Sub(geom.V(0, 2.8)), Text: "Where its label would go"}}
		w := scenetest.World(t, level)
		r := render.New(w)
		defer r.Close()
		for range 30 {
			w.Step(world.Input{})
			r.Observe()
		}
		picture = shoot(r, render.View{Size: image.Pt(640, 360), Alpha: 1, Aim: w.Player().Pos, Minds: minds})
		at := r.ToScreen(level.Hints[0].Pos)
		return image.Rect(-40, -4, 40, 4).Add(image.Pt(int(at.X), int(at.Y))), picture
	}
	area, plain := letters(false)
	_, labelled := letters(true)
	if bytes.Equal(plain.Pix, labelled.Pix) {
		t.Error("the label is left out")
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := plain.PixOffset(area.Min.X, y), plain.PixOffset(area.Max.X, y)
		if !bytes.Equal(plain.Pix[from:to], labelled.Pix[from:to]) {
			t.Fatalf("the label covers row %d of the hint", y-area.Min.Y)
		}
	}
}

func TestTurningFlashesDownDimsANova(t *testing.T) {
	needDisplay(t)
	light := func(buttons world.Buttons, flashes float64) (sum int) {
		w := start(t, "lab")
		r := render.New(w)
		defer r.Close()
		w.Step(world.NewInput(geom.Vec{}, geom.V(1, 0), buttons))
		r.Observe()
		for _, channel := range shoot(r, render.View{Size: image.Pt(640, 360), Alpha: 1, Flashes: flashes}).Pix {
			sum += int(channel)
		}
		return sum
	}
	full, none := light(world.Nova, 1)-light(0, 1), light(world.Nova, 0)-light(0, 0)
	if none <= 0 || none > full/2 {
		t.Errorf("a nova adds %d to the picture with flashes and %d without, want it seen but under half as bright",
			full, none)
	}
}

func TestARewindTakesTheEffectsBack(t *testing.T) {
	w := start(t, "lab")
	r := render.New(w)
	before := w.Snapshot()
	for range 5 {
		w.Step(world.NewInput(geom.Vec{}, geom.V(1, 0), world.Nova))
		r.Observe()
	}
	sparks := r.Stats().Particles
	if err := w.Restore(before); err != nil {
		t.Fatal(err)
	}
	r.Observe()
	if sparks == 0 || r.Stats().Particles != 0 {
		t.Errorf("%d particles after a nova, and %d after going back to before it", sparks, r.Stats().Particles)
	}
}

func TestFrostComesWhenTheBossFalls(t *testing.T) {
	needDisplay(t)
	for seed := range uint64(20) {
		run, err := botrun.Play("furnace-heart", seed, 20000)
		if err != nil {
			t.Fatal(err)
		}
		playback, err := run.Playback(render.View{Size: image.Pt(640, 360), Alpha: 1})
		if err != nil {
			t.Fatal(err)
		}
		defer playback.Close()
		warmth := func() (sum int) {
			for pixel := range slices.Chunk(shoot(playback.Renderer, playback.View).Pix, 4) {
				sum += int(pixel[0]) - int(pixel[2])
			}
			return sum
		}
		before := warmth()
		playback.Advance(run.Ticks())
		if playback.World.Outcome() != world.Won {
			continue
		}
		for range 5 * 60 {
			playback.World.Step(world.Input{})
			playback.Observe()
		}
		after := warmth()
		if before <= 0 || after >= 0 {
			t.Errorf("red exceeds blue by %d at the start and by %d after the win", before, after)
		}
		return
	}
	t.Fatal("the bot never beat the boss")
}

func TestAHintHidesNoShot(t *testing.T) {
	needDisplay(t)
	pink := func(hint string) int {
		level := floor(60, 40)
		level.Enemies = []levels.Enemy{{ID: 1, Kind: "grunt", Pos: level.Player.Pos.Add(geom.V(7, 0)), Facing: 180}}
		level.NextID = 2
		w := scenetest.World(t, level)
		scenetest.Until(t, w, "shot in flight", func() bool {
			return len(w.Projectiles()) > 0 && w.Projectiles()[0].Age > 8
		})
		level.Hints = []levels.Hint{{Pos: w.Projectiles()[0].Pos, Text: hint}}
		r := render.New(w)
		defer r.Close()
		view := render.View{Size: image.Pt(640, 360), Alpha: 1, Aim: w.Player().Pos}
		r.Update(1, view)
		return bytes.Count(shoot(r, view).Pix, []byte{0xff, 0x4f, 0x9a, 0xff})
	}
	bare, lettered := pink(""), pink("MMM")
	if bare == 0 || lettered != bare {
		t.Errorf("%d pixels of the shot show on a bare floor, and %d on a hint", bare, lettered)
	}
}

func TestAHintClearsAwayForABigFight(t *testing.T) {
	needDisplay(t)
	picture := func(attackers int, hint string) []byte {
		level := floor(60, 40)
		for i := range attackers {
			level.Enemies = append(level.Enemies, levels.Enemy{
				ID: i + 1, Kind: "grunt", Pos: level.Player.Pos.Add(geom.V(7, float64(i-3))), Facing: 180,
			})
		}
		level.NextID = attackers + 1
		level.Hints = []levels.Hint{{Pos: level.Player.Pos.Add(geom.V(-4, 3)), Text: hint}}
		w := scenetest.World(t, level)
		scenetest.Until(t, w, "shot in flight", func() bool { return len(w.Projectiles()) > 0 })
		r := render.New(w)
		defer r.Close()
		view := render.View{Size: image.Pt(640, 360), Alpha: 1, Aim: w.Player().Pos}
		r.Update(1, view)
		return shoot(r, view).Pix
	}
	for attackers, want := range map[int]bool{5: true, 6: false} {
		shows := !bytes.Equal(picture(attackers, ""), picture(attackers, "MMM"))
		if shows != want {
			t.Errorf("with %d attackers the hint shows: %v", attackers, shows)
		}
	}
}

func TestAViewWithNoHintsShowsNone(t *testing.T) {
	needDisplay(t)
	picture := func(hint string, noHints bool) []byte {
		level := floor(60, 40)
		level.Hints = []levels.Hint{{Pos: level.Player.Pos.Add(geom.V(-4, 3)), Text: hint}}
		r := render.New(scenetest.World(t, level))
		defer r.Close()
		view := render.View{Size: image.Pt(640, 360), Alpha: 1, NoHints: noHints}
		r.Update(1, view)
		return shoot(r, view).Pix
	}
	for _, noHints := range []bool{false, true} {
		if shows := !bytes.Equal(picture("", noHints), picture("MMM", noHints)); shows == noHints {
			t.Errorf("with NoHints %v the hint shows: %v", noHints, shows)
		}
	}
}
