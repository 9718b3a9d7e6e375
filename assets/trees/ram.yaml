# The timeout ends a charge that meets no wall. A wall staggers the ram, which
# halts the branch, and the cooldown starts then too.
type: selector
name: RamRoot
services:
  - call_allies
children:
  - type: cooldown
    name: charge
    seconds: 2
    after_halt: true
    child:
      type: memory_sequence
      name: run_down
      children:
        - {type: can_attack, abilities: [ability.melee]}
        - {type: attack, name: wind_up, abilities: [ability.melee]}
        - type: force_success
          child: {type: timeout, seconds: 1.1, child: charge}
        - {type: wait, name: recover, seconds: 0.6}
  - fall_back
  - {type: take_cover, patience: 2.6}
  - chase
  - search
  - return_to_aggro
  - patrol
  - idle
