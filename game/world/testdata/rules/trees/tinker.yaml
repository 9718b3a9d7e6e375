type: selector
name: TinkerRoot
services:
  - {type: repair, cooldown: 1.5, reach: 6, health: 2}
children:
  - type: sequence
    name: heal
    children: [{type: health_below, share: 0.6}, {type: heal, kits: 2}]
  - type: sequence
    name: flee
    children: [{type: health_below, share: 0.6}, flee]
  - type: sequence
    name: fight
    services:
      - {type: attack, abilities: [ability.fire]}
    children: [chase]
  - search
  - return_to_aggro
  - patrol
  - idle
