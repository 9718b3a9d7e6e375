version: 1
type: selector
name: BasicEnemyRoot
services:
  - {type: attack, abilities: [ability.fire]}
children:
  - chase
  - search
  - return_to_aggro
  - patrol
  - idle
