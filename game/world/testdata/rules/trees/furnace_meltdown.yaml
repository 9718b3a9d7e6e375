type: utility_selector
name: meltdown_tactics
hysteresis: 0.3
services:
  - {type: attack, name: storm, abilities: [ability.boss.spiral, ability.boss.stream, ability.boss.ring]}
  - {type: attack, name: kennel, abilities: [ability.summon.hounds], interval: 0.25}
children:
  - {type: subtree, tree: furnace_quake, score: target_near, weight: 3}
  - {type: move_to_target, name: press, speed: 4.2, arrive: 4, score: target_far}
  - {type: chase, weight: 0.5}
