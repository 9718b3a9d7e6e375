package animation

import (
	"cmp"
	"image/color"
	"math"
	"slices"
)

// shade is a colour and how much it matters.
type shade struct {
	rgb    [3]uint8
	weight float64
}

// group is shades that will share a colour.
type group struct {
	shades []shade
	mean   [3]float64
	widest int     // the channel in which they differ most
	spread float64 // the weighted squared error in that channel
}

func newGroup(shades []shade) group {
	g := group{shades: shades}
	for channel := range g.mean {
		var total, sum, squares float64
		for _, s := range shades {
			v := float64(s.rgb[channel])
			total = total + s.weight
			sum = sum + s.weight*v
			squares = squares + s.weight*v*v
		}
		g.mean[channel] = sum / total
		if spread := squares - sum*sum/total; spread > g.spread {
			g.widest = channel
			g.spread = spread
		}
	}
	return g
}

// split parts a group at its mean.
func (g group) split() (below, above group) {
	var sides [2][]shade
	for _, s := range g.shades {
		if float64(s.rgb[g.widest]) <= g.mean[g.widest] {
			sides[0] = append(sides[0], s)
		} else {
			sides[1] = append(sides[1], s)
		}
	}
	return newGroup(sides[0]), newGroup(sides[1])
}

// reduce chooses at most n colours to stand for those counted, and says which stands for each.
func reduce(counts map[color.RGBA]int, n int) (color.Palette, map[color.RGBA]uint8) {
	if len(counts) == 0 {
		return nil, nil
	}
	var shades []shade
	for c, count := range counts {
		// By its count alone, the floor would take every colour from the sparks.
		shades = append(shades, shade{[3]uint8{c.R, c.G, c.B}, math.Sqrt(float64(count))})
	}
	slices.SortFunc(shades, func(a, b shade) int { return slices.Compare(a.rgb[:], b.rgb[:]) })

	const closeEnough = 40 // more colours than this needs only make the file larger
	groups := []group{newGroup(shades)}
	for len(groups) < n {
		slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(b.spread, a.spread) })
		if groups[0].spread < closeEnough {
			break
		}
		below, above := groups[0].split()
		groups = append(groups[1:], below, above)
	}

	palette := make(color.Palette, len(groups))
	index := map[color.RGBA]uint8{}
	for i, g := range groups {
		palette[i] = color.RGBA{uint8(g.mean[0] + 0.5), uint8(g.mean[1] + 0.5), uint8(g.mean[2] + 0.5), 0xff}
		for _, s := range g.shades {
			index[color.RGBA{s.rgb[0], s.rgb[1], s.rgb[2], 0xff}] = uint8(i)
		}
	}
	return palette, index
}
