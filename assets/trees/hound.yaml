# A pack shares out its sides through the squad's blackboard, and can_attack
# holds each hound back until an attack turn is free.
type: selector
name: HoundRoot
services:
  - call_allies
children:
  - type: memory_sequence
    name: lunge
    children:
      - {type: can_attack, abilities: [ability.melee]}
      - {type: attack, abilities: [ability.melee]}
      - charge
      - {type: wait, name: recover, seconds: 0.4}
  - sidestep
  - {type: take_cover, patience: 1.4}
  - flank
  - search
  - return_to_aggro
  - patrol
  - idle
