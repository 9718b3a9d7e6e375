// Package render draws a world: its level, its characters, their effects and their minds.
//
// It reads the world and its events, and never changes them. Only Draw needs a display.
// The picture is made at the art's own resolution and then enlarged; text goes straight on the window.
package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/foresight"
	"github.com/rimefall/rimefall/game/internal/look"
	"github.com/rimefall/rimefall/game/internal/render/ambience"
	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/fx"
	"github.com/rimefall/rimefall/game/internal/render/guide"
	"github.com/rimefall/rimefall/game/internal/render/insight"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/props"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/render/telegraph"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// View is how the player wants a frame to be drawn.
type View struct {
	Size    image.Point // of the screen
	Alpha   float64     // how far the frame is from the tick before the last to the last, from 0 to 1
	Aim     geom.Vec    // the point that is aimed at, in tiles
	Offset  geom.Vec    // screen pixels by which the player is moved off centre, to make room for a menu
	Centred bool        // keep the player in the middle, even at the level's edges

	Insight bool               // turn the world cold, and show the Outlook and a thought
	Outlook *foresight.Outlook // may be nil
	Minds   bool               // label each enemy with its behavior, and show the tree of the one at the aim
	Bare    bool               // no hints, labels or pointers: the world is a backdrop
	NoHints bool               // nobody is playing, so a hint would name controls that do something else

	Opened int // the id of the enemy whose cogs the interface is showing, or 0

	Shake, Flashes float64 // the settings, from 0 to 1

	TextScale    int                 // screen pixels to one of the font's; 0 follows the zoom
	MinTextScale int                 // the least at which text can be read
	Prompt       func(string) string // fills in the controls that a hint names; may be nil

	// Hints, labels, pointers and Insight's tree keep out of these parts of the screen.
	Covered  []image.Rectangle // by the HUD
	Controls []image.Rectangle // by the touch controls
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
	world      *world.World
	tick       int // the last that was observed
	view       View
	camera     camera.Camera
	scene      scene.Scene
	compositor compositor

	characters *characters.Characters
	props      *props.Props
	effects    *fx.Effects
	pointers   guide.Pointers
	hints      guide.Hints
	boss       bossCamera
	insight    insight.Insight
}

// New returns a renderer for a world. Close it when the run is over.
func New(w *world.World) *Renderer {
	look.Of(w.Level()).Show()
	r := &Renderer{world: w, tick: w.Tick(), compositor: newCompositor(w.Level())}
	r.scene.World = w
	r.scene.Camera = &r.camera
	r.reset()
	r.Update(0, View{Size: image.Pt(640, 360), Alpha: 1, Aim: w.Player().Pos})
	return r
}

// ChangeLook shows other sprites and thoughts from now on.
func (r *Renderer) ChangeLook(l *look.Look) {
	l.Show()
	r.reset()
}

// reset drops the effects and animations of past ticks.
func (r *Renderer) reset() {
	r.characters = characters.New()
	r.props = props.New(r.world)
	r.effects = fx.New(r.world, &r.camera)
	r.pointers = guide.Pointers{}
	r.boss = bossCamera{}
}

// Observe takes note of what happened in the world's last tick. Call it after each Step.
func (r *Renderer) Observe() {
	if r.world.Tick() < r.tick { // it was rewound
		r.reset()
	}
	r.tick = r.world.Tick()
	r.characters.Observe(r.world)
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
	s.Alpha = v.Alpha
	s.Flashes = v.Flashes
	s.Opened = v.Opened
	s.Reading = v.Insight
	s.Now = max(scene.Time(r.world)+v.Alpha*entities.TickSeconds, 0)
	s.RealTime += dt
	w, h := r.world.Level().Grid.Size()
	target := camera.Target{
		Screen: v.Size, Offset: v.Offset, Player: s.Position(&r.world.Player().Body), Aim: v.Aim,
		Level: geom.V(float64(w), float64(h)), Shake: v.Shake, Centred: v.Centred,
		Boss: r.boss.offsetFrom(r.world.Player().Pos), Pan: r.boss.arriving,
	}
	r.camera.Follow(target, dt)
	if open := r.insight.Openness(); open > 0 && len(v.Controls) > 0 && r.subject().Trees {
		room := insight.MakeRoom(r.layout(), v.Size, r.camera.ToScreen(target.Player), r.camera.Zoom())
		target.Offset = target.Offset.Add(room.Scale(paint.EaseOut(open)))
		r.camera.Follow(target, 0)
	}
}

// subject returns what Insight is to show. The Lab always has labels, and under Insight a tree.
func (r *Renderer) subject() insight.Subject {
	v := &r.view
	lab := r.world.Level().Mode == levels.Lab
	return insight.Subject{
		Aim: v.Aim, Outlook: v.Outlook, Rewiring: v.Opened != 0,
		Senses: v.Minds, Labels: v.Minds || lab, Trees: v.Minds || lab && v.Insight && v.Opened == 0,
	}
}

func (r *Renderer) layout() insight.Layout {
	v := &r.view
	return insight.Layout{Scale: r.textScale(), MinScale: v.MinTextScale, Covered: v.Covered, Controls: v.Controls}
}

// Draw covers the screen with the frame that Update prepared.
func (r *Renderer) Draw(screen *ebiten.Image) {
	s := &r.scene
	area := ambience.Of(r.world.Level().Area)
	if r.boss.frostRadius(s.Now) > 0 {
		area = area.Snowing()
	}
	r.fillScene(area)
	r.compositor.renderLayers(s, r.characters, &r.boss, area.Light, r.insight.Openness())
	r.compositor.drawCanvas(screen, s)
	layout := r.layout()
	if !r.view.Bare {
		layout.Hints = r.hints.Draw(screen, s, r.characters.Visible(), guide.HintStyle{
			Scale: r.textScale(), Prompt: r.view.Prompt, Opacity: r.hintOpacity(),
			Covered: r.view.Covered, Controls: r.view.Controls,
		})
		r.compositor.drawTopLayer(screen, s, layout.Hints)
		names := r.characters.DrawNames(screen, s, r.nameStyle(slices.Concat(r.view.Controls, r.view.Covered, layout.Hints)))
		layout.Hints = append(layout.Hints, names...)
		r.effects.DrawChainCounter(screen, s, r.textScale())
	}
	r.compositor.drawMage(screen, s, r.characters.MageFeet())
	if !r.view.Bare {
		r.insight.DrawOverlay(screen, s, r.characters.Visible(), layout)
	}
}

// fillScene has each part of the renderer put its share of the frame on the scene's layers.
func (r *Renderer) fillScene(area ambience.Ambience) {
	s := &r.scene
	s.Begin()
	r.props.DrawGround(s)
	r.effects.DrawDecals(s)
	r.props.Draw(s)
	r.characters.Draw(s)
	area.Draw(s, r.compositor.tiles.Lights(s.View()))
	if s.Opened != 0 { // marks and telegraphs make way for the ring of cogs and its preview
		telegraph.Draw(s)
		s.Warnings.Fade(0.3)
		s.Top.Fade(0.3)
	}
	r.insight.AddToScene(s, r.characters, r.subject())
	r.effects.Draw(s)
	if open := r.insight.Openness(); open > 0 { // in slow time, sparks would hang over the forecast
		s.Effects.Fade(1 - 0.55*open)
	}
	r.characters.HighlightMage(s, r.effects.Clutter(s))
	if s.Opened == 0 {
		telegraph.Draw(s)
	} else {
		s.Effects.Fade(0.4)
	}
	props.DrawShots(s)
	if !r.view.Bare {
		r.pointers.Draw(s, r.view.Controls)
	}
}

func (r *Renderer) textScale() int { return cmp.Or(r.view.TextScale, max(int(r.camera.Zoom()), 1)) }

func (r *Renderer) nameStyle(covered []image.Rectangle) characters.NameStyle {
	return characters.NameStyle{Scale: max(r.view.MinTextScale, int(r.camera.Zoom()), 1), Width: r.view.Size.X, Covered: covered}
}

// NameAreas returns the parts of the screen that the enemies' captions take, if the HUD leaves them room.
func (r *Renderer) NameAreas() []image.Rectangle {
	return r.characters.NameAreas(&r.scene, r.nameStyle(r.view.Controls))
}

// ToWorld converts from screen pixels to tiles.
func (r *Renderer) ToWorld(px geom.Vec) geom.Vec { return r.camera.ToWorld(px) }

// ToScreen converts from tiles to screen pixels.
func (r *Renderer) ToScreen(tiles geom.Vec) geom.Vec { return r.camera.ToScreen(tiles) }

// Zoom returns the screen pixels to one of the art's. A tile is 16 of those.
func (r *Renderer) Zoom() float64 { return r.camera.Zoom() }

// Stats returns what the last frame held.
func (r *Renderer) Stats() Stats {
	return Stats{
		Enemies: len(r.characters.Visible()), Particles: r.effects.Particles(),
		Sprites: r.compositor.quads, Batches: r.compositor.batches,
	}
}

// Close frees the renderer's textures.
func (r *Renderer) Close() { r.compositor.close() }

func (r *Renderer) hintOpacity() float64 {
	if r.view.NoHints {
		return 0
	}
	return 1 - r.insight.Openness()
}
