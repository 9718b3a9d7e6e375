package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
)

// The light is kept at half its value and doubled as it is applied, so it can brighten as well as dim.
var doubleMultiply = ebiten.Blend{
	BlendFactorSourceRGB:        ebiten.BlendFactorDestinationColor,
	BlendFactorDestinationRGB:   ebiten.BlendFactorSourceColor,
	BlendFactorSourceAlpha:      ebiten.BlendFactorZero,
	BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
}

// shine lights what is on the canvas so far.
func (f *film) shine(s *scene.Scene, ambient paint.Color) {
	light := f.light.fit(f.canvas.Bounds().Size().Div(scene.LightGrain).Add(image.Pt(2, 2)))
	light.Fill(paint.Color{A: 1}.Mix(ambient, 0.5))
	f.draw(light, s.Lights())

	op := &ebiten.DrawImageOptions{Blend: doubleMultiply, Filter: ebiten.FilterLinear, DisableMipmaps: true}
	op.GeoM.Scale(scene.LightGrain, scene.LightGrain)
	op.GeoM.Translate(-scene.LightGrain/2, -scene.LightGrain/2) // keeps the filter's soft border off the canvas
	f.canvas.DrawImage(light, op)
}
