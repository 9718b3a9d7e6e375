# Each phase is a subtree with services of its own, so a change of phase changes
# the weapons along with the footwork. Each service is a cog that the player can pull.
type: selector
name: FurnaceRoot
services: # before the tree, or the phases' quicker guns would never leave it the weapon
  - {type: attack, name: orbs, abilities: [ability.boss.ring], before: true}
children:
  - type: sequence
    name: meltdown
    children: [{type: health_below, share: 0.33}, has_target, {type: subtree, tree: furnace_meltdown}]
  - type: sequence
    name: blaze
    children: [{type: health_below, share: 0.66}, has_target, {type: subtree, tree: furnace_blaze}]
  - type: sequence
    name: stoke
    children: [has_target, {type: subtree, tree: furnace_stoke}]
  - search
  - return_to_aggro
  - idle
