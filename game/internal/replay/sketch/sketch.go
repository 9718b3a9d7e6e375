// Package sketch draws a recording from its views, with the game's own sprites
// but no lights or particles. It knows nothing of the simulation, so it shows a
// run that this build's rules would not come to.
package sketch

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/replay"
	"github.com/rimefall/rimefall/game/internal/tilemap"
	"github.com/rimefall/rimefall/game/internal/worldview"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// Sketch draws one recording. Only Draw needs a display.
type Sketch struct {
	// Now is the view at the moment of the last Update, with its actors on their way to the next.
	Now worldview.View

	level   *levels.Level
	views   *replay.ViewReader
	tick    float64
	walking map[int]bool // by id

	camera               camera.Camera
	tiles                *tilemap.Map
	canvas               *ebiten.Image
	floor, standing, top paint.Batch
}

// New returns a sketch of a recording. Close it.
func New(r *replay.Recording) *Sketch {
	look.Of(r.Config.Level).Show()
	return &Sketch{level: r.Config.Level, views: r.Views(), tiles: tilemap.New(r.Config.Level), walking: map[int]bool{}}
}

// Update prepares the frame of a tick, which may have a fraction, dt seconds after the last frame.
func (s *Sketch) Update(tick, dt float64, screen image.Point) {
	from := s.views.At(int(tick))
	to := s.views.At(from.Tick + replay.ViewInterval)
	share := paint.Clamp01((tick - float64(from.Tick)) / float64(max(to.Tick-from.Tick, 1)))
	s.Now = from
	s.tick = tick
	clear(s.walking)
	s.Now.Player = s.interpolate(from.Player, to.Player, share)
	s.Now.Enemies = slices.Clone(from.Enemies)
	for i, e := range from.Enemies {
		if next, ok := to.Enemy(e.ID); ok {
			s.Now.Enemies[i] = s.interpolate(e, next, share)
		}
	}
	width, height := s.level.Grid.Size()
	size := geom.V(float64(width), float64(height))
	player := geom.Rect{Max: size}.Clamp(s.Now.Player.Pos)
	s.camera.Follow(camera.Target{Screen: screen, Player: player, Aim: player, Level: size}, dt)
}

func (s *Sketch) interpolate(a, next worldview.Actor, share float64) worldview.Actor {
	s.walking[a.ID] = a.Pos != next.Pos
	a.Pos = a.Pos.Lerp(next.Pos, share)
	turn := math.Remainder(next.Aim.Angle()-a.Aim.Angle(), 360)
	a.Aim = geom.Dir(a.Aim.Angle() + share*turn)
	return a
}

func (s *Sketch) seconds() float64 { return s.tick * entities.TickSeconds }

// ToScreen converts from tiles to screen pixels.
func (s *Sketch) ToScreen(tiles geom.Vec) geom.Vec { return s.camera.ToScreen(tiles) }

// Draw covers the screen with the frame that Update prepared.
func (s *Sketch) Draw(screen *ebiten.Image) {
	area := s.camera.Canvas()
	if s.canvas == nil || s.canvas.Bounds().Size() != area.Size() {
		s.freeCanvas()
		s.canvas = ebiten.NewImage(area.Dx(), area.Dy())
	}
	s.compose(area.Min)
	var corner ebiten.GeoM
	corner.Translate(-float64(area.Min.X), -float64(area.Min.Y))
	s.canvas.Fill(paint.Ink)
	if art := s.level.Art; art != nil && art.Background.A == 0xff {
		s.canvas.Fill(art.Background)
	}
	s.tiles.DrawGround(s.canvas, corner, s.seconds())
	s.floor.Draw(s.canvas)
	s.standing.Draw(s.canvas)
	s.tiles.DrawOverhead(s.canvas, corner, s.seconds())
	s.top.Draw(s.canvas)

	op := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, Filter: ebiten.FilterPixelated, DisableMipmaps: true}
	at := paint.Snap(s.ToScreen(paint.Vec(area.Min).Scale(1.0 / camera.Tile)))
	op.GeoM.Scale(s.camera.Zoom(), s.camera.Zoom())
	op.GeoM.Translate(at.X, at.Y)
	screen.DrawImage(s.canvas, op)
}

func (s *Sketch) compose(origin image.Point) {
	for _, layer := range [...]*paint.Batch{&s.floor, &s.standing, &s.top} {
		layer.Reset(origin)
	}
	s.drawFixtures()
	s.drawThings()
	for _, e := range s.Now.Enemies {
		s.drawActor(e)
		s.drawHealth(e)
		s.drawCogs(e)
	}
	s.drawActor(s.Now.Player)
	s.drawShots()
}

func (s *Sketch) freeCanvas() {
	if s.canvas != nil {
		s.canvas.Deallocate()
	}
}

// Close frees the sketch's textures.
func (s *Sketch) Close() {
	s.tiles.Close()
	s.freeCanvas()
}
