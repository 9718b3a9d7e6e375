# Footwork is a weighted draw. One tag covers both guns, and the service draws
# between them by the weights in the table of abilities.
type: selector
name: GunnerRoot
services:
  - {type: attack, abilities: [ability.fire]}
  - call_allies
children:
  - sidestep
  - {type: fall_back, below: 0.6}
  - take_cover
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
