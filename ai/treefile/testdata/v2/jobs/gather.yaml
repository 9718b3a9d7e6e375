version: 2
params: {item: null, into: null, seconds: 2}
keys:
  tries: {type: number, default: 0, local: true}
type: memory_sequence
description: "Finds the nearest site and works it."
children:
  - {type: set, key: tries, value: 1, op: add}
  - {type: set, enabled: false, key: wants, value: [{param: item}]}
  - {type: wait, name: {param: item}, seconds: {param: seconds}}
  - {type: set, key: {param: into}, value: 1, op: add}
