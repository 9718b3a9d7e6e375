package insight

import (
	"image"
	"math"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/game/internal/render/characters"
	"github.com/rimefall/rimefall/game/internal/render/paint"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/levels/geom"
)

const (
	screenMargin = 5   // font pixels
	maxUnfolded  = 16  // nodes, past which a tree is folded even if it would fit
	moveCost     = 1.0 // the cost that the panel will bear before it moves
	slots        = 9   // places that are tried along each axis
)

// placement is where the panel goes. Its scale is 0 if there is no room for it.
type placement struct {
	area  image.Rectangle
	scale int
}

// placer finds the panel a place, and keeps it there for as long as it will do.
type placer struct {
	slot    image.Point // along each axis, from 0 to slots-1
	used    bool
	attempt int // the last of fit's attempts that found room
}

// fitPanel returns the largest and fullest diagram of the focus for which there is room.
func (in *Insight) fitPanel(
	s *scene.Scene, others []*characters.VisibleEnemy, layout Layout, screen image.Point,
) (diagram, placement) {
	body := in.focus.Bounds()
	body = geom.Rect{Min: body.Min.Sub(geom.V(8, markHeight)), Max: body.Max.Add(geom.V(8, 8))}
	keep := keepClear{player: playerArea(s), owner: onScreen(s, body), hud: layout.Covered}
	for _, v := range others {
		keep.others = append(keep.others, onScreen(s, v.Bounds()))
	}
	return in.placer.fit(in.focus.Mind.Brain(), layout.treeScale(), screen, &keep)
}

// fit tries each detail at each scale, from the best down. It begins where it ended for the last
// frame, so the panel doesn't swell and shrink as its owner walks about.
func (p *placer) fit(
	brain *bt.Brain[*ai.Agent], largest int, screen image.Point, keep *keepClear,
) (diagram, placement) {
	const details = int(narrowed) + 1
	for attempt := min(p.attempt, largest*details-1); attempt < largest*details; attempt++ {
		scale := largest - attempt/details
		detail := detail(attempt % details)
		if detail == whole && len(brain.Tree().Nodes()) > maxUnfolded || detail == narrowed && scale > 1 {
			continue
		}
		tree := newDiagram(brain, detail)
		area, ok := p.place(panelSize(&tree).Mul(scale), image.Rectangle{Max: screen}.Inset(screenMargin*scale), keep)
		if ok {
			p.attempt = attempt
			return tree, placement{area, scale}
		}
	}
	return diagram{}, placement{}
}

// place returns the cheapest area of a size within room. Staying where it was is worth something,
// so that the panel doesn't hop about.
func (p *placer) place(size image.Point, room image.Rectangle, keep *keepClear) (best image.Rectangle, found bool) {
	free := room.Size().Sub(size)
	if free.X < 0 || free.Y < 0 {
		return best, false
	}
	least := math.Inf(1)
	chosen := p.slot
	for i := range slots * slots {
		slot := image.Pt(i%slots, i/slots)
		corner := room.Min.Add(image.Pt(free.X*slot.X/(slots-1), free.Y*slot.Y/(slots-1)))
		area := image.Rectangle{Min: corner, Max: corner.Add(size)}
		cost := keep.cost(area) + 0.3*centreDistance(area, keep.owner)/float64(room.Dx())
		if min(slot.X, slots-1-slot.X, slot.Y, slots-1-slot.Y) > 0 { // not along an edge
			cost += 0.5
		}
		if slot == p.slot && p.used {
			cost -= moveCost
		}
		if cost < least {
			best = area
			found = true
			least = cost
			chosen = slot
		}
	}
	p.slot = chosen
	p.used = p.used || found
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
	cost := 3 * coveredShare(area, k.player.Union(k.owner).Inset(-k.player.Dy()))
	for _, part := range k.hud {
		cost += 2 * coveredShare(part, area)
	}
	for _, body := range k.others {
		cost += 0.35 * coveredShare(body, area)
	}
	if connectorArea(area, k.owner).Overlaps(k.player) {
		cost += 0.3
	}
	return cost
}

// connectorArea returns the area that the line from a panel to its owner crosses.
func connectorArea(panel, owner image.Rectangle) image.Rectangle {
	from, to := connectorEnds(panel, owner)
	return image.Rectangle{Min: paint.Point(from), Max: paint.Point(to)}.Canon().Inset(-1)
}

func connectorEnds(panel, owner image.Rectangle) (from, to geom.Vec) {
	rect := func(r image.Rectangle) geom.Rect { return geom.Rect{Min: paint.Vec(r.Min), Max: paint.Vec(r.Max)} }
	from = rect(panel).Clamp(rect(owner).Centre())
	return from, rect(owner).Clamp(from)
}

// coveredShare returns how much of r another area covers.
func coveredShare(r, other image.Rectangle) float64 {
	both := r.Intersect(other)
	return float64(both.Dx()*both.Dy()) / float64(max(r.Dx()*r.Dy(), 1))
}

// centreDistance returns the distance between the centres of two areas.
func centreDistance(a, b image.Rectangle) float64 {
	twice := a.Min.Add(a.Max).Sub(b.Min.Add(b.Max))
	return math.Hypot(float64(twice.X), float64(twice.Y)) / 2
}

// playerArea returns the part of the screen that the mage takes.
func playerArea(s *scene.Scene) image.Rectangle {
	at := scene.Px(s.Position(&s.World.Player().Body))
	return onScreen(s, geom.Rect{Min: at.Sub(geom.V(14, 22)), Max: at.Add(geom.V(14, 9))})
}
