# The basic tree with its attack as a leaf. Only one child runs at a time, so
# every shot takes the legs away from chase. The Lab shows the two side by side.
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
