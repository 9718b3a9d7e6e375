package replay

import (
	"errors"
	"fmt"

	"github.com/rimefall/rimefall/entities"
)

const (
	// MaxTicks is the length of the longest replay: four hours.
	MaxTicks = 4 * 60 * 60 * entities.TicksPerSecond

	maxUnpackedSize    = 1 << 30
	maxFileSize        = 64 << 20 // as for any file of a map
	maxTableSize       = 64 << 10
	maxNameLength      = 64 << 10
	maxFiles           = 100_000
	maxCommands        = 1_000_000
	maxCommandsPerTick = 10_000

	// A few lines of a table can make enemies summon their own kind without end.
	maxEnemies = 60_000
	maxShots   = 200_000
	// Each enemy in a pile shoves every other, so a pile costs the square of its size.
	maxEnemiesPerTile = 5000
)

var (
	errTooLong         = errors.New("the limit of a replay is 4 hours")
	errTooLarge        = errors.New("the limit of a replay is 1 GiB unpacked")
	errTooManyCommands = fmt.Errorf("the limit of a replay is %d commands, and %d in a tick", maxCommands, maxCommandsPerTick)
)
