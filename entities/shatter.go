package entities

import "github.com/rimefall/rimefall/levels/geom"

// ShatterStats tune what breaking the frozen does.
type ShatterStats struct {
	ShatterDamage float64 `yaml:"shatter_damage"`
	ShatterRefund float64 `yaml:"shatter_refund"`
	Shards        float64 `yaml:"shards"`
	ShardRange    float64 `yaml:"shard_range"`
	ShardStacks   float64 `yaml:"shard_stacks"`
	ShardDamage   float64 `yaml:"shard_damage"`
	ShardPierce   float64 `yaml:"shard_pierce"`
	FrozenBonus   float64 `yaml:"frozen_bonus"`
	HealEvery     float64 `yaml:"heal_every"`
}

const (
	shardSpeed  = 13 // tiles a second
	shardRadius = 0.25
	shardKnock  = 1.5
	shardTwist  = 37 // degrees, for each id, so that neighbours' shards don't line up
)

// throwShards throws the shards of a body that has shattered. They chill, and break
// those who are already frozen, which makes the chain.
func (p *Player) throwShards(b *Body, chain int) {
	s := &p.Stats
	shard := Projectile{
		Pos: b.Pos, Radius: shardRadius, Sprite: "shard", Knock: shardKnock, Pierce: int(s.ShardPierce),
		Hit: Hit{By: Mage, From: b.Pos, Damage: s.ShardDamage, Stacks: int(s.ShardStacks), Shatters: true, Chain: chain},
	}
	shard.pass(b)
	first := geom.Dir(float64(b.ID * shardTwist % 360))
	for i := range int(s.Shards) {
		p.arena.Launch(shard.fly(first.Rotate(fan(i, int(s.Shards), 360)), shardSpeed, s.ShardRange+b.Radius))
	}
	if p.Nova.Left > 1 {
		p.Nova.Left = max(p.Nova.Left-Ticks(s.ShatterRefund), 1)
	}
	p.shatters++
	if everyNth(p.shatters, s.HealEvery) {
		p.Heal(1)
	}
}
