type: selector # does the first of its children that can be done
services:
  - attack # fires the kind's abilities, whatever else it is doing
children:
  - type: sequence
    name: buzz
    children:
      - has_target
      - {type: strafe, direction: left, seconds: 1.5}
  - chase
  - search
  - return_to_aggro
  - patrol
  - idle
