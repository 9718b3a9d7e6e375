type: selector
children:
  - &stroll  # shared
    type: walk
    # slowly
    speed: 2
  - type: invert
    child: *stroll  # again
  - <<: *stroll
    quiet: true  # hush
  - {type: wait, seconds: !!float 3}
