keys:
  chop_time: {default: 3, description: Seconds for one log.}
type: selector
name: Woodcutter
# The wood is released before a bush is reserved.
halt_first: true
children:
  - type: guard
    name: eat
    key: hunger
    op: gt
    value: 0.4
    services: [{type: feel, before: true}]
    child: {type: subtree, tree: jobs/meal}
  - {type: subtree, name: work, tree: jobs/gather, with: {item: wood, into: logs, seconds: {key: chop_time}}}
  - {type: wait, name: rest, seconds: 1}
