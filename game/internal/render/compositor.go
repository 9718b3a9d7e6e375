package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/camera"
	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/tilemap"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// compositor is the images that a scene's layers are drawn onto, at the art's own resolution.
type compositor struct {
	tiles    *tilemap.Map
	backdrop paint.Color

	canvas, spare, light lazyImage
	mage, mask           lazyImage
	batch                paint.Batch
	mageOpacity          float64
	kept                 []ebiten.Vertex // of what keeps its colour under Insight
	keptIndices          []uint32

	quads, batches int
}

// mageArea is what the mage's own image covers, in pixels from the feet.
var mageArea = image.Rect(-40, -52, 40, 28)

// lazyImage is an image that is made when it is first needed, and again when its size changes.
type lazyImage struct{ *ebiten.Image }

func (p *lazyImage) ofSize(size image.Point) *ebiten.Image {
	if p.Image == nil || p.Bounds().Size() != size {
		p.free()
		p.Image = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	return p.Image
}

func (p *lazyImage) free() {
	if p.Image != nil {
		p.Deallocate()
		p.Image = nil
	}
}

func newCompositor(level *levels.Level) compositor {
	c := compositor{tiles: tilemap.New(level), backdrop: paint.Ink}
	if level.Art != nil && level.Art.Background.A == 0xff {
		c.backdrop = paint.From(level.Art.Background)
	}
	return c
}

func (c *compositor) close() {
	c.tiles.Close()
	for _, p := range [...]*lazyImage{&c.canvas, &c.spare, &c.light, &c.mage, &c.mask} {
		p.free()
	}
}

func (c *compositor) drawBatch(dst *ebiten.Image, b *paint.Batch) {
	c.quads += b.Len()
	c.batches += min(b.Len(), 1)
	b.Draw(dst)
}

// renderLayers draws the scene onto the canvas.
func (c *compositor) renderLayers(
	s *scene.Scene, chars *characters.Characters, boss *bossCamera, ambient paint.Color, insight float64,
) {
	c.quads = 0
	c.batches = 0
	c.renderMage(s, chars)
	area := s.Camera.Canvas()
	canvas := c.canvas.ofSize(area.Size())
	canvas.Fill(c.backdrop)
	c.tiles.DrawGround(canvas, originAt(area.Min), s.Now)
	c.drawBatch(canvas, &s.Floor)
	c.drawBatch(canvas, &s.Standing)
	c.tiles.DrawOverhead(canvas, originAt(area.Min), s.Now)
	c.drawBatch(canvas, &s.Air)
	c.applyLight(s, ambient)
	if radius := boss.frostRadius(s.Now); radius > 0 {
		c.applyFrost(s, scene.Px(boss.at), radius)
		c.drawBatch(c.canvas.Image, &s.Standing) // again: whatever still fights must not look frozen
	}
	if insight > 0 {
		c.applyBlueprint(s, insight)
		c.drawBatch(c.canvas.Image, &s.Insight)
		c.drawBatch(c.canvas.Image, &s.Standing) // again: whatever matters keeps its colours
	}
	for _, layer := range [...]*paint.Batch{&s.Effects, &s.Warnings, &s.Top} {
		c.drawBatch(c.canvas.Image, layer)
	}
}

// renderMage draws the mage on an image of its own. On the canvas it could only stand on whole
// pixels, and would tremble against a camera that follows it smoothly. What stands in front
// thins it out instead of covering it, so the player is never lost from sight.
func (c *compositor) renderMage(s *scene.Scene, chars *characters.Characters) {
	area := mageArea.Add(paint.Point(chars.MageFeet()))
	mage := c.mage.ofSize(area.Size())
	mask := c.mask.ofSize(area.Size())

	mask.Clear()
	c.batch.Reset(area.Min)
	c.batch.CopyFront(&s.Standing, chars.MageFeet().Y, area)
	c.drawBatch(mask, &c.batch)
	c.tiles.DrawOverhead(mask, originAt(area.Min), s.Now)

	mage.Clear()
	c.batch.Reset(area.Min)
	c.mageOpacity = chars.DrawMage(s, &c.batch)
	c.drawBatch(mage, &c.batch)
	op := &ebiten.DrawImageOptions{Blend: ebiten.BlendDestinationOut}
	op.ColorScale.ScaleAlpha(float32(chars.MageOcclusion()))
	mage.DrawImage(mask, op)
}

// drawCanvas enlarges the canvas onto the screen.
func (c *compositor) drawCanvas(screen *ebiten.Image, s *scene.Scene) {
	op := enlarge(screen, s.Camera, paint.Vec(s.Camera.Canvas().Min))
	op.Blend = ebiten.BlendCopy
	screen.DrawImage(c.canvas.Image, op)
}

// drawTopLayer shows the top layer again in some areas of the screen, over what was written there.
func (c *compositor) drawTopLayer(screen *ebiten.Image, s *scene.Scene, areas []image.Rectangle) {
	if len(areas) == 0 || s.Top.Len() == 0 {
		return
	}
	top := c.spare.ofSize(s.Camera.Canvas().Size())
	top.Clear()
	c.drawBatch(top, &s.Top)
	op := enlarge(screen, s.Camera, paint.Vec(s.Camera.Canvas().Min))
	for _, area := range areas {
		part := screen.RecyclableSubImage(area)
		part.DrawImage(top, op)
		part.Recycle()
	}
}

func (c *compositor) drawMage(screen *ebiten.Image, s *scene.Scene, feet geom.Vec) {
	op := enlarge(screen, s.Camera, feet.Add(paint.Vec(mageArea.Min)))
	op.ColorScale.ScaleAlpha(float32(c.mageOpacity))
	screen.DrawImage(c.mage.Image, op)
}

// enlarge returns how to draw an image whose top left corner is at a level pixel.
func enlarge(screen *ebiten.Image, c *camera.Camera, corner geom.Vec) *ebiten.DrawImageOptions {
	op := &ebiten.DrawImageOptions{DisableMipmaps: true}
	at := c.ToScreen(corner.Scale(1.0 / camera.Tile)).Add(paint.Vec(screen.Bounds().Min))
	if c.Zoom() == math.Floor(c.Zoom()) {
		at = paint.Snap(at)
	} else {
		op.Filter = ebiten.FilterPixelated // even pixels, blended only along their edges
	}
	op.GeoM.Scale(c.Zoom(), c.Zoom())
	op.GeoM.Translate(at.X, at.Y)
	return op
}

// originAt returns the move that brings a level pixel to the top left corner.
func originAt(corner image.Point) (g ebiten.GeoM) {
	g.Translate(-float64(corner.X), -float64(corner.Y))
	return g
}
