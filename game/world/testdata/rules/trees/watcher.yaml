type: selector
name: WatcherRoot
children:
  - type: cooldown
    name: alarm
    seconds: 20
    child:
      type: memory_sequence
      name: run_and_ring
      services: [shout]
      children: [has_target, raise_alarm]
  - {type: flee, cower: true}
  - search
  - return_to_aggro
  - patrol
  - idle
