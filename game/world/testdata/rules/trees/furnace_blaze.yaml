type: utility_selector
name: blaze_tactics
hysteresis: 0.3
services:
  - {type: attack, name: guns, abilities: [ability.boss.stream, ability.boss.fan, ability.boss.ring]}
  - {type: attack, name: forge, abilities: [ability.summon.grunts], interval: 0.25}
children:
  - {type: subtree, tree: furnace_quake, score: target_near, weight: 3}
  - {type: move_to_target, name: press, speed: 3.4, arrive: 4, score: target_far}
  - {type: chase, weight: 0.6}
