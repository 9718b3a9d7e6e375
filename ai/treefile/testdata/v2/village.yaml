version: 2
keys:
  chopTime: {type: number, default: 3, description: "Seconds for a log."}
  logs: {type: number}
  sites: {type: list, default: [1, {text: "2"}]}
type: selector
name: Villager
description: "Works, or rests."
halt_first: true
services:
  - {type: shoot, interval: {key: chopTime}, before: true}
  - {type: shoot, enabled: false}
children:
  - {type: wait, enabled: false, seconds: 9}
  - type: switch
    key: logs
    cases: [0, {text: "1"}]
    children:
      - {type: subtree, tree: jobs/gather, with: {item: wood, into: logs, seconds: {key: chopTime}}}
      - {type: tour, stops: [{x: 1, y: 2}], pause: 0.25, log: diary}
  - type: utility_selector
    children:
      - {type: idle, score: {type: need, of: thirst}}
      - type: for_each
        list: sites
        item: site
        child: {type: walk, speed: {key: site}}
