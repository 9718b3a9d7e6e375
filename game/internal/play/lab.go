package play

import (
	"image"
	"strconv"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/content"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/ui"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
	"github.com/rimefall/rimefall/levels/geom"
)

// labEffects are those that the Lab applies, each for long enough to be studied.
var labEffects = []struct {
	name    string
	seconds float64
}{{"chill", 6}, {"freeze", 3}, {"stun", 3}, {"stagger", 1}}

// lab is the panel of tools beside the Lab. It works while play goes on: by
// the number keys, by the pad's cross and A, and by clicking or touching.
type lab struct {
	menu              ui.Menu
	kind, effect, cog int
	paused            bool
	unfolded          bool // on a phone the tools are behind a button
	usedCross         bool // of the pad, more lately than a stick
	plot              speedPlot
}

// newLab starts with the last kind and the last cog that a mod adds, which are those being worked on.
func newLab(rules *entities.Rules) *lab {
	l := &lab{}
	if len(rules.Kinds) > len(content.Rules().Kinds) {
		l.kind = len(rules.Kinds) - 1
	}
	if len(rules.Cogs) > len(content.Rules().Cogs) {
		l.cog = len(rules.Cogs) - 1
	}
	return l
}

func (l *lab) tools(p *Play) []ui.Item {
	kinds := p.world.Rules().Kinds
	cogs := p.world.Rules().Cogs
	effect := labEffects[l.effect]
	// A command needs a tick to enter the world, so it brings its own, even in a pause.
	command := func(c world.Command) func() { return func() { p.Step(c) } }
	invisible := p.world.Player().Invisible
	toggled := 1.0
	if invisible {
		toggled = 0
	}
	tools := []ui.Item{
		{Label: words.LabKind, Value: kinds[l.kind].Title, Do: func() { l.kind = (l.kind + 1) % len(kinds) }},
		{Label: words.LabSpawn, Do: func() {
			p.Step(world.Command{Do: world.Spawn, Name: kinds[l.kind].Name, At: l.spawnPoint(p)})
		}},
		{Label: words.LabEffect, Value: words.LabEffects[effect.name], Do: func() { l.effect = (l.effect + 1) % len(labEffects) }},
		{Label: words.LabApply, Do: command(world.Command{Do: world.Afflict, Name: effect.name, Seconds: effect.seconds})},
		{Label: words.LabInvisible, Value: ui.OnOff(invisible), Do: command(world.Command{Do: world.Invisible, Amount: toggled})},
		{Label: words.LabPause, Value: ui.OnOff(l.paused), Do: func() { l.paused = !l.paused }},
		{Label: words.LabStep, Do: func() {
			l.paused = true
			p.Step()
		}},
		{Label: words.LabClear, Do: command(world.Command{Do: world.Remove})},
	}
	if len(cogs) == 0 {
		return tools
	}
	return append(tools,
		ui.Item{Label: words.LabCog, Value: cogs[l.cog].Verb, Do: func() { l.cog = (l.cog + 1) % len(cogs) }},
		ui.Item{Label: words.LabTake, Do: command(world.Command{Do: world.Give, Name: cogs[l.cog].Name})},
	)
}

// spawnPoint returns where to spawn: under the crosshair or, if that is over the panel, a little way off.
func (l *lab) spawnPoint(p *Play) geom.Vec {
	overPanel := p.frame.Screen.Point(p.Input.Pointer.Pos).In(l.area())
	if p.Input.Device == input.Gamepad || p.Input.Device == input.Keyboard && !overPanel {
		return p.aim
	}
	const distance, goldenAngle = 5, 137.5 // so that one spawn after another goes round the player
	from := p.world.Player().Pos
	walls := p.world.Surroundings().Walls
	for i := range 12 {
		if at := from.Add(geom.Dir(goldenAngle * float64(len(p.world.Enemies())+i)).Scale(distance)); walls.Sees(from, at) {
			return at
		}
	}
	return from
}

// toolKey returns a tool's key: 1 to 9, and then 0.
func toolKey(i int) input.Control { return input.Control("Digit" + strconv.Itoa((i+1)%10)) }

// labTakesPress reports whether this frame's press of Rewire is meant for the Lab's panel. The two share
// the pad's A, which opens an enemy if there is one to open, unless the cross was used since the sticks.
func (p *Play) labTakesPress() bool {
	return p.lab != nil && p.Input.Cross().Confirm && (p.rewirer.offered == 0 || p.lab.usedCross)
}

func (l *lab) update(p *Play, dt float64) {
	l.menu.Items = l.layout(p)
	for i := range l.tools(p) {
		if p.Input.Tapped(toolKey(i)) {
			l.menu.Focus = i
			l.tools(p)[i].Do() // afresh, since another key of this frame may have changed the choice
			ui.Confirmed.Sound(p.Speaker)
		}
	}
	area := l.area()
	pointer := p.Input.Pointer
	if p.insight.slowed > 0 { // the panel is hidden, and only its keys work
		area = image.Rectangle{}
		pointer = input.Pointer{}
	}
	p.Input.Reserve(p.frame.Screen.Area(area))
	cross := p.Input.Cross()
	l.usedCross = cross.X != 0 || cross.Y != 0 || l.usedCross && p.Input.Stick().IsZero()
	if p.Input.Pressed(input.Rewire) && !p.labTakesPress() {
		cross.Confirm = false
	}
	l.menu.Update(cross, pointer, p.frame.Screen, dt).Sound(p.Speaker)
}
