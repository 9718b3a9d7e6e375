# The enemies' attacks. Trees pick them by tag: ability.fire matches ability.fire.bolt.
#
# Times are in seconds of the weapon's clock, which chill slows. cooldown runs
# from one attack to the next, wind-up included; recover keeps every other
# attack back too. Distances are in tiles, speeds in tiles a second, angles in degrees.
#
# form: shot    volleys, gap apart, of count projectiles over spread; each volley is turned by spin
#       slam    hurts everyone within radius of the point offset ahead
#       rush    the body runs at speed for duration; a wall staggers it for crash
#       summon  calls count enemies of kind
#
# lead: 0 aims at the target, and 1 at where it will be. knock pushes, or below 0 pulls.
# wreck is its damage to other enemies. weight is its chance when several are ready.
# turn is the kind of attack turn that it needs. sprite and sound name its shot's picture and its noise.
- {tag: ability.fire.bolt, form: shot, turn: ranged, range: 8, windup: 0.4, cooldown: 1.5,
   speed: 8.5, radius: 0.2, damage: 1, sprite: bolt, sound: bolt}

- {tag: ability.fire.rivet, form: shot, turn: ranged, range: 7, windup: 0.4, cooldown: 2.2,
   speed: 8, radius: 0.15, lead: 0.8, damage: 1, sprite: bullet, sound: bullet}

- {tag: ability.fire.burst, form: shot, turn: ranged, range: 9, windup: 0.6, cooldown: 2.8, recover: 1.8, weight: 3,
   volleys: 4, gap: 0.11, lead: 1, speed: 9.5, radius: 0.15, damage: 1, sprite: bullet, sound: bullet}

- {tag: ability.fire.scatter, form: shot, turn: ranged, range: 8, windup: 0.6, cooldown: 2.8, recover: 1.8, weight: 2,
   count: 5, spread: 56, speed: 7.5, radius: 0.15, damage: 1, sprite: bullet, sound: bolt}

- {tag: ability.melee.slam, form: slam, turn: melee, range: 2.6, windup: 0.9, cooldown: 2.2,
   radius: 2.5, offset: 0.9, damage: 2, knock: 14, sound: slam}

- {tag: ability.melee.lunge, form: rush, turn: melee, range: 3.8, windup: 0.4, cooldown: 2,
   speed: 13, duration: 0.34, lead: 1, damage: 1, knock: 7, sound: lunge}

- {tag: ability.melee.charge, form: rush, turn: melee, range: 8, windup: 0.9, cooldown: 1.5,
   speed: 13, duration: 2, lead: 0.8, damage: 2, wreck: 10, knock: 16, crash: 2, sound: charge}

- {tag: ability.boss.fan, form: shot, range: 9, windup: 0.6, cooldown: 1.8, recover: 0.5, weight: 2,
   volleys: 2, gap: 0.45, count: 7, spread: 84, spin: 9, speed: 8.5, radius: 0.2, damage: 1, sprite: bolt, sound: bolt}

- {tag: ability.boss.ring, form: shot, range: 12, windup: 0.9, cooldown: 3.6, recover: 0.7,
   volleys: 2, gap: 0.6, count: 16, spread: 360, spin: 11.25, speed: 6, radius: 0.32, damage: 2, sprite: orb, sound: orb}

- {tag: ability.boss.spiral, form: shot, range: 9, windup: 0.9, cooldown: 5, recover: 0.8, weight: 3,
   volleys: 16, gap: 0.16, count: 4, spread: 360, spin: 13, speed: 6, radius: 0.2, damage: 1, sprite: bolt, sound: bullet}

- {tag: ability.boss.stream, form: shot, range: 9, windup: 0.6, cooldown: 2.8, recover: 0.5, weight: 2,
   volleys: 7, gap: 0.1, lead: 1, speed: 9.5, radius: 0.15, damage: 1, sprite: bullet, sound: bullet}

- {tag: ability.boss.quake, form: slam, range: 4.5, windup: 0.9, cooldown: 5, recover: 0.5,
   radius: 5, damage: 2, knock: 18, sound: slam}

- {tag: ability.summon.grunts, form: summon, range: 40, windup: 0.9, cooldown: 11, kind: grunt, count: 3, sound: roar}

- {tag: ability.summon.hounds, form: summon, range: 40, windup: 0.9, cooldown: 10, kind: hound, count: 4, sound: roar}
