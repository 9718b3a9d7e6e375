# A survivor that mends its allies, whatever else it is doing. Under fire it flees first, and heals later.
type: selector
name: TinkerRoot
services:
  - {type: repair, cooldown: 1.5, reach: 6, health: 2}
  - call_allies
children:
  - sidestep
  - take_cover
  - type: sequence
    name: heal
    children: [{type: health_below, share: 0.6}, {type: invert, child: under_fire}, {type: heal, kits: 2}]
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
