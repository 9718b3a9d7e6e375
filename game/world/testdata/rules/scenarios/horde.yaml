# Waves until the player is dead, and then a crowd of more than one batch that finds nobody.
ticks: 4200
drawing: |
  ########################
  #......................#
  #....##..........##....#
  #......................#
  #..........P...........#
  #......................#
  #....##..........##....#
  #......................#
  ########################
level:
  Mode: horde
  Spawners:
    - {Area: {Min: {X: 1, Y: 1}, Max: {X: 3, Y: 8}}, Kind: grunt}
    - {Area: {Min: {X: 21, Y: 1}, Max: {X: 23, Y: 8}}, Kind: grunt}
