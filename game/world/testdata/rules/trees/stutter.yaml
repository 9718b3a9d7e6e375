type: selector
name: StutterRoot
children:
  - type: memory_sequence
    name: attack
    children: [can_attack, attack]
  - chase
  - search
  - return_to_aggro
  - patrol
  - idle
