package play

import (
	"testing"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/levels/geom"
)

func TestTheDashStaysOverTheMageUntilItIsUsedOrLongPassed(t *testing.T) {
	const dash = input.Action("dash")
	for name, end := range map[string]func(pupil){
		"used":    func(p pupil) { p.use(dash) },
		"ignored": func(p pupil) { p.Frames(reminderTime * 60) },
	} {
		t.Run(name, func(t *testing.T) {
			p := startPupil(t, firstLevel, input.Keyboard)
			uitest.Want(t, "the reminder at the start", p.Play.remindedAction(), "")
			p.standAt(geom.V(66, 38))
			p.read("dashes")
			uitest.Want(t, "the reminder in the lesson", p.Play.remindedAction(), dash)
			p.walkTo(65, 29)
			p.read("Old Tick")
			uitest.Want(t, "the reminder in the next lesson", p.Play.remindedAction(), dash)
			if plate := p.Play.reminderArea(); plate.Empty() || plate.Overlaps(p.Play.lessonArea()) {
				t.Errorf("the reminder at %v is hidden, or under the lesson", plate)
			}
			end(p)
			p.Frames(2)
			uitest.Want(t, "the reminder at the end", p.Play.remindedAction(), "")
		})
	}
}
