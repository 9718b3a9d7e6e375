type: selector
name: GunnerRoot
services:
  - {type: attack, abilities: [ability.fire]}
children:
  - type: sequence
    name: skirmish
    children:
      - has_target
      - type: random_selector
        name: footwork
        children:
          - {type: strafe, name: strafe_left, direction: left, seconds: 1.2, weight: 3}
          - {type: strafe, name: strafe_right, direction: right, seconds: 1.2, weight: 3}
          - {type: wait, name: stand, seconds: 0.5, weight: 1}
  - search
  - return_to_aggro
  - patrol
  - idle
