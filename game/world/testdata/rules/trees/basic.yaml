type: selector
name: BasicEnemyRoot
services:
  - {type: attack, abilities: [ability.fire], interval: 0.1}
children: [chase, search, return_to_aggro, patrol, idle]
