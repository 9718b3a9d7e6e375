# The furnace held in its phase blaze, so that it gets to use each of that phase's attacks.
ticks: 1800
script: still
health: {1: 0.5}
drawing: |
  ##################
  #................#
  #................#
  #................#
  #................#
  #....F......P....#
  #................#
  #................#
  #................#
  #................#
  ##################
