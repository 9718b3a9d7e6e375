package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/game/internal/look"
)

// uploaded is the atlas on the graphics card. Only the goroutine that draws uses it.
var uploaded struct {
	pixels  *image.RGBA
	texture *ebiten.Image
}

// Atlas returns the texture that the current look's frames lie in.
func Atlas() *ebiten.Image {
	if pixels := look.Current().Image(); pixels != uploaded.pixels {
		uploaded.pixels = pixels
		uploaded.texture = ebiten.NewImageFromImage(pixels)
	}
	return uploaded.texture
}
