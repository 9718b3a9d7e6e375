# The classic tree. Its sequence has memory, so once the slam has begun nothing
# before it is asked again: the stomper commits, and you can step away.
# fall_back and take_cover outrank its approach, and wait for a slam to end.
type: selector
name: StomperRoot
children:
  - fall_back
  - {type: take_cover, patience: 2.6}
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
