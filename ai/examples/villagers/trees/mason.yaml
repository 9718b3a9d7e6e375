type: selector
name: Mason
halt_first: true
children:
  - type: guard
    name: eat
    key: hunger
    op: gt
    value: 40
    services: [{type: feel, before: true}]
    child: {type: subtree, tree: jobs/meal}
  - {type: subtree, name: work, tree: jobs/gather, with: {item: stone, into: blocks, seconds: 4}}
  - {type: wait, name: rest, seconds: 1}
