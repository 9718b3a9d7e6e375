# The frost mage before upgrades. Seconds, tiles, and tiles a second.
# A stat that is missing here starts at 0, and comes from an upgrade.
health: 6
radius: 0.35
hurt_radius: 0.28
speed: 6
spin_up: 0.0833 # from standing to full speed
protection: 0.75 # after being hit

bolt_cooldown: 0.26
bolt_damage: 1
bolt_speed: 18
bolt_range: 9
bolt_count: 1
bolt_stacks: 1
bolt_noise: 6

nova_cooldown: 3.2
nova_radius: 3.3
nova_damage: 1
nova_knock: 13
nova_stagger: 0.4
nova_noise: 7

shatter_damage: 12
shards: 10
shard_range: 3.5
shard_stacks: 2
shard_damage: 0.5

bell_cooldown: 7
bell_range: 9
bell_radius: 2.5
bell_stun: 1.5
bell_noise: 12
bell_rings: 1

dash_cooldown: 0.6667
dash_time: 0.2333
dash_safe: 0.1667
dash_speed: 15

insight_ahead: 2
insight_meter: 6
insight_shatter: 1.5
insight_infight: 0.75
insight_calm: 0.5
