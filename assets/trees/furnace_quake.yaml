# The furnace plants its feet to shake off whoever comes close.
type: memory_sequence
name: quake
children:
  - {type: can_attack, abilities: [ability.boss.quake]}
  - {type: attack, abilities: [ability.boss.quake]}
