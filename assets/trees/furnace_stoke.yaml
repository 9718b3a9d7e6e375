type: utility_selector
name: stoke_tactics
hysteresis: 1
services:
  - {type: attack, name: fans, abilities: [ability.boss.fan]}
children:
  - {type: subtree, tree: furnace_quake, score: target_near, weight: 3}
  - {type: chase, weight: 0.2}
