package art

import px "github.com/rimefall/rimefall/assets/internal/pixel"

// drawStates adds the pictures that are fitted to a figure's size.
func (f figure) drawStates(b *book) {
	w := float64(f.torso.Rect.Dx())/2 + 1.5
	b.still(f.name+"/shadow", px.Oval(w, w*.4, px.Dark).Fade(.5))
}
