type: selector
name: FurnaceRoot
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
