package play

import (
	"image"
	"math"
	"slices"

	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/text"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// reminderTime is the seconds for which a reminder outlasts its lesson.
const reminderTime = 8

// taughtActions are the actions whose first use a lesson can wait for.
var taughtActions = map[levels.Fact]input.Action{
	levels.HasSeen: input.Insight, levels.HasDashed: "dash", levels.HasRung: "bell", levels.HasWorn: input.Wear,
}

// reminder shows a control over the mage's head, and marks its button. It stands in for the arrow of a lesson
// that points at nothing and waits for an action, which a player could otherwise walk through unawares.
type reminder struct {
	until levels.Fact // that ends it
	left  float64     // seconds
}

// updateReminder starts the reminder that the lesson calls for, and ends one that is obeyed or has run out.
func (t *tutor) updateReminder(p *Play, dt float64) {
	t.reminder.left -= dt
	if lesson := t.lesson; lesson != nil && lesson.Enemy == 0 && lesson.Place == nil {
		for _, c := range lesson.If {
			if c.Not && taughtActions[c.Fact] != "" {
				t.reminder = reminder{c.Fact, reminderTime}
			}
		}
	}
	if t.reminder.left <= 0 || t.holds(p, t.reminder.until, nil, "") {
		t.reminder = reminder{}
	}
}

// remindedAction returns the action whose reminder is on show, or "".
func (p *Play) remindedAction() input.Action {
	if !p.playing() || p.rewirer.ring != nil {
		return ""
	}
	return taughtActions[p.tutor.reminder.until]
}

func (p *Play) reminderText() string {
	action := p.remindedAction()
	if p.Input.Device == input.Touchscreen { // where the prompt is the action's name
		return p.Input.Prompt(action)
	}
	return p.Input.Prompt(action) + " " + text.Em(barName(action))
}

// reminderArea returns the place of the reminder: over the mage, or as near as covers nobody. It is empty if there is none.
func (p *Play) reminderArea() image.Rectangle {
	if p.remindedAction() == "" {
		return image.Rectangle{}
	}
	s := p.frame.Screen
	player := p.world.Player()
	head := s.Point(p.renderer.ToScreen(player.Prev.Lerp(player.Pos, p.pace.alpha()).Sub(geom.V(0, 2))))
	size := plateSize(p.reminderText(), s.W)
	box := ui.Box(head.X-size.X/2, head.Y-size.Y, size.X, size.Y)
	return clearOf(box, slices.Concat(p.bodiesAndNames(), p.hudAreas(), touchAreas(s, p.Input), p.rewirer.areas(p)), s)
}

func (p *Play) drawReminder(c ui.Canvas) {
	if box := p.reminderArea(); !box.Empty() {
		c = c.Faded(ui.Clamp(p.tutor.reminder.left / 0.3))
		c.Frame(box.Inset(-pulse(p.frame.Clock)), ui.Paper)
		drawPlate(c, p.reminderText(), box, ui.Gold)
	}
}

// pulse returns the interface pixels between a thing and the frame that draws the eye to it.
func pulse(clock float64) int { return 1 + int(2*math.Abs(math.Sin(4*clock))) }
