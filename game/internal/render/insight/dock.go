package insight

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/game/internal/render/cast"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	screenMargin = 5   // font pixels
	mostUnfolded = 16  // nodes, past which a tree is folded even if it would fit
	inertia      = 1.0 // the cost that the panel will bear before it moves
	slots        = 9   // places that are tried along each axis
)

// placement is where the panel goes. Its scale is 0 if there is no room for it.
type placement struct {
	area  image.Rectangle
	scale int
}

// dock finds the panel a place, and keeps it there for as long as it will do.
type dock struct {
	slot image.Point // along each axis, from 0 to slots-1
	used bool
	try  int // the last of fit's tries that found room
}

// fit returns the largest and fullest diagram of the focus for which there is room.
func (in *Insight) fit(s *scene.Scene, others []*cast.Sighting, page Page, screen image.Point) (diagram, placement) {
	body := in.focus.Bounds()
	body = geom.Rect{Min: body.Min.Sub(geom.V(8, markRoom)), Max: body.Max.Add(geom.V(8, 8))}
	keep := keepClear{player: playerArea(s), owner: onScreen(s, body), hud: page.Covered}
	for _, v := range others {
		keep.others = append(keep.others, onScreen(s, v.Bounds()))
	}
	return in.dock.fit(in.focus.Mind.Brain(), page.large(), screen, &keep)
}

// fit tries each detail at each scale, from the best down. It begins where it ended for the last
// frame, so the panel doesn't swell and shrink as its owner walks about.
func (d *dock) fit(brain *bt.Brain[*ai.Agent], largest int, screen image.Point, keep *keepClear) (diagram, placement) {
	const details = int(narrowed) + 1
	for try := min(d.try, largest*details-1); try < largest*details; try++ {
		scale, detail := largest-try/details, detail(try%details)
		if detail == whole && len(brain.Tree().Nodes()) > mostUnfolded || detail == narrowed && scale > 1 {
			continue
		}
		tree := newDiagram(brain, detail)
		if area, ok := d.place(panelSize(&tree).Mul(scale), image.Rectangle{Max: screen}.Inset(screenMargin*scale), keep); ok {
			d.try = try
			return tree, placement{area, scale}
		}
	}
	return diagram{}, placement{}
}

// place returns the cheapest area of a size within room. Staying where it was is worth something,
// so that the panel doesn't hop about.
func (d *dock) place(size image.Point, room image.Rectangle, keep *keepClear) (best image.Rectangle, found bool) {
	free := room.Size().Sub(size)
	if free.X < 0 || free.Y < 0 {
		return best, false
	}
	least, chosen := math.Inf(1), d.slot
	for i := range slots * slots {
		slot := image.Pt(i%slots, i/slots)
		corner := room.Min.Add(image.Pt(free.X*slot.X/(slots-1), free.Y*slot.Y/(slots-1)))
		area := image.Rectangle{Min: corner, Max: corner.Add(size)}
		cost := keep.cost(area) + 0.3*gap(area, keep.owner)/float64(room.Dx())
		if min(slot.X, slots-1-slot.X, slot.Y, slots-1-slot.Y) > 0 { // not along an edge
			cost += 0.5
		}
		if slot == d.slot && d.used {
			cost -= inertia
		}
		if cost < least {
			best, found, least, chosen = area, true, cost, slot
		}
	}
	d.slot, d.used = chosen, d.used || found
	return best, found
}

// keepClear is the parts of the screen that the panel should not cover.
type keepClear struct {
	player, owner image.Rectangle // never
	hud, others   []image.Rectangle
}

// cost says how badly an area is in the way.
func (k *keepClear) cost(area image.Rectangle) float64 {
	if area.Overlaps(k.player) || area.Overlaps(k.owner) {
		return math.Inf(1)
	}
	cost := 3 * share(area, k.player.Union(k.owner).Inset(-k.player.Dy()))
	for _, part := range k.hud {
		cost += 2 * share(part, area)
	}
	for _, body := range k.others {
		cost += 0.35 * share(body, area)
	}
	if tether(area, k.owner).Overlaps(k.player) {
		cost += 0.3
	}
	return cost
}

// tether returns the area that the line from a panel to its owner crosses.
func tether(panel, owner image.Rectangle) image.Rectangle {
	from, to := tetherEnds(panel, owner)
	return image.Rectangle{Min: paint.Point(from), Max: paint.Point(to)}.Canon().Inset(-1)
}

func tetherEnds(panel, owner image.Rectangle) (from, to geom.Vec) {
	rect := func(r image.Rectangle) geom.Rect { return geom.Rect{Min: paint.Vec(r.Min), Max: paint.Vec(r.Max)} }
	from = rect(panel).Clamp(rect(owner).Centre())
	return from, rect(owner).Clamp(from)
}

// share returns how much of r another area covers.
func share(r, other image.Rectangle) float64 {
	both := r.Intersect(other)
	return float64(both.Dx()*both.Dy()) / float64(max(r.Dx()*r.Dy(), 1))
}

// gap returns the distance between the centres of two areas.
func gap(a, b image.Rectangle) float64 {
	twice := a.Min.Add(a.Max).Sub(b.Min.Add(b.Max))
	return math.Hypot(float64(twice.X), float64(twice.Y)) / 2
}

// playerArea returns the part of the screen that the mage takes.
func playerArea(s *scene.Scene) image.Rectangle {
	at := scene.Px(s.Where(&s.World.Player().Body))
	return onScreen(s, geom.Rect{Min: at.Sub(geom.V(14, 22)), Max: at.Add(geom.V(14, 9))})
}
