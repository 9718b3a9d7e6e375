type: memory_sequence
name: quake
children:
  - {type: can_attack, abilities: [ability.boss.quake]}
  - {type: attack, abilities: [ability.boss.quake]}
