package replay

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/rimefall/rimefall/levels"
	"github.com/rimefall/rimefall/levels/geom"
)

// plan is how a level that was made in code, and so has no map, is stored.
type plan struct {
	*levels.Level
	Grid []string // a row of cells each
}

const (
	cellLetters = ".o#" // by geom.Cell

	// A plan doesn't pass through the loader of maps, so it is held to the same limits here.
	longestSide   = 1024
	mostObjects   = 50_000
	largestNumber = 1e6
)

func encodePlan(l *levels.Level) ([]byte, error) {
	p := plan{Level: l}
	width, height := l.Grid.Size()
	for y := range height {
		row := make([]byte, width)
		for x := range row {
			row[x] = cellLetters[l.Grid.At(x, y)]
		}
		p.Grid = append(p.Grid, string(row))
	}
	if err := p.check(); err != nil {
		return nil, err
	}
	return json.Marshal(p)
}

func decodePlan(data []byte) (*levels.Level, error) {
	p := plan{Level: &levels.Level{}}
	if err := json.Unmarshal(data, &p); err != nil {
		return nil, err
	}
	if err := p.check(); err != nil {
		return nil, err
	}
	p.Level.Grid = geom.NewGrid(len(p.Grid[0]), len(p.Grid))
	for y, row := range p.Grid {
		for x := range len(row) {
			cell := slices.Index([]byte(cellLetters), row[x])
			if cell < 0 {
				return nil, fmt.Errorf("row %d has the unknown cell %q", y, row[x])
			}
			p.Level.Grid.Set(x, y, geom.Cell(cell))
		}
	}
	return p.Level, nil
}

func (p *plan) check() error {
	if len(p.Grid) == 0 || len(p.Grid) > longestSide || len(p.Grid[0]) == 0 || len(p.Grid[0]) > longestSide {
		return fmt.Errorf("a level must be from 1 to %d tiles a side", longestSide)
	}
	if slices.ContainsFunc(p.Grid, func(row string) bool { return len(row) != len(p.Grid[0]) }) {
		return fmt.Errorf("the rows of a level must be of one length")
	}
	if n := len(p.Enemies) + len(p.Exits) + len(p.Doors) + len(p.Pickups) + len(p.Spawners) + len(p.Barrels) +
		len(p.Vents) + len(p.Ice) + len(p.Alarms) + len(p.Hints); n > mostObjects {
		return fmt.Errorf("the level has %d objects, and the limit is %d", n, mostObjects)
	}
	for _, d := range p.Doors {
		if !slices.Contains([]levels.Lock{levels.Near, levels.Key, levels.Cleared}, d.Opens) {
			return fmt.Errorf("a door has the unknown lock %q", d.Opens)
		}
	}
	for _, item := range p.Pickups {
		if item.Item != levels.HeartItem && item.Item != levels.KeyItem {
			return fmt.Errorf("a pickup has the unknown item %q", item.Item)
		}
	}
	bare := *p.Level
	bare.Grid, bare.Art, bare.Warnings, bare.Files = nil, nil, nil, nil
	return checkNumbers(reflect.ValueOf(bare), "Level", geom.Rect{Min: geom.V(-1, -1), Max: geom.V(float64(len(p.Grid[0])+1), float64(len(p.Grid)+1))})
}

// checkNumbers walks all of v, so that a new field can't be forgotten. Every point must be on the level.
func checkNumbers(v reflect.Value, name string, level geom.Rect) (err error) {
	switch v.Kind() {
	case reflect.Pointer:
		return checkNumbers(v.Elem(), name, level)
	case reflect.Slice:
		for i := 0; i < v.Len() && err == nil; i++ {
			err = checkNumbers(v.Index(i), name, level)
		}
	case reflect.Struct:
		if at, ok := v.Interface().(geom.Vec); ok && !level.Contains(at) {
			return fmt.Errorf("%s is at %v, %v, which is off the level", name, at.X, at.Y)
		}
		for i := 0; i < v.NumField() && err == nil; i++ {
			err = checkNumbers(v.Field(i), name+"."+v.Type().Field(i).Name, level)
		}
	case reflect.Float64, reflect.Int:
		if n := v.Convert(reflect.TypeFor[float64]()).Float(); !(n >= -largestNumber && n <= largestNumber) {
			return fmt.Errorf("%s is %v, and must be from %.0f to %.0f", name, n, -largestNumber, largestNumber)
		}
	}
	return err
}
