# The textbook tree, with no service. Attacking is a leaf, so the enemy must stop to do it.
type: selector
name: ClassicRoot
children:
  - type: sequence
    name: fight
    children: [has_target, move_to_target, attack]
  - patrol
