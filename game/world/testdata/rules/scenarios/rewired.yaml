# Every cog and quirk is fitted to someone, and others are pulled, among enemies that keep coming.
ticks: 3000
script: still
rewires: true
drawing: |
  ##########################
  #..s....g.....B....u...t.#
  #....r......s...#........#
  #.......h.......#..g..B..#
  #..B........P............#
  #....g...##.....s....w...#
  ##########################
health: {1: 0.1, 6: 0.1}
level:
  Quirks: 0.5
  Spawners:
    - {Area: {Min: {X: 2, Y: 1}, Max: {X: 24, Y: 5}}, Kind: grunt, Count: 24, Every: 2}
    - {Area: {Min: {X: 2, Y: 1}, Max: {X: 24, Y: 5}}, Kind: stomper, Count: 6, Every: 7}
