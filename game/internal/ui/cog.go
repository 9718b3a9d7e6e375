package ui

import (
	"image"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/paint"
)

// CogSide is the width and the height of a cog.
const CogSide = 28

// Cog draws a cog with its sign, turned as it is after some seconds.
func (c Canvas) Cog(cog *entities.Cog, seconds float64, at image.Point) {
	wheel := "wheel/common"
	if cog.Rare {
		wheel = "wheel/rare"
	}
	c.Sprite(Sprite{Name: wheel, Time: seconds}, at)
	c.Icon(paint.CogSign(cog.Icon), at)
}
