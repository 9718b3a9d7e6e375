type: selector
name: StomperRoot
children:
  - type: memory_sequence
    name: stomp
    children:
      - has_target
      - {type: move_to_target, arrive: 2}
      - type: force_success
        child: {type: attack, abilities: [ability.melee]}
      - {type: wait, name: recover, seconds: 0.6}
  - search
  - return_to_aggro
  - patrol
  - idle
