params: {name: null, guns_name: null, guns: null, summons_name: null, summons: null, speed: null, chase: null}
type: utility_selector
name: {param: name}
description: A late phase, which fires and summons.
hysteresis: 0.3
services:
  - {type: attack, name: {param: guns_name}, abilities: {param: guns}}
  - {type: attack, name: {param: summons_name}, abilities: {param: summons}, interval: 0.25}
children:
  - {type: subtree, tree: furnace_quake, score: target_near, weight: 3}
  - {type: move_to_target, name: press, speed: {param: speed}, arrive: 4, score: target_far}
  - {type: chase, weight: {param: chase}}
