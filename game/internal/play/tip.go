package play

import (
	"image"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/audio"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels"
)

// The seconds for which a tip shows.
const (
	refusalTime = 1.8
	ruleTime    = 7
	readingTime = 3 // for which a rule keeps others from replacing it
)

const (
	tipWidth    = 170 // of the hand's pixels
	kinDoorNear = 2   // tiles from a door for enemies at which it is explained
)

// tip is a line beside the hand. It says why a press did nothing or that a turncoat is lost,
// or teaches a rule of cogs when it first matters.
type tip struct {
	text      string
	age, life float64 // in seconds; it waits while its age is below 0
	urgent    bool    // a new lesson doesn't replace it
}

// opacity returns how clearly it shows, from 0 to 1.
func (t tip) opacity() float64 {
	if t.age < 0 {
		return 0
	}
	return ui.Clamp((t.life - t.age) / 0.3)
}

func (p *Play) refuse(why string) {
	p.tip = tip{text: why, life: refusalTime}
	p.Speaker.Play(audio.MenuDenied)
}

// teach shows the rule that the last tick calls for, once in each start of the game.
func (p *Play) teach() {
	if p.tip.text == words.CogNextStep && len(p.world.Player().Hand()) == 0 {
		p.tip = tip{}
	}
	for _, e := range p.world.Events() {
		p.showRule(ruleOf(e, p.world))
		if e.Kind == entities.CogBurntOut && p.world.Rules().Cog(e.Name).Turns { // each time: it may be out of sight
			p.tip = tip{text: words.CogTurnedBack, life: readingTime, urgent: true}
		}
	}
	for _, d := range p.world.Doors() {
		if d.Opens == levels.Kin && !d.Open && d.Area.Touches(p.world.Player().Pos, kinDoorNear) {
			p.showRule(words.CogKinDoor)
		}
	}
}

func (p *Play) showRule(rule string) {
	beingRead := p.tip.life == ruleTime && p.tip.age < readingTime
	if rule == "" || p.Overlays.taught[rule] || beingRead || p.rewirer.ring != nil {
		return
	}
	if p.Overlays.taught == nil {
		p.Overlays.taught = map[string]bool{}
	}
	p.Overlays.taught[rule] = true
	if p.tutor.lesson != nil { // the level's own lesson takes its place
		return
	}
	p.tip = tip{text: rule, life: ruleTime}
	if rule == words.CogNextStep {
		p.tip.age = -flightTime
	}
}

// ruleOf returns what a newcomer needs to know about an event, or "".
func ruleOf(event entities.Event, w *world.World) string {
	e := w.Enemy(event.ID)
	switch {
	case e == nil || !e.Pos.Near(w.Player().Pos, w.Rules().Rewiring.Reach+2):
	case event.Kind == entities.CogPulled && slices.Contains(w.Player().Hand(), event.Name):
		return words.CogNextStep
	case event.Kind == entities.CogFitted && e.Side != entities.Mage:
		return words.CogCrossfire
	case event.Kind == entities.Refitted:
		return words.CogRefitted
	case event.Kind == entities.ArmourHit:
		return words.CogArmour
	case event.Kind == entities.Froze && e.Tempered:
		return words.CogTempered
	case event.Kind == entities.Cracked:
		return words.CogCracked
	}
	return ""
}

// tipSize returns the size of the tip's plate, in the hand's pixels.
func (p *Play) tipSize() image.Point { return plateSize(p.Input.Fill(p.tip.text), tipWidth) }

// tipArea returns the place of the tip, above the hand.
func (p *Play) tipArea() image.Rectangle {
	s := p.frame.Screen
	hand := handArea(s, p.Input, p.world.Player())
	size := p.tipSize().Mul(handUnit(s)).Div(s.Unit).Add(image.Pt(1, 1))
	box := ui.Box(hand.Min.X, hand.Min.Y-size.Y-2, size.X, size.Y)
	return clearOf(box, slices.Concat(touchAreas(s, p.Input), p.hudAreas()), s)
}

func (p *Play) drawTip(c ui.Canvas) {
	if p.tip.opacity() == 0 {
		return
	}
	c = c.At(c.Area(p.tipArea()).Min).Faded(p.tip.opacity())
	c.Unit = handUnit(p.frame.Screen)
	drawPlate(c, p.Input.Fill(p.tip.text), image.Rectangle{Max: p.tipSize()}, ui.Gold)
}
