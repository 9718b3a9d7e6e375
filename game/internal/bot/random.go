package bot

import (
	"math/rand/v2"

	"github.com/rimefall/rimefall/levels/geom"
)

// random is the bot's own random stream.
type random struct{ rand.PCG }

// between returns a number from low up to high.
func (r *random) between(low, high float64) float64 {
	share := float64(float64(r.Uint64()>>11) / (1 << 53))
	return geom.Lerp(low, high, share)
}

// oneIn is true once in n times.
func (r *random) oneIn(n uint64) bool { return r.Uint64()%n == 0 }
