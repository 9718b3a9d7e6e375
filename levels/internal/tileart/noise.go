package tileart

import "math"

// hash turns any numbers into one that looks random and is never negative.
func hash(values ...int) int {
	h := uint32(0x9e3779b9)
	for _, v := range values {
		h = (h ^ uint32(v)) * 0x85ebca6b
		h = (h ^ h>>13) * 0xc2b2ae35
		h ^= h >> 16
	}
	return int(h >> 1)
}

// noise is a smooth field from 0 to 99 with features cell pixels apart. Every
// variant has the same values along a tile's border, so any two tiles join.
func noise(x, y, cell, variant int) int {
	x, y = wrap(x, tile), wrap(y, tile)
	n := tile / cell
	knot := func(i, j int) int {
		if i%n == 0 || j%n == 0 {
			return 25 + hash(i%n, j%n, cell)%50
		}
		return hash(i, j, cell, variant) % 100
	}
	i := x / cell
	j := y / cell
	u := x % cell
	v := y % cell
	top := knot(i, j)*(cell-u) + knot(i+1, j)*u
	bottom := knot(i, j+1)*(cell-u) + knot(i+1, j+1)*u
	return (top*(cell-v) + bottom*v) / (cell * cell)
}

func wrap(v, n int) int { return (v%n + n) % n }

func abs(v int) int { return max(v, -v) }

func length(x, y int) int { return int(math.Round(math.Sqrt(float64(x*x + y*y)))) }
