package replay

import (
	"errors"
	"slices"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/game/internal/worldview"
	"github.com/rimefall/rimefall/game/world"
)

const ticksPerSecond = entities.TicksPerSecond

// Ending is how a recording ends.
type Ending int

// The endings. Files hold the first three by number.
const (
	Unfinished Ending = iota // after a whole second: the game was killed, or is still running
	Finished                 // the recorder was closed
	Crashed                  // the simulation never came back from the last input, which therefore has no hash
	CutShort                 // the file stops within a frame, and what it has of that one is ignored
)

// second is each frame after the first. Second 0 has no inputs, and stands for
// tick 0. Second n ends at tick 60n, unless it ends the recording sooner.
type second struct {
	inputs []world.Input
	views  []worldview.View
	hash   uint64 // after the last input
	ending Ending
}

// inputFields are stored one at a time, each as its changes from tick to tick, since those are mostly 0.
var inputFields = [...]struct {
	get func(*world.Input) int
	set func(*world.Input, int)
}{
	{func(in *world.Input) int { return int(in.MoveX) }, func(in *world.Input, n int) { in.MoveX = int8(n) }},
	{func(in *world.Input) int { return int(in.MoveY) }, func(in *world.Input, n int) { in.MoveY = int8(n) }},
	{func(in *world.Input) int { return int(in.Aim) }, func(in *world.Input, n int) { in.Aim = uint16(n) }},
	{func(in *world.Input) int { return int(in.Reach) }, func(in *world.Input, n int) { in.Reach = uint8(n) }},
	{func(in *world.Input) int { return int(in.Buttons) }, func(in *world.Input, n int) { in.Buttons = world.Buttons(n) }},
}

// encode takes the tick that the first input follows.
func (s *second) encode(baseTick int) []byte {
	var e encoder
	e.bits(s.hash) // first, where the asyncWriter can fill it in
	e.int(int(s.ending))
	e.int(len(s.inputs))
	for _, field := range inputFields {
		last := 0
		for i := range s.inputs {
			n := field.get(&s.inputs[i])
			e.int(n - last)
			last = n
		}
	}
	for _, in := range s.inputs {
		e.int(len(in.Commands))
		for _, c := range in.Commands {
			encodeCommand(&e, c)
		}
	}
	encodeViews(&e, s.views, baseTick)
	if slices.ContainsFunc(s.views, showsCogs) {
		encodeCogs(&e, s.views)
	}
	return e.data
}

// decodeSecond subtracts the commands that it reads from commandsLeft, and fails if there are more.
func decodeSecond(d *decoder, baseTick int, commandsLeft *int) (s second) {
	s.hash = d.bits()
	s.ending = Ending(d.count("the kind of ending", int(Crashed)))
	s.inputs = make([]world.Input, d.count("the number of ticks in a second", ticksPerSecond))
	for _, field := range inputFields {
		n := 0
		for i := range s.inputs {
			n += d.int()
			field.set(&s.inputs[i], n)
		}
	}
	for i := range s.inputs {
		n := d.count("the number of commands in a tick", maxCommandsPerTick)
		*commandsLeft -= n
		if *commandsLeft < 0 {
			d.fail(errTooManyCommands)
		}
		for ; n > 0 && d.err == nil; n-- {
			s.inputs[i].Commands = append(s.inputs[i].Commands, decodeCommand(d))
		}
	}
	s.views = decodeViews(d, baseTick, len(s.inputs))
	if d.hasMore() {
		decodeCogs(d, s.views)
	}
	if s.ending == Crashed && len(s.inputs) == 0 {
		d.fail(errors.New("a crash has no input"))
	}
	return s
}

func encodeCommand(e *encoder, c world.Command) {
	e.text(string(c.Do))
	e.text(c.Name)
	e.int(c.Enemy)
	for _, x := range [...]float64{c.At.X, c.At.Y, c.Seconds, c.Amount} {
		e.float(x)
	}
	encodeFiles(e, c.Files)
}

func decodeCommand(d *decoder) (c world.Command) {
	c.Do = world.Verb(d.text())
	c.Name = d.text()
	c.Enemy = d.int()
	for _, x := range [...]*float64{&c.At.X, &c.At.Y, &c.Seconds, &c.Amount} {
		*x = d.float()
	}
	c.Files = decodeFiles[string](d, "the size of a tree file", maxFileSize)
	return c
}
