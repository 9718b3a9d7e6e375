# One row for each kind of enemy. Its tree is the file of the same name in
# ../trees, and its sprites those of the same name, unless the row names others.
#
# radius, sight, leash, distance: tiles. speed: tiles a second. fov: degrees.
# distance is how far from its target it likes to stay. mass divides knockback.
# grip scales the length of hard effects, and resist is the seconds after a stun
# or freeze in which another can't land. cogs are those of cogs.yaml that can be
# pulled from it; with no list they are found in its tree. armour and tempered are
# as in a level, and usually come from there.
- name: grunt
  title: Grunt
  about: Fires at full stride.
  tree: basic
  health: 10
  radius: 0.4
  speed: 4
  sight: 9
  fov: 140
  leash: 16
  distance: 4.5
  score: 10
  abilities: [ability.fire.bolt]
  cogs: [shoot, chase, search, go_home]

- name: stomper
  title: Stomper
  about: Plants its feet to slam, and can't stop once it has.
  health: 32
  radius: 0.65
  mass: 3
  speed: 3.9
  sight: 8
  fov: 120
  leash: 14
  distance: 1.6
  score: 30
  abilities: [ability.melee.slam]
  cogs: [slam, chase, search, go_home]

- name: hound
  title: Hound
  about: The pack surrounds you, then lunges in turns.
  health: 7
  radius: 0.35
  mass: 0.8
  speed: 6.2
  sight: 9
  fov: 170
  leash: 20
  distance: 3
  score: 10
  abilities: [ability.melee.lunge]
  cogs: [lunge, chase, search, go_home]

- name: gunner
  title: Gunner
  about: Keeps its distance and leads its bursts. Cross while it reloads.
  health: 10
  radius: 0.38
  speed: 3.4
  sight: 10
  fov: 110
  leash: 12
  distance: 7
  score: 20
  abilities: [ability.fire.burst, ability.fire.scatter]
  cogs: [spray, chase, search, go_home]

- name: ram
  title: Ram
  about: Can't turn once it charges. Stand before a wall.
  health: 30
  radius: 0.6
  mass: 3
  speed: 3
  sight: 9
  fov: 110
  leash: 18
  distance: 5
  score: 30
  abilities: [ability.melee.charge]
  cogs: [charge, chase, search, go_home]

- name: tinker
  title: Tinker
  about: Repairs and thaws the others. Runs when its kits are gone.
  health: 13
  radius: 0.35
  speed: 4.4
  sight: 9
  fov: 140
  leash: 16
  distance: 6
  score: 25
  abilities: [ability.fire.rivet]
  cogs: [shoot, repair, flee, chase, go_home]

- name: watcher
  title: Watcher
  about: Unarmed. Runs for the alarm.
  health: 8
  radius: 0.35
  speed: 5
  sight: 10
  fov: 70
  leash: 30
  distance: 8
  score: 20
  cogs: [alarm, flee, search, go_home]

- name: furnace
  title: The Furnace
  about: The heart of the foundry.
  health: 620
  radius: 1.9
  mass: 100
  grip: 0.7
  resist: 7
  speed: 2.8
  sight: 40
  fov: 360
  leash: 60
  distance: 5.5
  phases: [0.66, 0.33] # shares of its health at which a boss changes; its tree tests the same ones
  score: 1000
  cogs: [fan, orbs, slam, forge, spin]
  abilities:
    - ability.boss.fan
    - ability.boss.ring
    - ability.boss.spiral
    - ability.boss.stream
    - ability.boss.quake
    - ability.summon.grunts
    - ability.summon.hounds
