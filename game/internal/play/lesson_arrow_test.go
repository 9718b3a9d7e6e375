package play

import (
	"image"
	"slices"
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// standAt puts the mage somewhere, and lets the camera settle.
func (p pupil) standAt(at geom.Vec) {
	me := p.world().Player()
	me.Pos, me.Prev = at, at
	p.Frames(60)
}

func TestTheArrowPointsFromTheSideWhenTheMageStandsOverItsSubject(t *testing.T) {
	p := startPupil(t, firstLevel, input.Keyboard)
	p.standAt(geom.V(19, 43))
	porter := p.read("until it freezes")
	if a, ok := p.Play.lessonArrow(); !ok || a.way != pointsDown {
		t.Errorf("with nothing in its way the arrow is %v, %v", a, ok)
	}
	p.standAt(porter.Pos.Sub(geom.V(0, 2)))
	if a, ok := p.Play.lessonArrow(); !ok || a.way != pointsRight {
		t.Errorf("with the mage in its way the arrow is %v, %v", a, ok)
	}
}

func TestTheArrowCoversNoBodyAndNoNameInAFight(t *testing.T) {
	for name, device := range devices {
		t.Run(name, func(t *testing.T) {
			p := startPupil(t, firstLevel, device)
			p.use(input.Action("dash")) // so that the device is the one in use
			p.Play.Step(world.Command{Do: world.Give, Name: "turncoat"})
			p.standAt(geom.V(58, 16))
			frames, shown := 0, 0
			for ; frames < 300 && p.Play.running(); frames++ {
				p.Frames(1)
				a, ok := p.Play.lessonArrow()
				if !ok {
					continue
				}
				shown++
				s := p.frame.Screen
				area := a.area(s)
				if slices.ContainsFunc(p.Play.bodyAreas(p.world().Player().Pos, 99), area.Overlaps) ||
					slices.ContainsFunc(p.Play.renderer.NameAreas(), s.InPixels([]image.Rectangle{area})[0].Overlaps) {
					t.Fatalf("in frame %d the arrow at %v covers a body or a name", frames, area)
				}
			}
			if frames < 100 || shown < frames*9/10 {
				t.Errorf("the arrow showed in %d of %d frames", shown, frames)
			}
		})
	}
}

func TestTheArrowStandsAboveTheSignsOfARewiredEnemy(t *testing.T) {
	p := startPupil(t, firstLevel, input.Keyboard)
	p.standAt(geom.V(19, 43))
	porter := p.read("until it freezes")
	plain, _ := p.Play.lessonArrow()
	p.Play.Step(world.Command{Do: world.Fit, Enemy: porter.ID, Name: "go_home", Amount: 1})
	rewired, _ := p.Play.lessonArrow()
	const badge = 18 // level pixels
	if rise := (plain.tip.Y - rewired.tip.Y) / p.Play.renderer.Zoom(); rewired.way != pointsDown || rise < badge {
		t.Errorf("the arrow points %v, and has risen by %v", rewired.way, rise)
	}
}
