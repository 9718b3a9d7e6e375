type: memory_sequence
description: Picks berries and eats them.
children:
  - {type: subtree, tree: jobs/gather, with: {item: berries, into: meals, seconds: 1}}
  - eat
