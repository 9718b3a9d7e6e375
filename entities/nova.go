package entities

// NovaStats tune the nova.
type NovaStats struct {
	NovaCooldown float64 `yaml:"nova_cooldown"`
	NovaRadius   float64 `yaml:"nova_radius"`
	NovaDamage   float64 `yaml:"nova_damage"`
	NovaKnock    float64 `yaml:"nova_knock"`
	NovaStagger  float64 `yaml:"nova_stagger"`
	NovaStacks   float64 `yaml:"nova_stacks"`
	NovaNoise    float64 `yaml:"nova_noise"`
}

func (p *Player) castNova(Controls) {
	s := &p.Stats
	p.emit(NovaCast, p.Aim, s.NovaRadius, "")
	p.arena.Noise(p.Pos, s.NovaNoise)
	p.arena.Quench(p.Pos, s.NovaRadius, Mage)
	blast(p.arena, p.Pos, s.NovaRadius, s.NovaKnock, Hit{
		By: Mage, Damage: s.NovaDamage, Stagger: s.NovaStagger, Stacks: int(s.NovaStacks), Shatters: true,
	})
}
