package world

import (
	"math"

	"github.com/rimefall/rimefall/levels/geom"
)

// Input is what the player does in one tick. It is quantized, in world space,
// and knows no device: a person, the bot and a replay all produce the same.
type Input struct {
	MoveX, MoveY int8    // -127 to 127
	Aim          uint16  // a whole turn in 4,096 steps, clockwise from east
	Reach        uint8   // how far away the player points, in eighths of a tile
	Buttons      Buttons // those that are held; the world finds and buffers the presses
	Commands     []Command
}

// Buttons is a set of the player's abilities: each bit is the Button of a row of [entities.PlayerAbilities].
type Buttons uint8

// The buttons of the abilities that the player has always had.
const (
	Bolt Buttons = 1 << iota
	Nova
	Bell
	Dash
)

const (
	moveSteps  = 127
	aimSteps   = 4096
	reachSteps = 8
)

// NewInput quantizes a movement of at most length 1, and the offset from the
// player to the point that is aimed at.
func NewInput(move, aim geom.Vec, held Buttons) Input {
	move = move.Limit(1).Scale(moveSteps)
	return Input{
		MoveX:   int8(math.Round(move.X)),
		MoveY:   int8(math.Round(move.Y)),
		Aim:     uint16(int(math.Round(aim.Angle()*aimSteps/360)) & (aimSteps - 1)),
		Reach:   uint8(min(math.Round(aim.Len()*reachSteps), math.MaxUint8)),
		Buttons: held,
	}
}

func (in Input) move() geom.Vec {
	return geom.V(float64(in.MoveX), float64(in.MoveY)).Scale(1.0 / moveSteps).Limit(1)
}

func (in Input) aim() geom.Vec { return geom.Dir(float64(float64(in.Aim) * (360.0 / aimSteps))) }

func (in Input) reach() float64 { return float64(in.Reach) / reachSteps }
