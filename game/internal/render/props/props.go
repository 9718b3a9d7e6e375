// Package props draws the things of a level that are neither tiles nor characters:
// doors, exits, pickups, hazards and shots.
package props

import (
	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/render/scene"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// Props draws the things of one run.
type Props struct {
	rungAt map[geom.Vec]float64 // by the alarm's place
	ice    iceTiles
}

// New returns the props of a world.
func New(w *world.World) *Props {
	return &Props{rungAt: map[geom.Vec]float64{}, ice: newIceTiles(w.Level())}
}

// Observe takes note of the last tick.
func (p *Props) Observe(w *world.World) {
	for _, e := range w.Events() {
		if e.Kind != entities.Alarmed {
			continue
		}
		for _, alarm := range w.Level().Alarms {
			if alarm == e.Pos {
				p.rungAt[alarm] = scene.Time(w)
			}
		}
	}
}

// DrawGround adds what is part of the floor.
func (p *Props) DrawGround(s *scene.Scene) {
	p.ice.draw(s)
	drawHatches(s)
	drawVents(s)
	drawExits(s)
}

// Draw adds what lies or stands on the floor.
func (p *Props) Draw(s *scene.Scene) {
	drawDashTrail(s)
	drawDoors(s)
	drawPickups(s)
	drawBarrels(s)
	drawBells(s)
	p.drawAlarms(s)
}

// tilesInView yields the tiles of an area that may be on the screen.
func tilesInView(s *scene.Scene, area geom.Rect) func(yield func(x, y int) bool) {
	margin := geom.V(2, 2)
	near := geom.Rect{Min: s.View().Min.Sub(margin), Max: s.View().Max.Add(margin)}
	return geom.Rect{Min: near.Clamp(area.Min), Max: near.Clamp(area.Max)}.Tiles
}
