package insight

import (
	"image"
	"math"
	"slices"

	"github.com/rimefall/rimefall/ai"
	"github.com/rimefall/rimefall/ai/bt"
	"github.com/rimefall/rimefall/game/internal/render/camera"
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
	keep := keepClear{player: playerArea(s), owner: onScreen(s, body), hud: layout.Covered, controls: layout.Controls}
	for _, v := range others {
		keep.others = append(keep.others, onScreen(s, v.Bounds()))
	}
	return in.placer.fit(in.focus.Mind.Brain(), layout, screen, &keep)
}

// attempt is one way to show the panel.
type attempt struct {
	scale     int
	detail    detail
	overOwner bool // it may cover the enemy whose tree it shows
}

// attempts lists the ways to show the panel, from the best down. None is too small to read:
// on a small screen the panel rather loses detail, and then covers its owner.
func attempts(layout Layout) (list []attempt) {
	smallest := max(layout.MinScale, 1)
	for scale := layout.treeScale(); scale >= smallest; scale-- {
		for _, d := range [...]detail{whole, folded, stacked} {
			list = append(list, attempt{scale: scale, detail: d})
		}
	}
	for _, overOwner := range [...]bool{false, true} {
		for _, d := range [...]detail{narrowed, pathOnly, summary} {
			list = append(list, attempt{smallest, d, overOwner})
		}
	}
	return list
}

// fit returns the first attempt that finds room. It begins where it ended for the last
// frame, so the panel doesn't swell and shrink as its owner walks about.
func (p *placer) fit(
	brain *bt.Brain[*ai.Agent], layout Layout, screen image.Point, keep *keepClear,
) (diagram, placement) {
	for i, a := range attempts(layout) {
		if i < p.attempt || a.detail == whole && len(brain.Tree().Nodes()) > maxUnfolded {
			continue
		}
		tree := newDiagram(brain, a.detail)
		room := image.Rectangle{Max: screen}.Inset(screenMargin * a.scale)
		keep.mayCoverOwner = a.overOwner
		area, ok := p.place(panelSize(&tree, room.Dx()/a.scale).Mul(a.scale), room, keep)
		if ok {
			p.attempt = i
			return tree, placement{area, a.scale}
		}
	}
	p.attempt = 0
	return diagram{}, placement{}
}

// MakeRoom returns the screen pixels by which the picture should move, so that a usual panel fits
// beside the player and all that can shoot at them. On all but small screens it needn't move.
func MakeRoom(layout Layout, screen image.Point, player geom.Vec, zoom float64) geom.Vec {
	const usualWidth, usualHeight = minPanelWidth + 2*padding, 130 // font pixels
	reach := camera.Clearance * zoom
	move := func(panel, side int, player float64) float64 {
		want := float64((panel+screenMargin)*max(layout.MinScale, 1)) + reach
		return max(min(want, float64(side)-1.5*reach)-player, 0)
	}
	if screen.X > screen.Y {
		return geom.V(move(usualWidth, screen.X, player.X), 0)
	}
	return geom.V(0, move(usualHeight, screen.Y, player.Y))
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
	player        image.Rectangle   // never
	controls      []image.Rectangle // never
	owner         image.Rectangle   // only as a last resort
	mayCoverOwner bool
	hud, others   []image.Rectangle
}

// cost says how badly an area is in the way.
func (k *keepClear) cost(area image.Rectangle) float64 {
	if area.Overlaps(k.player) || slices.ContainsFunc(k.controls, area.Overlaps) {
		return math.Inf(1)
	}
	if area.Overlaps(k.owner) && !k.mayCoverOwner {
		return math.Inf(1)
	}
	cost := 3 * coveredShare(area, k.player.Union(k.owner).Inset(-k.player.Dy()))
	cost += 5 * coveredShare(k.owner, area)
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
