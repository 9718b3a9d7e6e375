chill:
  stacks: [0.8, 0.65, 0.5] # the multiplier at each stack; one more freezes
  freeze: 2
  hold: 2 # before stacks begin to melt
  melt: 1 # for each stack after that

difficulties:
  - {name: easy, health: 4, pace: 0.75, ranged: 2, melee: 1}
  - {name: normal, health: 0, pace: 1, ranged: 3, melee: 2}
  - {name: hard, health: -2, pace: 1.25, ranged: 3, melee: 2}

hazards:
  barrel_radius: 3
  barrel_damage: 16 # to enemies; the player loses barrel_burn
  barrel_burn: 2
  barrel_fuse: 0.4
  vent_warning: 0.9
  vent_burst: 0.6
  vent_damage: 7 # to enemies; the player loses 1
  alarm_radius: 24
  spawn_mark: 1

horde:
  first: 8
  growth: 1.5
  every: 18
  most: 5000 # alive at once
  health: 0.18 # of each kind's usual, in the first wave
  toughen: 0.28 # more with each wave, compounding, so that every run ends
  ranged: 4
  melee: 3
  kinds:
    - {kind: grunt, wave: 1, share: 1200}
    - {kind: hound, wave: 2, share: 400}
    - {kind: stomper, wave: 3, share: 100}
    - {kind: gunner, wave: 4, share: 200}
    - {kind: ram, wave: 5, share: 100}
    - {kind: tinker, wave: 6, share: 100}
    - {kind: furnace, wave: 14, share: 3}
  upgrades: [fork, long_chain, thick_coat, pierce, frost_nova, wide_nova, cold_snap, deep_chill, lance, rapid, echo, frost_bell, ice_trail, ricochet, phase]
