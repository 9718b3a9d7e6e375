version: 1
type: selector
children:
  - {type: script, name: fight, results: FFRS}
  - {type: script, name: patrol, results: R}
