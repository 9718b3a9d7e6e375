package play

import (
	"slices"
	"testing"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/input"
	"github.com/rimefall/rimefall/game/internal/uitest"
	"github.com/rimefall/rimefall/game/internal/words"
	"github.com/rimefall/rimefall/game/world"
)

const (
	firstLevel = "cold-gate"
	bigLatch   = 20 // his id there
)

// passThePorter takes the first lesson, and walks into the hall.
func (p pupil) passThePorter() {
	p.T.Helper()
	p.read("Furnace")
	p.walkTo(19, 43)
	porter := p.read("until it freezes")
	p.freeze(porter)
	p.read("shatter")
	p.walkTo(int(porter.Pos.X)-2, int(porter.Pos.Y))
	p.use(input.Action("nova"))
	p.read("gate is open")
	p.walkTo(34, 28)
}

// takeCharge pulls the ram's cog, and walks over to the lookout, whom it returns.
func (p pupil) takeCharge() *entities.Enemy {
	p.T.Helper()
	p.freeze(p.read("Freeze the ram"))
	p.read("made of cogs")
	p.use(input.Rewire)
	p.read("Pull Charge")
	p.choose(world.Pull, "charge")
	lookout := p.read("to the west")
	p.walkTo(25, 26)
	return lookout
}

// takeBetray takes every lesson up to the last hall.
func (p pupil) takeBetray() {
	p.T.Helper()
	p.passThePorter()
	p.freeze(p.takeCharge())
	p.read("open its mind")
	p.use(input.Rewire)
	p.read("Fit")
	p.choose(world.Fit, "charge")
	p.Until("the blast", func() bool { return p.world().Score().Infighting > 0 })
	if seconds := p.world().Tick() / entities.TicksPerSecond; seconds >= 60 {
		p.T.Errorf("one enemy wrecked another only after %d seconds", seconds)
	}
	p.read("its own side")
	uitest.Want(p.T, "wrecked", p.world().Score().Infighting, 5)

	p.walkTo(50, 29)
	p.read("next two seconds")
	p.foresee(true)
	p.read("where it will go")
	p.foresee(false)
	p.aimAt(p.read("your bell").Pos)
	p.use(input.Action("bell"))
	p.read("guards the bridge")
	me := p.world().Player()
	uitest.Want(p.T, "health after the lessons before the bridge", me.Health, me.MaxHealth)

	p.walkTo(56, 41)
	p.foresee(true)
	p.read("shots to come")
	p.foresee(false)
	p.walkTo(66, 36)
	p.read("dashes")
	p.use(input.Action("dash"))

	p.walkTo(65, 29)
	p.freeze(p.read("Old Tick"))
	p.read("open its mind")
	p.use(input.Rewire)
	p.read("Pull Betray")
	p.choose(world.Pull, "turncoat")
}

func (p pupil) turnBigLatch() {
	p.T.Helper()
	p.walkTo(65, 18)
	p.freeze(p.read("biggest"))
	p.use(input.Rewire)
	p.read("Fit Betray")
	p.choose(world.Fit, "turncoat")
}

func TestTheFirstLevelsLessonsCanBeFollowedOnEveryDevice(t *testing.T) {
	for name, device := range devices {
		t.Run(name, func(t *testing.T) {
			p := startPupil(t, firstLevel, device)
			p.takeBetray()
			p.turnBigLatch()
			p.read("blue ring")
			p.Until("the cog to burn out", func() bool { return p.Play.tip.text == words.CogTurnedBack || p.world().Enemy(bigLatch) == nil })
			if kills := p.world().Score().Infighting - 5; kills < 4 {
				t.Errorf("the turncoat wrecked only %d guards", kills)
			}
			uitest.Want(t, "the outcome", p.world().Outcome(), world.Running)
		})
	}
}

func TestALessonCoversNobodyInAFight(t *testing.T) {
	p := startPupil(t, firstLevel, input.Keyboard)
	p.takeBetray()
	p.walkTo(65, 9) // so that the guards come from below, where the plate is
	for frame := 0; frame < 300 && p.Play.running(); frame++ {
		p.Frames(1)
		plate := p.Play.lessonArea()
		for _, e := range p.world().Enemies() {
			if plate.Empty() || plate.Overlaps(p.Play.bodyArea(&e.Body)) {
				t.Fatalf("in frame %d the plate at %v is hidden, or covers enemy %d", frame, plate, e.ID)
			}
		}
	}
}

func TestNoMistakeInTheFirstLessonsShutsTheWay(t *testing.T) {
	const eastDoor = 1
	rewire := func(p pupil, e *entities.Enemy, do world.Verb, cog string) {
		p.freeze(e)
		p.use(input.Rewire)
		p.choose(do, cog)
	}
	for name, mistake := range map[string]func(p pupil){
		"firing on at the ram": func(p pupil) {
			ram := p.read("Freeze the ram")
			p.fireAt(ram, ram.Cracked, 1800)
			p.use(input.Action("nova"))
			p.read("made of cogs")
		},
		"pulling the wrong cog": func(p pupil) {
			rewire(p, p.read("Freeze the ram"), world.Pull, "chase")
			p.takeCharge()
		},
		"giving the ram its cog back": func(p pupil) {
			ram := p.read("Freeze the ram")
			rewire(p, ram, world.Pull, "charge")
			rewire(p, ram, world.Fit, "charge")
			p.takeCharge()
		},
		"shooting the lookout dead": func(p pupil) {
			lookout := p.takeCharge()
			p.fireAt(lookout, p.doorIsOpen(eastDoor), 0)
			p.read("east")
		},
		"disarming the lookout": func(p pupil) {
			rewire(p, p.takeCharge(), world.Pull, "shoot")
			p.Until("the door", p.doorIsOpen(eastDoor))
		},
		"losing the cog": func(p pupil) {
			lookout := p.takeCharge()
			for _, cog := range []string{"chase", "search", "go_home"} {
				rewire(p, lookout, world.Pull, cog)
			}
			p.read("keep firing")
			p.fireAt(lookout, p.doorIsOpen(eastDoor), 0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := startPupil(t, firstLevel, input.Keyboard)
			p.passThePorter()
			mistake(p)
		})
	}
}

func TestTheSecondLevelsLessonsCanBeFollowedOnEveryDevice(t *testing.T) {
	for name, device := range devices {
		t.Run(name, func(t *testing.T) {
			p := startPupil(t, "powder-line", device)
			rewire := func(e *entities.Enemy, do world.Verb, cog string) {
				t.Helper()
				p.fireAt(e, func() bool { return e.Effects.Frozen > 0 }, 30)
				p.read("{rewire}")
				p.use(input.Rewire)
				p.choose(do, cog)
			}
			p.walkTo(23, 12)
			rewire(p.read("their own"), world.Pull, "slam")
			p.read("Lead it")
			p.walkTo(42, 9)
			p.Until("the door for their own", p.doorIsOpen(0))

			p.walkTo(51, 9)
			rewire(p.read("armour"), world.Fit, "slam")
			slag := p.read("armour is off")
			p.walkTo(56, 12)
			rewire(slag, world.Pull, "slam")
			p.Until("Slag's door", p.doorIsOpen(1))

			p.walkTo(63, 23)
			rewire(p.read("sentry"), world.Pull, "spray")
			p.read("wears")
			p.use(input.Wear)

			p.walkTo(61, 30)
			hound := p.read("bell")
			p.aimAt(hound.Pos)
			p.use(input.Action("bell"))
			p.Until("the bell", func() bool { return p.Play.tutor.rung })
			p.walkTo(60, 33)
			for _, e := range slices.Clone(p.world().Enemies()) {
				if e.Kind.Name == "hound" {
					p.fireAt(e, func() bool { return !e.Alive() }, 0)
				}
			}
			if worn := p.world().Player().Worn; worn.Cog != "" && worn.Uses == worn.Total {
				t.Error("the worn cog never fired")
			}

			p.walkTo(60, 36)
			rewire(p.read("Fizz"), world.Pull, "fuse")

			p.walkTo(59, 44)
			rewire(p.read("powder line"), world.Fit, "fuse")
			before := p.world().Score().Infighting
			barrels := len(p.world().Barrels())
			p.Until("the first blast", func() bool { return len(p.world().Barrels()) < barrels })
			p.walkTo(37, 33)
			p.walkTo(12, 28)
			uitest.Want(t, "the outcome", p.world().Outcome(), world.Won)
			if wrecked := p.world().Score().Infighting - before; wrecked < 8 {
				t.Errorf("the powder line wrecked only %d guards", wrecked)
			}
		})
	}
}
