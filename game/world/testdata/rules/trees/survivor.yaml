type: selector
name: SurvivorRoot
children:
  - type: sequence
    name: heal
    children: [{type: health_below, share: 0.5}, heal]
  - type: sequence
    name: flee
    children: [{type: health_below, share: 0.5}, flee]
  - type: sequence
    name: fight
    services: [attack]
    children: [chase]
  - search
  - return_to_aggro
  - patrol
  - idle
