type: selector
name: ClassicRoot
children:
  - type: sequence
    name: fight
    children: [has_target, move_to_target, attack]
  - patrol
