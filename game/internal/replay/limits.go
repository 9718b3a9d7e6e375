package replay

import (
	"errors"
	"fmt"

	"github.com/rimefall/rimefall/entities"
)

const (
	// MostTicks is the length of the longest replay: four hours.
	MostTicks = 4 * 60 * 60 * entities.TicksPerSecond

	mostUnpacked = 1 << 30
	mostFile     = 64 << 20 // as for any file of a map
	mostTable    = 64 << 10
	mostName     = 64 << 10
	mostFiles    = 100_000
	mostCommands = 1_000_000
	mostAtOnce   = 10_000 // commands in a tick

	// A few lines of a table can make enemies summon their own kind without end.
	mostEnemies = 60_000
	mostShots   = 200_000
	// Each enemy in a pile shoves every other, so a pile costs the square of its size.
	mostPiled = 5000
)

var (
	errTooLong  = errors.New("the limit of a replay is 4 hours")
	errTooLarge = errors.New("the limit of a replay is 1 GiB unpacked")
	errTooBossy = fmt.Errorf("the limit of a replay is %d commands, and %d in a tick", mostCommands, mostAtOnce)
)
