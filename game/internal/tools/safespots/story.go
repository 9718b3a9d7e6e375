package main

import (
	"fmt"
	"strings"

	"github.com/rimefall/rimefall/entities"
	"github.com/rimefall/rimefall/levels/geom"
)

// story is an enemy's behaviors in a duel, in order.
type story []stretch

// stretch is the ticks of one behavior.
type stretch struct {
	behavior   string
	hiding     bool
	first, end int
	from, to   geom.Vec
	health     float64 // at its end
}

func (s *story) note(tick int, e *entities.Enemy) {
	behavior, hiding := e.Mind.Behavior(), e.Mind.Hiding()
	if behavior == "" {
		return // it has yet to think
	}
	if n := len(*s); n == 0 || (*s)[n-1].behavior != behavior || (*s)[n-1].hiding != hiding {
		*s = append(*s, stretch{behavior: behavior, hiding: hiding, first: tick, from: e.Prev})
	}
	last := &(*s)[len(*s)-1]
	last.end, last.to, last.health = tick, e.Pos, e.Health
}

// String returns a line for each stretch.
func (s story) String() string {
	var text strings.Builder
	for _, st := range s {
		fmt.Fprintf(&text, "\n    ticks %d to %d: %s from (%.1f, %.1f) to (%.1f, %.1f), health %.3g",
			st.first, st.end, st.behavior, st.from.X, st.from.Y, st.to.X, st.to.Y, st.health)
		if st.hiding {
			text.WriteString(", hiding")
		}
	}
	return text.String()
}
