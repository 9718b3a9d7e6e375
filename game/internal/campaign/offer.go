package campaign

import (
	"math/rand/v2"
	"slices"

	"github.com/rimefall/rimefall/entities"
)

const offerSize = 3

// Offer returns the upgrades to choose from before the present level, or none if
// there is no choice to make. They are of different builds where possible, so that
// any build can be followed to the end. Restarting the game doesn't change them.
func (p *Playthrough) Offer(all []entities.Upgrade) []entities.Upgrade {
	if !p.Choosing {
		return nil
	}
	owned := func(u entities.Upgrade) bool { return slices.Contains(p.Upgrades, u.ID) }
	pool := slices.DeleteFunc(slices.Clone(all), owned)
	random := rand.New(rand.NewPCG(p.Seed, uint64(len(p.Upgrades))))
	random.Shuffle(len(pool), func(a, b int) { pool[a], pool[b] = pool[b], pool[a] })

	var firstOfBuild, rest []entities.Upgrade
	seen := map[string]bool{}
	for _, u := range pool {
		if seen[u.Build] {
			rest = append(rest, u)
		} else {
			firstOfBuild = append(firstOfBuild, u)
		}
		seen[u.Build] = true
	}
	return append(firstOfBuild, rest...)[:min(offerSize, len(pool))]
}
