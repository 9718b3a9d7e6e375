package assets

import (
	"golang.org/x/image/font"

	pixelfont "github.com/rimefall/rimefall/assets/internal/font"
)

// TextFont returns the game's proportional pixel font, whose lines are 11
// pixels high. It has the letters of Latin-1, arrows and a few symbols.
func TextFont() font.Face { return pixelfont.Text() }

// DisplayFont returns the heavier face for headings, whose lines are 22 pixels high.
func DisplayFont() font.Face { return pixelfont.Display() }
