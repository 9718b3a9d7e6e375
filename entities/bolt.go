package entities

// BoltStats tune the frost bolt.
type BoltStats struct {
	BoltCooldown float64 `yaml:"bolt_cooldown"`
	BoltDamage   float64 `yaml:"bolt_damage"`
	BoltSpeed    float64 `yaml:"bolt_speed"`
	BoltRange    float64 `yaml:"bolt_range"`
	BoltCount    float64 `yaml:"bolt_count"`
	BoltStacks   float64 `yaml:"bolt_stacks"`
	BoltNoise    float64 `yaml:"bolt_noise"`
	BoltPierce   float64 `yaml:"bolt_pierce"`
	BoltBounces  float64 `yaml:"bolt_bounces"`
	LanceEvery   float64 `yaml:"lance_every"`
	LanceDamage  float64 `yaml:"lance_damage"`
}

const (
	boltRadius  = 0.22
	boltKnock   = 2.5 // tiles a second
	forkAngle   = 13  // degrees between bolts that are cast together
	lanceRadius = 0.35
	lanceKnock  = 7
	lancePierce = 8
)

func (p *Player) castBolt(Controls) {
	s := &p.Stats
	p.arena.Noise(p.Pos, s.BoltNoise)
	bolt := Projectile{
		Pos: p.Pos, Radius: boltRadius, Sprite: "frost", Knock: boltKnock,
		Pierce: int(s.BoltPierce), Bounces: int(s.BoltBounces),
		Hit: Hit{By: Mage, From: p.Pos, Damage: s.BoltDamage, Stacks: int(s.BoltStacks), bolt: true},
	}
	count := int(s.BoltCount)
	p.bolts++
	if everyNth(p.bolts, s.LanceEvery) {
		bolt.Sprite = "lance"
		bolt.Radius = lanceRadius
		bolt.Knock = lanceKnock
		bolt.Pierce = lancePierce
		bolt.Hit.Damage = s.LanceDamage
		bolt.Hit.Shatters = true
		count = 1
	}
	for i := range count {
		dir := p.Aim.Rotate(fan(i, count, float64(forkAngle*(count-1))))
		p.arena.Launch(bolt.fly(dir, s.BoltSpeed, s.BoltRange))
	}
	p.emit(BoltCast, p.Aim, 0, bolt.Sprite)
}

// everyNth reports whether count is a multiple of a stat, which is 0 for never.
func everyNth(count int, n float64) bool { return n >= 1 && count%int(n) == 0 }
