// Package sketch draws a world plainly, until the renderer replaces it.
package sketch

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/rimefall/rimefall/game/internal/tilemap"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
	"image"
	"image/color"
)

type View struct {
	Size                  image.Point
	TextScale             int
	Alpha, Shake, Flashes float64
	Prompt                func(string) string
	Aim                   geom.Vec
	Insight, Minds        bool
}
type Renderer struct {
	w *world.World
	v View
	m *tilemap.Map
}

func New(w *world.World) *Renderer           { return &Renderer{w: w, m: tilemap.New(w.Level())} }
func (r *Renderer) Observe(*world.World)     {}
func (r *Renderer) Close()                   {}
func (r *Renderer) Update(_ float64, v View) { r.v = v }
func (r *Renderer) mid() geom.Vec            { return geom.V(float64(r.v.Size.X/2), float64(r.v.Size.Y/2)) }
func (r *Renderer) ToWorld(p geom.Vec) geom.Vec {
	return p.Sub(r.mid()).Scale(1 / float64(16*r.v.TextScale)).Add(r.w.Player().Pos)
}
func (r *Renderer) ToScreen(p geom.Vec) geom.Vec {
	return p.Sub(r.w.Player().Pos).Scale(float64(16 * r.v.TextScale)).Add(r.mid())
}
func (r *Renderer) Draw(d *ebiten.Image, w *world.World, v View) {
	d.Fill(color.Black)
	var g ebiten.GeoM
	g.Scale(float64(v.TextScale), float64(v.TextScale))
	o := r.ToScreen(geom.Vec{})
	g.Translate(o.X, o.Y)
	r.m.DrawGround(d, g, 0)
	c := ui.NewCanvas(d, ui.Screen{Unit: v.TextScale})
	c.At(r.mid()).Figure("mage", "idle", 0, 1, image.Point{})
	for _, e := range w.Enemies() {
		c.At(r.ToScreen(e.Pos)).Figure(e.Kind.Sprite, "idle", 0, 1, image.Point{})
	}
	for _, s := range w.Projectiles() {
		c.At(r.ToScreen(s.Pos)).Icon("shot/frost", image.Point{})
	}
}
