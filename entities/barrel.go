package entities

import "github.com/rimefall/rimefall/levels/geom"

const (
	barrelRadius = 0.45
	barrelKnock  = 12 // tiles a second
	barrelNoise  = 10 // tiles
)

// Barrel bursts a moment after it is damaged, in fire or in frost.
type Barrel struct {
	Body
	Frost bool
	Fuse  int // ticks until it bursts; 0 while it is whole

	enemyLit bool
	arena    Arena
}

// NewBarrel returns the nth barrel of a level.
func NewBarrel(a Arena, n int, pos geom.Vec, frost bool) *Barrel {
	body := Body{ID: PlayerID - 1 - n, Pos: pos, Prev: pos, Radius: barrelRadius, Health: 1, MaxHealth: 1}
	return &Barrel{Body: body, Frost: frost, arena: a}
}

// Clone returns a copy that lives in another arena.
func (b *Barrel) Clone(a Arena) *Barrel {
	c := &Barrel{}
	c.CopyFrom(b, a)
	return c
}

// CopyFrom is Clone into a barrel whose memory it reuses.
func (b *Barrel) CopyFrom(from *Barrel, a Arena) {
	*b = *from
	b.arena = a
}

// Take implements Entity.
func (b *Barrel) Take(h Hit) bool {
	if h.Damage > 0 && b.Fuse == 0 {
		b.Fuse = max(Ticks(b.arena.Rules().Hazards.BarrelFuse), 1)
		b.enemyLit = h.byEnemy()
		damaged := b.event(Damaged, h.Damage)
		damaged.Source = h.dealer()
		b.arena.Emit(damaged)
	}
	return true
}

// Act burns the fuse for one tick.
func (b *Barrel) Act() {
	burntDown := countDown(&b.Fuse)
	if !burntDown {
		return
	}
	b.Health = 0
	rules := b.arena.Rules()
	burst := b.event(BarrelBurst, rules.Hazards.BarrelRadius)
	hit := Hit{Damage: rules.Hazards.BarrelDamage, Burn: rules.Hazards.BarrelBurn, Shatters: true, Thaws: true}
	knock := float64(barrelKnock)
	burst.Name = "fire"
	if b.Frost {
		burst.Name = "frost"
		hit = Hit{Stacks: len(rules.Chill.Stacks) + 1} // enough to freeze
		knock = 0
	}
	hit.Source = b.ID
	hit.enemyLit = b.enemyLit
	b.arena.Emit(burst)
	blast(b.arena, b.Pos, burst.Amount, knock, hit)
	b.arena.Noise(b.Pos, barrelNoise)
}
