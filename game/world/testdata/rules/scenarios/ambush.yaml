# A campaign level that is won: a locked door, a key, an ambush and the exit.
ticks: 1800
difficulty: easy
drawing: |
  ####################
  #..P.K..+.........E#
  ####################
level:
  Doors:
    - {Area: {Min: {X: 2, Y: 1}, Max: {X: 3, Y: 2}}, Opens: key}
    - {Area: {Min: {X: 7, Y: 1}, Max: {X: 8, Y: 2}}, Opens: cleared, Squad: guards, Trigger: {Min: {X: 9, Y: 1}, Max: {X: 16, Y: 2}}}
    - {Area: {Min: {X: 17, Y: 1}, Max: {X: 18, Y: 2}}, Opens: cleared}
  Spawners:
    - {Area: {Min: {X: 15, Y: 1}, Max: {X: 16, Y: 2}}, Kind: grunt, Squad: guards, Count: 1, Trigger: {Min: {X: 9, Y: 1}, Max: {X: 16, Y: 2}}}
    - {Area: {Min: {X: 15, Y: 1}, Max: {X: 16, Y: 2}}, Kind: watcher, Count: 1, After: guards}
