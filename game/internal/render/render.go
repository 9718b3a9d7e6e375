// Package render draws a world: its level, its characters, their effects and their minds.
//
// It reads the world and its events, and never changes them. Only Draw needs a display.
// The picture is made at the art's own resolution and then enlarged; text goes straight on the window.
package render

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/cast"
	"github.com/rimefall/rimefall/game/internal/render/fx"
	"github.com/rimefall/rimefall/game/internal/render/guide"
	"github.com/rimefall/rimefall/game/internal/render/insight"
	"github.com/rimefall/rimefall/game/internal/render/mood"
	"github.com/rimefall/rimefall/game/internal/render/props"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/render/telegraph"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// View is how the player wants a frame to be drawn.
type View struct {
	Size   image.Point // of the screen
	Alpha  float64     // how far the frame is from the tick before the last to the last, from 0 to 1
	Aim    geom.Vec    // the point that is aimed at, in tiles
	Offset geom.Vec    // screen pixels by which the player is moved off centre, to make room for a menu

	Insight bool // read the enemies' minds
	Minds   bool // label each enemy with its behavior; the Lab always does
	Bare    bool // no hints, labels or pointers: the world is a backdrop

	Shake, Flashes float64 // the settings, from 0 to 1

	TextScale int                 // screen pixels to one of the font's; 0 follows the zoom
	Prompt    func(string) string // fills in the controls that a hint names; may be nil
	Covered   []image.Rectangle   // parts of the screen that the HUD takes, which hints, labels and Insight's tree keep out of
}

// Stats is what the last frame held.
type Stats struct {
	Enemies   int // on the screen
	Particles int
	Sprites   int // quads in all batches
	Batches   int // that were drawn; the crowd doesn't change it
}

// Renderer draws one world. It is not safe for concurrent use.
type Renderer struct {
	world  *world.World
	tick   int // the last that was observed
	view   View
	camera camera.Camera
	scene  scene.Scene
	film   film

	cast     *cast.Cast
	props    *props.Props
	effects  *fx.Effects
	pointers guide.Pointers
	hints    guide.Hints
	boss     showdown
	insight  insight.Insight
}

// New returns a renderer for a world. Close it when the run is over.
func New(w *world.World) *Renderer {
	r := &Renderer{world: w, tick: w.Tick(), film: newFilm(w.Level())}
	r.scene.World, r.scene.Camera = w, &r.camera
	r.forget()
	r.Update(0, View{Size: image.Pt(640, 360), Alpha: 1, Aim: w.Player().Pos})
	return r
}

// forget drops all that was remembered of past ticks.
func (r *Renderer) forget() {
	r.cast, r.props = cast.New(), props.New(r.world)
	r.effects, r.pointers = fx.New(r.world, &r.camera), guide.Pointers{}
	r.boss = showdown{}
}

// Observe takes note of what happened in the world's last tick. Call it after each Step.
func (r *Renderer) Observe() {
	if r.world.Tick() < r.tick { // it was rewound
		r.forget()
	}
	r.tick = r.world.Tick()
	r.cast.Observe(r.world)
	r.props.Observe(r.world)
	r.effects.Observe()
	r.pointers.Observe(r.world)
	r.boss.observe(r.world)
}

// Update prepares a frame, dt seconds of real time after the last. Effects follow the world's
// clock, so they stop and slow with it; the camera follows dt.
func (r *Renderer) Update(dt float64, v View) {
	r.view = v
	r.insight.Update(dt, v.Insight)
	s := &r.scene
	s.Alpha, s.Flashes = v.Alpha, v.Flashes
	s.Now, s.Real = max(scene.Time(r.world)+v.Alpha*entities.TickSeconds, 0), s.Real+dt
	w, h := r.world.Level().Grid.Size()
	r.camera.Follow(camera.Shot{
		Screen: v.Size, Offset: v.Offset, Player: s.Where(&r.world.Player().Body), Aim: v.Aim,
		Level: geom.V(float64(w), float64(h)), Shake: v.Shake,
		Boss: r.boss.pull(r.world.Player().Pos), Pan: r.boss.arriving,
	}, dt)
}

// Draw covers the screen with the frame that Update prepared.
func (r *Renderer) Draw(screen *ebiten.Image) {
	s, area := &r.scene, mood.Of(r.world.Level().Area)
	if r.boss.winter(s.Now) > 0 {
		area = area.Snowing()
	}
	r.compose(area)
	r.film.expose(s, r.cast, &r.boss, area.Ambient, r.insight.Level())
	r.film.project(screen, s)
	page := insight.Page{Scale: r.textScale(), Covered: r.view.Covered}
	if !r.view.Bare {
		page.Hints = r.hints.Draw(screen, s, r.cast.Visible(), guide.Lettering{Scale: r.textScale(), Prompt: r.view.Prompt, Opacity: 1 - r.insight.Level(), Covered: r.view.Covered})
		r.film.projectTop(screen, s, page.Hints)
		r.effects.DrawTally(screen, s, r.textScale())
	}
	r.film.projectMage(screen, s, r.cast.Feet())
	minds := !r.view.Bare && (r.view.Minds || r.world.Level().Mode == levels.Lab)
	r.insight.Annotate(screen, s, r.cast.Visible(), page, minds)
}

// compose has each part of the renderer put its share of the frame on the scene's layers.
func (r *Renderer) compose(area mood.Mood) {
	s := &r.scene
	s.Begin()
	r.props.DrawGround(s)
	r.effects.DrawStains(s)
	r.props.Draw(s)
	r.cast.Draw(s)
	area.Draw(s, r.film.tiles.Lights(s.View()))
	r.insight.Compose(s, r.cast.Visible(), r.view.Aim)
	r.effects.Draw(s)
	r.cast.Spotlight(s, r.effects.Glare(s))
	telegraph.Draw(s)
	props.DrawShots(s)
	if !r.view.Bare {
		r.pointers.Draw(s)
	}
}

func (r *Renderer) textScale() int { return cmp.Or(r.view.TextScale, max(int(r.camera.Zoom()), 1)) }

// ToWorld converts from screen pixels to tiles.
func (r *Renderer) ToWorld(px geom.Vec) geom.Vec { return r.camera.ToWorld(px) }

// ToScreen converts from tiles to screen pixels.
func (r *Renderer) ToScreen(tiles geom.Vec) geom.Vec { return r.camera.ToScreen(tiles) }

// Zoom returns the screen pixels to one of the art's. A tile is 16 of those.
func (r *Renderer) Zoom() float64 { return r.camera.Zoom() }

// Stats returns what the last frame held.
func (r *Renderer) Stats() Stats {
	return Stats{Enemies: len(r.cast.Visible()), Particles: r.effects.Particles(), Sprites: r.film.quads, Batches: r.film.batches}
}

// Close frees the renderer's textures.
func (r *Renderer) Close() { r.film.close() }
