// Package guide shows the player the way: the hints that a level writes on its floor, and
// pointers at the edge of the screen.
package guide

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	platePadding = 5 // interface pixels

	hintWidth    = 190 // font pixels, at which a hint wraps
	hintReach    = 11  // tiles from the player within which it shows
	hintRest     = 0.6 // seconds for which it stays away after a fight has crossed it
	mageHeight   = 26  // level pixels that a hint keeps clear of, up from the feet
	gaugeDepth   = 10  // and down from them, where health shows
	sidestepRate = 12  // the rate at which it moves aside
	bigFight     = 6   // hostile enemies in view for which it clears away; it stays to teach a smaller fight
)

// HintStyle is how hints are written.
type HintStyle struct {
	Scale    int
	Prompt   func(string) string // fills in the controls that they name; may be nil
	Opacity  float64
	Covered  []image.Rectangle // by the HUD
	Controls []image.Rectangle // the touch controls. With them, a hint that has no room looks for some nearby.
}

// Hints writes a level's hints. Its zero value is ready.
type Hints struct {
	shifts      []float64 // level pixels by which each has moved down, out of the mage's way
	opacities   []float64 // eases to 1 while it has room, and to 0 when it has none
	hiddenUntil []float64 // in real time
	order       []int
	drawnAt     float64
	batch       paint.Batch
}

// Draw writes the hints that are near the player on the screen. Each moves aside for the mage and for a calm enemy,
// and goes while any other is under it.
// It returns the room that they take.
func (h *Hints) Draw(
	screen *ebiten.Image, s *scene.Scene, enemies []characters.VisibleEnemy, l HintStyle,
) []image.Rectangle {
	mage := s.World.Player()
	hints := s.World.Level().Hints
	player := s.Position(&mage.Body)
	settle := 1 - math.Exp(-sidestepRate*(s.RealTime-h.drawnAt))
	margin := 2 * l.Scale
	size := paint.Vec(screen.Bounds().Size())
	h.drawnAt = s.RealTime
	if len(hints) == 0 {
		return nil
	}
	if h.shifts == nil {
		h.shifts = make([]float64, len(hints))
		h.opacities = make([]float64, len(hints))
		h.hiddenUntil = make([]float64, len(hints))
	}
	// Where two would overlap, the nearer to the player shows.
	h.order = h.order[:0]
	for i := range hints {
		h.order = append(h.order, i)
	}
	slices.SortFunc(h.order, func(a, b int) int {
		return cmp.Compare(player.Dist(hints[a].Pos), player.Dist(hints[b].Pos))
	})
	covered := slices.Concat(l.Covered, l.Controls)
	calm := countHostile(enemies) < bigFight
	bodies, bystanders := bodyAreas(s, enemies)
	for _, i := range h.order {
		hint := hints[i]
		near := player.Near(hint.Pos, hintReach)
		if l.Opacity == 0 || !near && h.opacities[i] < 0.01 {
			continue
		}
		message := hint.Text
		if l.Prompt != nil {
			message = l.Prompt(message)
		}
		style := text.Style{
			Scale: l.letterScale(s.Camera.Zoom()), Color: paint.Paper, Align: text.Centre,
			Width: min(hintWidth*l.letterScale(s.Camera.Zoom()), screen.Bounds().Dx()-4*margin-2*platePadding*l.Scale),
		}
		style.Width = text.EvenWidth(message, style)
		padding := geom.V(platePadding, platePadding/2+1).Scale(float64(l.Scale))
		half := paint.Vec(text.Measure(message, style)).Scale(0.5).Add(padding)
		// It slides along to stay whole on a narrow screen.
		centre := s.Camera.ToScreen(hint.Pos)
		edge := half.X + float64(margin)
		centre.X = min(max(centre.X, edge), size.X-edge)
		want := sidestep(scene.Px(s.Camera.ToWorld(centre)),
			half.Scale(1/s.Camera.Zoom()), scene.Feet(player, mage.Radius))
		moved := centre.Add(geom.V(0, want*s.Camera.Zoom()))
		obstacles := append(slices.Clip(covered), mageArea(s))
		if slices.ContainsFunc(bystanders, plateAt(moved, half).Overlaps) {
			want += dodge(moved, half, size.Y, append(obstacles, bodies...)) / s.Camera.Zoom()
		} else if len(l.Controls) > 0 {
			want += dodge(moved, half, size.Y, obstacles) / s.Camera.Zoom()
		}
		h.shifts[i] = geom.Lerp(h.shifts[i], want, settle)
		centre.Y += h.shifts[i] * s.Camera.Zoom()
		plate := plateAt(centre, half)
		area := geom.Rect{Min: scene.Px(s.Camera.ToWorld(centre.Sub(half))), Max: scene.Px(s.Camera.ToWorld(centre.Add(half)))}
		opacity := 1.0
		for i := range enemies {
			opacity = min(opacity, opacityOver(area, enemies[i].Bounds(), enemies[i].Mind.Mood() == ai.Calm))
		}
		if opacity == 0 {
			h.hiddenUntil[i] = s.RealTime + hintRest
		}
		if near && calm && s.RealTime >= h.hiddenUntil[i] && freeSpace(centre, half, size.Y, covered) > 0 {
			covered = append(covered, plate)
		} else {
			opacity = 0
		}
		h.opacities[i] = geom.Lerp(h.opacities[i], opacity, settle)
		shown := l.Opacity * h.opacities[i]
		style.Fade = 1 - shown
		h.drawPlate(screen, plate, l.Scale, shown*shown)
		at := paint.Point(scene.Up(centre, half.Y-padding.Y))
		text.Draw(screen, message, at.X, at.Y, style)
	}
	return covered[len(l.Covered)+len(l.Controls):]
}

func plateAt(centre, half geom.Vec) image.Rectangle {
	return image.Rectangle{Min: paint.Point(centre.Sub(half)), Max: paint.Point(centre.Add(half))}
}

// bodyAreas returns the parts of the screen that all the enemies take, and those that the calm ones take.
func bodyAreas(s *scene.Scene, enemies []characters.VisibleEnemy) (all, calm []image.Rectangle) {
	for i := range enemies {
		body := enemies[i].Bounds()
		area := image.Rectangle{Min: paint.Point(s.OnScreen(body.Min)), Max: paint.Point(s.OnScreen(body.Max))}
		all = append(all, area)
		if enemies[i].Mind.Mood() == ai.Calm {
			calm = append(calm, area)
		}
	}
	return all, calm
}

// opacityOver returns how clearly a hint may show near an enemy. Both areas are in level pixels.
// It stays legible over a calm one, which may stand there for good.
func opacityOver(hint, body geom.Rect, calm bool) float64 {
	switch {
	case !body.Contains(hint.Clamp(body.Centre())):
		return 1
	case calm:
		return 0.7
	}
	return 0
}

// letterScale returns the scale of a hint's letters: half as large again as the interface's, except on a touch screen,
// or where the interface is large beside the world already.
func (l HintStyle) letterScale(zoom float64) int {
	if len(l.Controls) > 0 || float64(l.Scale) > zoom+0.5 {
		return l.Scale
	}
	return l.Scale + l.Scale/2
}

// drawPlate draws what a hint is written on, so that sprites and telegraphs don't cross its letters.
func (h *Hints) drawPlate(screen *ebiten.Image, plate image.Rectangle, scale int, opacity float64) {
	h.batch.Reset(image.Point{})
	h.batch.Rounded(plate, scale, paint.Ink.Fade(0.9*opacity))
	rule := image.Rect(plate.Min.X+scale, plate.Max.Y-scale, plate.Max.X-scale, plate.Max.Y)
	h.batch.Rect(rule, paint.Chill.Fade(0.8*opacity))
	h.batch.Draw(screen)
}

// dodge returns the least move up or down, in screen pixels, that gives a hint room. It is 0 if none is near.
func dodge(centre, half geom.Vec, height float64, covered []image.Rectangle) float64 {
	const gap = 2 // so that it has room before it has quite settled
	for move := 0.0; move < height/3; move += gap {
		for _, down := range [...]float64{-move, move} {
			if freeSpace(centre.Add(geom.V(0, down)), half, height, covered) > gap {
				return down
			}
		}
	}
	return 0
}

// mageArea returns the part of the screen that the mage takes.
func mageArea(s *scene.Scene) image.Rectangle {
	mage := s.World.Player()
	feet := scene.Feet(s.Position(&mage.Body), mage.Radius)
	return image.Rectangle{
		Min: paint.Point(s.OnScreen(feet.Sub(geom.V(10, mageHeight)))),
		Max: paint.Point(s.OnScreen(feet.Add(geom.V(10, gaugeDepth)))),
	}
}

func countHostile(enemies []characters.VisibleEnemy) (n int) {
	for i := range enemies {
		if enemies[i].Mind.Mood() == ai.Hostile {
			n++
		}
	}
	return n
}

// freeSpace returns the screen pixels from a hint to the top, the bottom or what is covered.
func freeSpace(centre, half geom.Vec, height float64, covered []image.Rectangle) float64 {
	least := min(centre.Y, height-centre.Y) - half.Y
	for _, r := range covered {
		gap := geom.Rect{Min: paint.Vec(r.Min).Sub(half), Max: paint.Vec(r.Max).Add(half)}.Clamp(centre).Dist(centre)
		least = min(least, gap)
	}
	return least
}

// sidestep returns the shortest move down, or up, that takes a hint of some half size clear of the mage.
func sidestep(centre, half, feet geom.Vec) float64 {
	const sideMargin = 20
	off := centre.Sub(scene.Up(feet, (mageHeight-gaugeDepth)/2))
	need := half.Y + (mageHeight+gaugeDepth)/2 + 3
	if math.Abs(off.X) > half.X+sideMargin || math.Abs(off.Y) > need {
		return 0
	}
	return math.Copysign(need, off.Y) - off.Y
}
