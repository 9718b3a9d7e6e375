package insight

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/levels/geom"
)

// In the font's pixels.
const (
	plateWidth      = 112 // at which a thought wraps
	platePadding    = 4
	plateLineHeight = 11
	plateGap        = 7 // from its owner
)

// plate is a few lines beside what they are about: a thought, or what an action would change.
type plate struct {
	lines  []plateLine
	border paint.Color
	owner  image.Rectangle // on the screen
	tail   bool            // it points at its owner
}

type plateLine struct {
	words, icon string // the icon may be empty
	color       paint.Color
}

// obstacle is a part of the screen, and how bad it is to cover all of it.
type obstacle struct {
	image.Rectangle
	weight float64
}

func (l plateLine) size() image.Point {
	if l.icon == "" {
		return image.Pt(textWidth(l.words), plateLineHeight)
	}
	return image.Pt(badgeHeight+textWidth(l.words), badgeHeight)
}

func (p *plate) size() (size image.Point) {
	for _, l := range p.lines {
		size = image.Pt(max(size.X, l.size().X), size.Y+l.size().Y)
	}
	return size.Add(image.Pt(2*platePadding+1, platePadding+1))
}

// plateSides are the ways from its owner in which a plate may lie, the best first.
var plateSides = [...]image.Point{{0, -1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, 1}, {-1, 1}}

// platePlacer finds a plate the place beside its owner that hides least, and keeps it there while that will do.
type platePlacer struct {
	spot int // from 1; 0 before the first
}

func (pp *platePlacer) place(p *plate, scale int, screen image.Rectangle, obstacles []obstacle) (best image.Rectangle) {
	const (
		rings     = 3
		ringGap   = 22 // font pixels
		ringCost  = 1.2
		stayBonus = 0.8
	)
	size := p.size().Mul(scale)
	room := screen.Inset(2 * scale)
	least := math.Inf(1)
	chosen := 0
	for i := range rings * len(plateSides) {
		ring, side := i/len(plateSides), i%len(plateSides)
		area := beside(p.owner, size, plateSides[side], (plateGap+ring*ringGap)*scale)
		area = area.Add(image.Pt(max(room.Min.X-area.Min.X, 0), max(room.Min.Y-area.Min.Y, 0)))
		area = area.Sub(image.Pt(max(area.Max.X-room.Max.X, 0), max(area.Max.Y-room.Max.Y, 0)))
		cost := ringCost*float64(ring) + 0.03*float64(side) + coverCost(area, obstacle{p.owner, 20})
		for _, o := range obstacles {
			cost += coverCost(area, o)
		}
		if i+1 == pp.spot {
			cost -= stayBonus
		}
		if cost < least {
			best = area
			least = cost
			chosen = i + 1
		}
	}
	pp.spot = chosen
	return best
}

// coverCost counts even a touch, so that a plate rather moves than clips a corner.
func coverCost(area image.Rectangle, o obstacle) float64 {
	if !area.Overlaps(o.Rectangle) {
		return 0
	}
	return o.weight * (0.4 + 0.6*max(coveredShare(o.Rectangle, area), coveredShare(area, o.Rectangle)))
}

// beside returns an area of a size that lies a gap from another, on a side.
func beside(owner image.Rectangle, size, side image.Point, gap int) image.Rectangle {
	if side.X != 0 && side.Y != 0 {
		gap /= 2
	}
	reach := owner.Size().Add(size).Div(2).Add(image.Pt(gap, gap))
	corner := owner.Min.Add(owner.Max).Sub(size).Div(2).Add(image.Pt(side.X*reach.X, side.Y*reach.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

func (p *plate) draw(o *overlay, area image.Rectangle) {
	o.origin = area.Min
	if p.tail {
		from, to := connectorEnds(area.Inset(4*o.scale), p.owner.Inset(min(p.owner.Dx(), p.owner.Dy())/6))
		half := from.To(to).Perp().Scale(4 * float64(o.scale))
		o.Triangle(from.Add(half), from.Sub(half), to, p.border.Fade(o.opacity))
	}
	o.card(image.Rectangle{Max: p.size()}, panelFace.Mix(paint.Night, 0.8), p.border)
	at := image.Pt(platePadding+1, platePadding/2+1)
	for _, l := range p.lines {
		start := at
		if l.icon != "" {
			o.icon(paint.Animation(l.icon).At(0), at.Add(image.Pt(4, 5)), 1)
			start = at.Add(image.Pt(badgeHeight-1, 0))
		}
		o.write(l.words, start, l.color, text.Style{})
		at.Y += l.size().Y
	}
}

// squareAt returns a square of the screen round a point.
func squareAt(centre geom.Vec, half float64) image.Rectangle {
	return image.Rectangle{Min: paint.Point(centre.Sub(geom.V(half, half))), Max: paint.Point(centre.Add(geom.V(half, half)))}
}
