# The furnace through all its phases.
ticks: 7200
difficulty: hard
upgrades: [deep_chill, fork, pierce, rapid, lance, ricochet, frost_nova, long_chain]
drawing: |
  ##############
  #............#
  #............#
  #............#
  #...F....P...#
  #............#
  #............#
  #............#
  ##############
level: {Mode: lab}
