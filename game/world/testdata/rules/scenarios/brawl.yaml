# Every kind and every fixture, against a player who can't die and gains each upgrade.
ticks: 3600
commands: true
drawing: |
  ##############################
  #..g....#......u....#........#
  #..h.h..#..~~~~~.........g...#
  #.......#..~~~~~.............#
  #..B....##....C.....#........#
  #....P..........r...#..g.....#
  #..#..+...#..#......####..####
  #..#.K....#.....t.......w..A.#
  #.....s...#..g......#........#
  ##############################
level:
  Mode: lab
  Doors:
    - {Area: {Min: {X: 20, Y: 2}, Max: {X: 21, Y: 4}}, Opens: near}
    - {Area: {Min: {X: 24, Y: 6}, Max: {X: 26, Y: 7}}, Opens: key}
  Vents: [{Area: {Min: {X: 15, Y: 5}, Max: {X: 17, Y: 7}}, Period: 2}]
  Ice: [{Min: {X: 1, Y: 4}, Max: {X: 7, Y: 9}}]
  Spawners: [{Area: {Min: {X: 11, Y: 7}, Max: {X: 19, Y: 9}}, Kind: hound, Squad: pack, Count: 12, Every: 2}]
enemies:
  1: {Patrol: {Points: [{X: 2, Y: 1.5}, {X: 18, Y: 1.5}]}}
  3: {Squad: pack}
  4: {Squad: pack}
  5: {Tree: stutter}
  7: {Tree: survivor}
  11: {Tree: classic}
