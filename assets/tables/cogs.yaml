# The cogs: pieces of a mind that the player pulls, fits and wears. Seconds and tiles.
rules:
  hand: 3
  reach: 9 # from the player to a frozen enemy in sight
  fit_heals: 40 # health
  pull_leaves: 0.5 # the share of its health that an enemy has at least after a pull, up to fit_heals
  grace: 1.5 # for which bolts pass through an enemy that was just opened
  friendly_fire: 3 # times its damage that an attack does to enemies in a brawl, unless it has a wreck
  boss_seconds: 5 # after which any cog burns out of a boss
  boss_pull: 0.08 # the share of its health that a boss loses with each cog of its own
  refit_reach: 1.5 # between the edges of a disarmed enemy and one that refits it
  disarmed: {type: go_to, name: get_refitted, nearest: mechanic, within: 24, arrive: 1} # its first branch
  refit_seconds: 2 # that they must be together
  rebuilt_with: turncoat # the cog that a rewired enemy's rebuilding leaves in the fallen
  elites: 2 # in each wave of the horde: only they have cogs, and each holds a rare one
  elite_health: 6 # times that of the rest of its wave
  armour_share: 0.2 # of the mage's damage that armour feels
  door_hits: 40 # of the mage's, that force a door which opens only for enemies

# verb, pulled, fitted, worn and thought are what the player reads. icon is its name unless given.
#
# finds     the parts of a kind's own tree that are this cog: a node or a service, by type or
#           name, and if it attacks, by the form of its ability. Pulling the cog puts the
#           node instead in a node's place, or with none removes the node's branch.
# without   traits once it is pulled: speed, sight, leash, distance, hunt
# branch    what fitting it puts first under the root, written as in a tree file
# services  what fitting it puts on the root. With before and no interval, one gets the weapon ahead of the enemy's own.
# weapon    what it brings, written as in abilities.yaml. Its tag is cog.NAME, and only
#           a node or a service that names that uses it.
# with      traits once it is fitted
# spare     weapon and services go only to an enemy with no attack
# turns     the enemy fights for the mage, whose bolts pass through it
# soaks     the share of other enemies' damage that it ignores
# fury      the share more damage that it does to enemies
# seconds   after which it burns out
# dormant   it does nothing in a guard whose level gave it the cog
# refits    an enemy with this cog gives the disarmed their weapons back
# when      frozen or dying: its weapon goes off then, by itself
# armour    that it adds
# careless  its attacks hurt everyone
# deaf      the bell doesn't stun it
# locked    it can be opened only while it is stunned
# quirk     a map with the property quirks deals it to some enemies
# counters  a boss fits itself the cog for which uses times these weights is highest: bolt, nova, bell, dash, cogs
# wear      worn, it uses its weapon with this damage, or heals, once a cooldown for so many uses
cogs:
  - name: shoot
    verb: Shoot
    pulled: It follows you, harmless
    fitted: It fires, even as it charges
    worn: It fires for you as you run
    thought: Since when do I have a gun?
    finds:
      - {service: attack, form: shot}
      - {node: can_attack, form: shot}
      - {node: attack, form: shot, instead: wait}
    services:
      - {type: attack, name: shoot, abilities: [cog.shoot], before: true, interval: 0}
      - {type: fire_while_rushing, abilities: [cog.shoot], interval: 0.12}
    weapon: {form: shot, range: 8, windup: 0.35, cooldown: 1.1, speed: 9, radius: 0.2, damage: 1, sprite: bolt, sound: bolt}
    wear: {uses: 24, cooldown: 0.4, damage: 1.5}

  - name: chase
    verb: Chase
    pulled: It keeps its post
    fitted: It runs right at you
    thought: Closer. Closer. Closer.
    finds:
      - {node: chase, instead: keep_post}
      - {node: flank, instead: keep_post}
      - {node: strafe, instead: keep_post}
      - {node: move_to_target, instead: {type: keep_post, until_near: true}}
      - {node: take_cover}
      - {node: sidestep}
      - {node: fall_back}
    branch: chase
    with: {distance: 1.3, leash: 10000}

  - name: search
    verb: Search
    pulled: It forgets you once you are out of sight
    fitted: It wanders off to look for you
    thought: You must be somewhere else.
    finds: [{node: search}]
    without: {hunt: false}
    branch: {type: wander, name: search}
    with: {leash: 10000}

  - name: go_home
    verb: Go home
    pulled: "It has no leash: lead it anywhere"
    fitted: It goes back to its post, and stays
    thought: My shift is over.
    finds: [{node: return_to_aggro}]
    without: {leash: 10000}
    branch: {type: keep_post, name: go_home, walk_back: true}

  - name: flee
    verb: Flee
    pulled: It stands its ground
    fitted: It runs from you
    thought: Why am I so frightened?
    finds: [{node: flee}]
    branch: {type: flee, cower: true}
    with: {leash: 10000}

  - name: charge
    verb: Charge
    pulled: It stops charging
    fitted: It hurls itself at a barrel, or at you
    thought: That barrel is looking at me.
    finds:
      - {node: can_attack, form: rush}
      - {node: attack, form: rush}
    branch:
      type: memory_sequence
      name: charge
      children:
        - type: memory_selector
          name: pick_victim
          children:
            - {type: attack_nearest, nearest: barrel, abilities: [cog.charge]}
            - type: memory_sequence
              name: run_down
              children: [{type: can_attack, abilities: [cog.charge]}, {type: attack, abilities: [cog.charge]}]
        - charge
        - {type: wait, name: recover, seconds: 0.5}
    weapon: {form: rush, range: 9, windup: 0.8, cooldown: 3, speed: 13, duration: 0.9, lead: 0.5,
             damage: 1, wreck: 10, knock: 16, crash: 1.5, sound: charge}

  - name: repair
    verb: Repair
    pulled: It mends and refits nobody
    fitted: It mends whoever is on its side
    worn: It mends you, three times
    thought: Hold still, I can fix that.
    finds: [{service: repair}]
    services: [{type: repair, cooldown: 1.5, reach: 6, health: 2}]
    refits: true
    wear: {uses: 3, cooldown: 4, heal: 1}

  - name: slam
    verb: Slam
    pulled: It stops slamming
    fitted: It runs at whoever is nearest, and slams
    thought: You'll do. Hold still.
    finds:
      - {node: can_attack, form: slam}
      - {node: attack, form: slam, instead: wait}
    branch:
      type: memory_sequence
      name: slam
      children:
        - {type: go_to, nearest: anyone, within: 9, arrive: 1}
        - type: force_success
          child: {type: attack_nearest, nearest: anyone, abilities: [cog.slam], wait: true}
    weapon: {form: slam, range: 2, windup: 0.6, cooldown: 2.2, radius: 2.5, offset: 0.9, damage: 1, wreck: 7, knock: 16, sound: slam}

  - name: lunge
    verb: Lunge
    pulled: It stops biting
    fitted: It leaps at whoever is nearest
    thought: Bite first. Look later.
    finds:
      - {node: can_attack, form: rush}
      - {node: attack, form: rush}
    branch:
      type: memory_sequence
      name: lunge
      children:
        - {type: attack_nearest, nearest: anyone, abilities: [cog.lunge]}
        - charge
        - {type: wait, name: recover, seconds: 0.4}
    weapon: {form: rush, range: 3.8, windup: 0.4, cooldown: 1.6, speed: 13, duration: 0.36, damage: 1, wreck: 4, knock: 9, sound: lunge}

  - name: spray
    verb: Spray
    pulled: It follows you, harmless
    fitted: It fires wide, and hits its friends
    worn: It fires a wide fan for you
    thought: I'm bound to hit something.
    finds:
      - {service: attack, form: shot}
      - {node: can_attack, form: shot}
      - {node: attack, form: shot, instead: wait}
    services: [{type: attack, name: spray, abilities: [cog.spray], before: true, interval: 0}]
    weapon: {form: shot, range: 8, windup: 0.6, cooldown: 2, count: 7, spread: 170, speed: 7.5, radius: 0.15,
             damage: 1, sprite: bullet, sound: bolt}
    wear: {uses: 10, cooldown: 0.9, damage: 2}

  - name: alarm
    verb: Ring
    pulled: It stops raising the alarm
    fitted: It sets the others on the biggest of them
    thought: That's the mage! In disguise!
    finds: [{node: raise_alarm}]
    services: [{type: unleash, name: cry_wolf, abilities: [cog.alarm], before: true, interval: 0}]
    weapon: {form: blame, windup: 0.6, cooldown: 10, radius: 9, sound: alarm}

  - name: rebuild
    verb: Rebuild
    pulled: The fallen stay down
    fitted: It rebuilds the fallen as turncoats
    thought: Nothing here is scrap.
    branch:
      type: memory_sequence
      name: rebuild
      children:
        - {type: go_to, nearest: wreck, within: 12, arrive: 1}
        - {type: attack_nearest, name: weld, nearest: wreck, abilities: [cog.rebuild], wait: true}
    weapon: {form: rebuild, range: 3, windup: 1.5, cooldown: 4, sound: repair}

  - name: turncoat
    verb: Betray
    rare: true
    pulled: Whoever you fit it to fights for you
    fitted: It fights its own for 15 seconds
    thought: I never liked any of you.
    turns: true
    soaks: 0.7
    fury: 1
    seconds: 15
    dormant: true
    spare: true
    branch:
      type: sequence
      name: escort
      children:
        - {type: invert, child: has_target}
        - type: memory_sequence # it waits first, or it would turn back each time that a foe is out of sight
          children:
            - {type: wait, seconds: 0.5}
            - {type: force_success, child: {type: go_to, nearest: mage, within: 30, arrive: 2}}
    services: [{type: attack, name: sidearm, abilities: [cog.turncoat], before: true, interval: 0}]
    weapon: {form: shot, range: 9, windup: 0.3, cooldown: 0.9, speed: 10, radius: 0.15, damage: 1, sprite: bullet, sound: bullet}
    with: {leash: 10000, speed: 6} # or a stomper would never catch a grunt

  - name: fuse
    verb: Explode
    rare: true
    pulled: Whoever you fit it to blows up among its friends
    fitted: It runs to its friends, and blows up
    thought: Group hug!
    dormant: true
    branch:
      type: memory_sequence
      name: fuse
      children:
        - type: force_success
          child: {type: timeout, seconds: 5, child: {type: go_to, nearest: ally, within: 16, arrive: 0.6}}
        - {type: attack_nearest, name: blow_up, nearest: self, abilities: [cog.fuse], wait: true}
    weapon: {form: slam, windup: 0.7, cooldown: 2, radius: 3.5, damage: 2, wreck: 24, knock: 18, recoil: 40, sound: barrel_fire}
    with: {speed: 7}

  - name: taunt
    verb: Taunt
    rare: true
    pulled: Whoever you fit it to is set upon by its friends
    fitted: Everyone near turns on it
    thought: Your mother was a kettle!
    seconds: 12
    dormant: true
    services: [{type: unleash, name: taunt, abilities: [cog.taunt], before: true, interval: 0}]
    weapon: {form: taunt, windup: 0.3, cooldown: 3, radius: 9, sound: shout}

  - name: frost
    verb: Freeze
    rare: true
    pulled: It stops breathing frost
    fitted: It freezes everyone round it
    worn: It freezes all who come near you
    thought: Is it cold in here, or is it me?
    services: [{type: unleash, name: frost, abilities: [cog.frost], alert: true, before: true, interval: 0}]
    weapon: {form: slam, windup: 0.8, cooldown: 4, radius: 3.5, chill: 4, sound: frost_pulse}
    wear: {uses: 4, cooldown: 3}

  - name: magnet
    verb: Attract
    rare: true
    pulled: It loses its pull
    fitted: It drags everyone into a heap
    worn: It drags them in for your nova
    thought: Everybody wants to be near me.
    services: [{type: unleash, name: magnet, abilities: [cog.magnet], alert: true, before: true, interval: 0}]
    weapon: {form: slam, windup: 0.5, cooldown: 1.8, radius: 6.5, knock: -28, sound: magnet}
    wear: {uses: 5, cooldown: 3}

  - name: spin
    verb: Spin
    rare: true
    pulled: It stops spinning
    fitted: It whirls, and fires every way
    worn: It throws ice all round you
    thought: Wheeeee!
    finds: [{service: storm, form: shot}]
    services: [{type: attack, name: spin, abilities: [cog.spin], before: true, interval: 0}]
    weapon: {form: shot, range: 9, windup: 0.6, cooldown: 3.5, volleys: 10, gap: 0.14, count: 3, spread: 360, spin: 13,
             speed: 6.5, radius: 0.2, damage: 1, sprite: bolt, sound: bullet}
    wear: {uses: 60, cooldown: 0.14, damage: 1.5}

  # The Furnace's own weapons. It also has slam and spin.
  - name: fan
    verb: Fan
    rare: true
    pulled: Its fans of fire stop
    fitted: It fires two wide fans
    worn: It fires fans for you
    thought: I have the Furnace's breath!
    finds: [{service: fans, form: shot}, {service: guns, form: shot}]
    services: [{type: attack, name: fan, abilities: [cog.fan], before: true, interval: 0}]
    weapon: {form: shot, range: 9, windup: 0.6, cooldown: 2.4, volleys: 2, gap: 0.45, count: 5, spread: 60, spin: 9,
             speed: 8.5, radius: 0.2, damage: 1, sprite: bolt, sound: bolt}
    wear: {uses: 12, cooldown: 0.8, damage: 1.5}

  - name: orbs
    verb: Orbs
    rare: true
    pulled: Its rings of fire stop
    fitted: It throws a ring of slow fire
    worn: It throws rings of ice
    thought: Give me room.
    finds: [{service: orbs, form: shot}]
    services: [{type: attack, name: orbs, abilities: [cog.orbs], before: true, interval: 0}]
    weapon: {form: shot, range: 9, windup: 0.9, cooldown: 3.6, count: 14, spread: 360, speed: 6, radius: 0.32,
             damage: 1, wreck: 8, sprite: orb, sound: orb}
    wear: {uses: 6, cooldown: 1.5, damage: 4}

  - name: forge
    verb: Forge
    pulled: It forges no more hands
    fitted: It forges a turncoat, once
    thought: I've always wanted staff.
    seconds: 6
    finds: [{service: forge, form: summon}, {service: kennel, form: summon}]
    services: [{type: unleash, name: forge, abilities: [cog.forge], before: true, interval: 0}]
    weapon: {form: summon, windup: 0.9, cooldown: 20, kind: grunt, sound: roar}

  # Quirks, and the counters that a boss fits itself.
  - name: bell_mad
    verb: Hate bells
    quirk: true
    counters: {bell: 30}
    pulled: The bell stuns it again
    fitted: It charges whatever rings, walls or not
    thought: If anything rings, I'm charging it. Wall or no wall.
    deaf: true
    branch:
      type: memory_sequence
      name: bell_mad
      children:
        - {type: attack_nearest, nearest: ringing, abilities: [cog.bell_mad]}
        - charge
        - {type: wait, name: recover, seconds: 0.5}
    weapon: {form: rush, range: 13, windup: 0.6, cooldown: 3, speed: 13, duration: 1.2, damage: 1, wreck: 10, knock: 16, crash: 2, sound: charge}

  - name: avenger
    verb: Avenge
    quirk: true
    pulled: It gets over its losses
    fitted: Near a fallen friend it goes berserk
    thought: Touch one of my shift and see what happens.
    branch:
      type: cooldown
      name: avenger
      seconds: 12
      child:
        type: memory_sequence
        name: avenge
        services: [{type: attack, name: fury, abilities: [cog.avenger], interval: 0}]
        children:
          - has_target
          - {type: is_near, nearest: wreck, within: 7}
          - type: force_success
            child: {type: timeout, seconds: 4, child: chase}
    weapon: {form: shot, range: 9, windup: 0.5, cooldown: 1.4, volleys: 3, gap: 0.13, speed: 9, radius: 0.15, damage: 1, sprite: bullet, sound: bullet}

  - name: burster
    verb: Burst
    quirk: true
    pulled: It freezes quietly
    fitted: It bursts in a ring of shots when frozen
    thought: My pipes burst when I freeze. Stand back.
    when: frozen
    weapon: {form: shot, range: 4, count: 8, spread: 360, speed: 5, radius: 0.2, damage: 1, wreck: 6, sprite: bolt, sound: orb}

  - name: spiteful
    verb: Spite
    quirk: true
    pulled: It dies quietly
    fitted: It fires a last volley as it dies
    thought: I always have the last word.
    when: dying
    weapon: {form: shot, range: 6, count: 3, spread: 36, speed: 5.5, radius: 0.2, damage: 1, wreck: 8, sprite: bolt, sound: bolt}

  - name: lefty
    verb: Dodge
    quirk: true
    pulled: It stops flinching
    fitted: It dodges left when you aim at it
    thought: Point at me and I go left. Always left.
    branch:
      type: cooldown
      name: lefty
      seconds: 1.2
      after_halt: true
      child:
        type: memory_sequence
        name: flinch
        children: [has_target, aimed_at, {type: force_success, child: {type: strafe, direction: left, seconds: 0.7}}]

  - name: coward
    verb: Panic
    quirk: true
    pulled: It is brave alone
    fitted: It runs once it is alone
    thought: I'm only brave in company.
    branch:
      type: memory_sequence
      name: coward
      children: [has_target, {type: invert, child: {type: is_near, nearest: ally, within: 7}}, flee]

  - name: clingy
    verb: Cling
    quirk: true
    pulled: It can be alone
    fitted: It runs to stand by a friend
    thought: I like to stand very close to a colleague.
    branch:
      type: cooldown
      name: clingy
      seconds: 2
      after_halt: true
      child:
        type: memory_sequence
        name: huddle
        children:
          - has_target
          - {type: go_to, nearest: ally, within: 9, arrive: 0.5}
          - {type: wait, name: cling, seconds: 1}

  - name: firebug
    verb: Kindle
    quirk: true
    pulled: It leaves the barrels alone
    fitted: In a fight it shoots any barrel
    thought: One good scare and I shoot the nearest barrel.
    branch:
      type: memory_sequence
      name: firebug
      children:
        - has_target
        - {type: attack_nearest, nearest: barrel, abilities: [cog.firebug]}
    weapon: {form: shot, range: 11, windup: 0.9, cooldown: 4, speed: 10, radius: 0.2, damage: 1, sprite: bolt, sound: bolt}

  - name: tattler
    verb: Tell
    quirk: true
    pulled: It keeps you to itself
    fitted: It tells everyone where you are
    thought: If I see you, everyone will know.
    services: [{type: shout, name: tattler, reach: 14, interval: 1.5}]

  - name: clumsy
    verb: Fumble
    quirk: true
    pulled: It minds its friends
    fitted: It hits its friends twice as hard
    thought: People keep standing in front of me.
    careless: true
    fury: 1

  - name: dozy
    verb: Doze
    quirk: true
    pulled: It is wide awake
    fitted: It sees only what is under its nose
    thought: I'm not asleep. I'm resting my lenses.
    with: {sight: 3.5}

  - name: ricochet
    verb: Ricochet
    quirk: true
    counters: {dash: 6}
    pulled: Its shots stop at walls
    fitted: Its shots bounce, and hit its own too
    thought: Dodge it. It'll be back. It hits anyone.
    careless: true
    services: [{type: attack, name: ricochet, abilities: [cog.ricochet], before: true, interval: 0}]
    weapon: {form: shot, range: 14, windup: 0.5, cooldown: 3, count: 2, spread: 30, bounces: 2, speed: 8, radius: 0.2,
             damage: 1, sprite: bolt, sound: bolt}

  - name: plating
    verb: Plating
    counters: {bolt: 1}
    pulled: Its armour falls off
    fitted: It has armour, which fire breaks
    thought: No more bolts. Just keep me off the barrels.
    armour: 20

  - name: bellows
    verb: Bellows
    counters: {nova: 18}
    pulled: You can get close again
    fitted: It blows you away, but can't fire as it does
    thought: Keep your distance. I can't blow and fire at once.
    services: [{type: attack, name: bellows, abilities: [cog.bellows], before: true, interval: 0}]
    weapon: {form: slam, range: 6, windup: 0.6, cooldown: 3, recover: 2.5, radius: 6.5, knock: 30, sound: magnet}

  - name: padlock
    verb: Padlock
    counters: {cogs: 40}
    pulled: It opens as before
    fitted: It opens only while the bell stuns it
    thought: Hands off my cogs. Only a bell could spring this lock.
    locked: true
