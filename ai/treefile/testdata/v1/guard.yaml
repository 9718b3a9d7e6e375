version: 1
type: selector
name: Guard
services:
  - {type: shoot, abilities: [fire.bolt, ice], deviation: 0.02, on_activation: true}
children:
  - type: guard
    key: fear
    op: gt
    value: 0.5
    child: {type: walk, name: "run away", speed: 3, gait: sprint}
  - type: utility_selector
    hysteresis: 0.1
    children:
      - {type: walk, name: forage, score: hunger}
      - {type: subtree, tree: rest, weight: 0.5, score_key: fatigue}
  - type: cooldown
    seconds: 4
    child:
      type: random_selector
      children:
        - {type: set, key: mood, value: "no", weight: 3}
        - idle
