# Every kind at full strength, against a scripted player who passes by: senses, leashes and alarms.
ticks: 2400
script: route
drawing: |
  ########################################
  #P.....w........A....#.........u......1#
  #....................#.................#
  #..........##........#....##...........#
  #....g.....##...r.........##....s......#
  #4.........##.............##..........2#
  #########.###########....~~~~..........#
  #..g.g.g...........#.....~~~~...h..h...#
  #########.#####..t.#...................#
  #3.....................................#
  ########################################
level:
  Spawners: [{Area: {Min: {X: 2, Y: 2}, Max: {X: 4, Y: 3}}, Kind: grunt, Count: 3, Every: 1, Alarm: true}]
enemies:
  3: {Leash: 4, Range: 3}
  6: {Patrol: {Points: [{X: 1.5, Y: 7.5}, {X: 17.5, Y: 7.5}]}}
  8: {Patrol: {Points: [{X: 17.5, Y: 7.5}, {X: 1.5, Y: 7.5}], Loop: true}}
  9: {Squad: pack}
  10: {Squad: pack}
