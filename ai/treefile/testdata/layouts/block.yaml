# yaml-language-server: $schema=tree.schema.json
# The night watch.
---
params:
  # Where it stands.
  post: null   # required
  rest: 0.50

type: selector   # by priority
name: 'Night watch'
description: |
  Keeps watch.
  # This line is no comment.
services: [{type: shoot, interval: 0.25}]  # all night

children:
  # Danger comes first.
  - type: sequence
    name: "alarm #1"
    children:
    - idle      # listen
#    - walk
    - {type: walk,  speed: 3.0}

  -   type: cooldown
      seconds: 4
      child:  # at most so often
        type: wait
        seconds: {param: rest}
  - # the last resort
    type: sequence
    children: [
      idle,  # one
      # and then
      walk
      # no more
    ]

# The end.
