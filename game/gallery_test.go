package game

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"github.com/rimefall/rimefall/assets"
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/bot"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/input/inputtest"
	"github.com/rimefall/rimefall/game/internal/save"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// gallery draws the README's pictures into a folder. The bot plays, and the moments
// are searched for, so that they outlive changes to the levels and the rules.
type gallery struct {
	dir, saves string
	jobs       []func() error
}

func newGallery(dir string) *gallery {
	a := &gallery{dir: dir}
	a.jobs = []func() error{
		a.film,
		func() error { return a.still("boss.png", "furnace-heart", 10*60*60, shotsInTheAir) },
		func() error { return a.still("horde.png", "horde", 4*60*60, crowd) },
		func() error { return a.still("lab.png", "lab", 6*60, (*world.World).Tick) },
		a.logo,
	}
	return a
}

func (*gallery) Draw(*ebiten.Image)         {}
func (*gallery) Layout(w, h int) (int, int) { return w, h }

func (a *gallery) Update() (err error) {
	if len(a.jobs) == 0 {
		return ebiten.Termination
	}
	if a.saves, err = os.MkdirTemp("", "rimefall"); err != nil {
		return err
	}
	job := a.jobs[0]
	a.jobs = a.jobs[1:]
	return errors.Join(job(), os.RemoveAll(a.saves))
}

// set is the real play stage with the bot at the controls.
type set struct {
	*play
	g      *game
	bot    *bot.Bot
	centre *geom.Vec // where the camera is held, if it is
	screen *ebiten.Image
}

func (a *gallery) open(level string, seed uint64) (*set, error) {
	g, err := newGame(Options{Seed: &seed}, platform{devices: inputtest.New(), storage: save.Dir(a.saves), log: io.Discard})
	if err != nil {
		return nil, err
	}
	g.resize(ui.Fit(640, 360, 1))
	g.store.Settings.Shake, g.wipe.cover = 0, 0
	j := g.newJourney(level, "")
	j.Upgrades = g.earned(level, seed)
	if err := g.begin(j); err != nil {
		return nil, err
	}
	return &set{play: g.stage.(*play), g: g, bot: bot.New(seed), screen: ebiten.NewImage(640, 360)}, nil
}

func (s *set) input() world.Input {
	if s.lab != nil { // the enemies are the show there, and the bot would chill them
		return world.NewInput(geom.Vec{}, geom.V(-3, 0), 0)
	}
	return s.bot.Input(s.world)
}

// roll lets some seconds pass. With a subject, Insight is held and points at it.
func (s *set) roll(seconds float64, subject *entities.Enemy) {
	s.slow(subject != nil, seconds)
	for s.pace.pass(seconds, geom.Lerp(1, insightRate, s.insight)); s.pace.due(); {
		s.step(s.input())
		s.hud.observe(s.world)
		if s.lab != nil {
			s.lab.plot.observe(s.world)
		}
	}
	mage := s.world.Player()
	target := mage.Pos.Add(mage.Aim.Scale(4))
	if subject != nil {
		target = subject.Pos
	}
	s.aim = s.aim.Lerp(target, 0.5)
	s.hud.update(s.world, seconds)
	s.look(s.g, seconds)
	if s.centre != nil { // a GIF of a moving camera is ten times the size
		v := s.g.view(s.run)
		v.Aim, v.Insight, v.Covered = s.aim, s.insight > 0.5, s.covered(s.g)
		v.Offset = geom.V(320, 180).Sub(s.renderer.ToScreen(*s.centre))
		s.renderer.Update(0, v)
	}
	s.g.input.Device, s.g.input.Pointer.Pos = input.Keyboard, s.renderer.ToScreen(s.aim)
}

func (s *set) rollTo(tick int) {
	for s.world.Tick() < tick {
		s.roll(entities.TickSeconds, nil)
	}
}

func (s *set) picture() *image.RGBA {
	s.g.draw(ui.NewCanvas(s.screen, s.g.screen))
	pixels := image.NewRGBA(s.screen.Bounds())
	s.screen.ReadPixels(pixels.Pix)
	return pixels
}

// scout plays a level unseen, and shows each tick to a judge.
func (a *gallery) scout(level string, seed uint64, ticks int, judge func(*world.World)) error {
	s, err := a.open(level, seed)
	if err != nil {
		return err
	}
	for s.running() && s.world.Tick() < ticks {
		s.world.Step(s.input())
		judge(s.world)
	}
	s.g.shutDown()
	return nil
}

func crowd(w *world.World) (n int) {
	for _, e := range w.Enemies() {
		if e.Pos.Near(w.Player().Pos, 11) {
			n++
		}
	}
	return n
}

func shotsInTheAir(w *world.World) (n int) {
	if !slices.ContainsFunc(w.Enemies(), func(e *entities.Enemy) bool { return e.Kind.Boss() && e.Effects.Frozen == 0 }) {
		return 0
	}
	for _, p := range w.Projectiles() {
		justFired := slices.ContainsFunc(w.Enemies(), func(e *entities.Enemy) bool { return e.Pos.Near(p.Pos, 4) })
		if p.Hit.By != entities.Mage && !justFired && p.Pos.Near(w.Player().Pos, 9) {
			n++
		}
	}
	return n
}

// still pictures the tick of a few runs that scores highest.
func (a *gallery) still(name, level string, ticks int, score func(*world.World) int) error {
	const flash = 40 // ticks for which a hit reddens the screen
	best, bestTick, bestSeed := 0, 0, uint64(0)
	for seed := range uint64(4) {
		hurt := 0
		if err := a.scout(level, seed, ticks, func(w *world.World) {
			if momentOf(w).hurt {
				hurt = w.Tick()
			}
			if n := score(w); n > best && w.Tick() > hurt+flash {
				best, bestTick, bestSeed = n, w.Tick(), seed
			}
		}); err != nil {
			return err
		}
	}
	s, err := a.open(level, bestSeed)
	if err != nil {
		return err
	}
	defer s.g.shutDown()
	s.rollTo(bestTick)
	return a.hang(name, s.picture())
}

func (a *gallery) logo() error {
	art := assets.Sprites().Animation("ui/logo").Frames[0].Rect
	picture := image.NewRGBA(image.Rectangle{Max: art.Size().Mul(3)})
	draw.NearestNeighbor.Scale(picture, picture.Rect, assets.Sprites().Image, art, draw.Src, nil)
	return a.hang("logo.png", picture)
}

func (a *gallery) hang(name string, picture image.Image) error {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture); err != nil {
		return err
	}
	return save.Dir(a.dir).Write(name, file.Bytes())
}
