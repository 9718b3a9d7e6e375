package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// jsonLevel is how a level that was made in code, and so has no map, is stored.
type jsonLevel struct {
	*levels.Level
	Grid []string // a row of cells each
}

const (
	cellLetters = ".o#" // by geom.Cell

	// Such a level doesn't pass through the loader of maps, so it is held to the same limits here.
	maxLevelSide    = 1024
	maxLevelObjects = 50_000
	maxLevelNumber  = 1e6
)

func encodeLevel(l *levels.Level) ([]byte, error) {
	rows := encodeGrid(l.Grid)
	if err := errors.Join(checkRows(rows), checkLevel(l)); err != nil {
		return nil, err
	}
	return json.Marshal(jsonLevel{l, rows})
}

func decodeLevel(data []byte) (*levels.Level, error) {
	stored := jsonLevel{Level: &levels.Level{}}
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	grid, err := decodeGrid(stored.Grid)
	if err != nil {
		return nil, err
	}
	stored.Level.Grid = grid
	return stored.Level, checkLevel(stored.Level)
}

func encodeGrid(grid *geom.Grid) (rows []string) {
	width, height := grid.Size()
	for y := range height {
		row := make([]byte, width)
		for x := range row {
			row[x] = cellLetters[grid.At(x, y)]
		}
		rows = append(rows, string(row))
	}
	return rows
}

func decodeGrid(rows []string) (*geom.Grid, error) {
	if err := checkRows(rows); err != nil {
		return nil, err
	}
	grid := geom.NewGrid(len(rows[0]), len(rows))
	for y, row := range rows {
		for x := range len(row) {
			cell := strings.IndexByte(cellLetters, row[x])
			if cell < 0 {
				return nil, fmt.Errorf("row %d has the unknown cell %q", y, row[x])
			}
			grid.Set(x, y, geom.Cell(cell))
		}
	}
	return grid, nil
}

func checkRows(rows []string) error {
	if len(rows) == 0 || len(rows) > maxLevelSide || len(rows[0]) == 0 || len(rows[0]) > maxLevelSide {
		return fmt.Errorf("a level must be from 1 to %d tiles a side", maxLevelSide)
	}
	if slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) }) {
		return errors.New("the rows of a level must be of one length")
	}
	return nil
}

func checkLevel(l *levels.Level) error {
	objects := len(l.Enemies) + len(l.Exits) + len(l.Doors) + len(l.Pickups) + len(l.Spawners) +
		len(l.Barrels) + len(l.Vents) + len(l.Ice) + len(l.Alarms) + len(l.Hints)
	if objects > maxLevelObjects {
		return fmt.Errorf("the level has %d objects, and the limit is %d", objects, maxLevelObjects)
	}
	for _, d := range l.Doors {
		if !slices.Contains([]levels.Lock{levels.Near, levels.Key, levels.Cleared, levels.Kin}, d.Opens) {
			return fmt.Errorf("a door has the unknown lock %q", d.Opens)
		}
	}
	for _, pickup := range l.Pickups {
		if pickup.Item != levels.HeartItem && pickup.Item != levels.KeyItem {
			return fmt.Errorf("a pickup has the unknown item %q", pickup.Item)
		}
	}
	width, height := l.Grid.Size()
	bounds := geom.Rect{Min: geom.V(-1, -1), Max: geom.V(float64(width+1), float64(height+1))}
	stored := *l // without what isn't stored as numbers
	stored.Grid, stored.Art, stored.Warnings, stored.Files = nil, nil, nil, nil
	return checkNumbers(reflect.ValueOf(stored), "Level", bounds)
}

// checkNumbers walks all of v, so that a new field can't be forgotten. Every point must be within bounds.
func checkNumbers(v reflect.Value, name string, bounds geom.Rect) (err error) {
	switch v.Kind() {
	case reflect.Pointer:
		return checkNumbers(v.Elem(), name, bounds)
	case reflect.Slice:
		for i := 0; i < v.Len() && err == nil; i++ {
			err = checkNumbers(v.Index(i), name, bounds)
		}
	case reflect.Struct:
		if at, ok := v.Interface().(geom.Vec); ok && !bounds.Contains(at) {
			return fmt.Errorf("%s is at %v, %v, which is off the level", name, at.X, at.Y)
		}
		for i := 0; i < v.NumField() && err == nil; i++ {
			err = checkNumbers(v.Field(i), name+"."+v.Type().Field(i).Name, bounds)
		}
	case reflect.Float64, reflect.Int:
		n := v.Convert(reflect.TypeFor[float64]()).Float()
		if math.IsNaN(n) || math.Abs(n) > maxLevelNumber {
			return fmt.Errorf("%s is %v, and must be from %.0f to %.0f", name, n, -maxLevelNumber, maxLevelNumber)
		}
	}
	return err
}
