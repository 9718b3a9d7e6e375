# Each upgrade adds to stats of player.yaml, and belongs to one of four builds.
- {id: deep_chill, build: blizzard, title: Deep Chill, about: Each bolt leaves two stacks of chill., add: {bolt_stacks: 1}}
- {id: fork, build: blizzard, title: Forked Frost, about: "Three bolts at once, each weaker.", add: {bolt_count: 2, bolt_damage: -0.35, bolt_cooldown: 0.06}}
- {id: pierce, build: blizzard, title: Icicle, about: Bolts pass through two enemies., add: {bolt_pierce: 2}}
- {id: rapid, build: blizzard, title: Flurry, about: Cast bolts a quarter faster., add: {bolt_cooldown: -0.05}}
- {id: lance, build: blizzard, title: Glacial Lance, about: Every fifth bolt is a lance that shatters the frozen., add: {lance_every: 5, lance_damage: 2}}
- {id: ricochet, build: blizzard, title: Mirror Ice, about: Bolts fly further and bounce off walls twice., add: {bolt_bounces: 2, bolt_range: 5}}

- {id: frost_nova, build: shatter, title: Hoarfrost, about: The nova freezes those it does not shatter., add: {nova_stacks: 4}}
- {id: long_chain, build: shatter, title: Avalanche, about: Shatters throw more shards. They fly further and pierce., add: {shards: 6, shard_range: 2, shard_pierce: 1, shard_damage: 1}}
- {id: cold_snap, build: shatter, title: Cold Snap, about: Each shatter gives back a second of the nova's cooldown., add: {shatter_refund: 1}}
- {id: wide_nova, build: shatter, title: Whiteout, about: The nova reaches much further and hits harder., add: {nova_radius: 1.5, nova_damage: 2}}
- {id: brittle, build: shatter, title: Brittle Iron, about: The frozen take double damage., add: {frozen_bonus: 1}}
- {id: rime_heart, build: shatter, title: Rime Heart, about: Every eighth shatter heals you., add: {heal_every: 8}}

- {id: echo, build: bellringer, title: Echo, about: "The bell rings twice, and further.", add: {bell_rings: 1, bell_radius: 0.7}}
- {id: clapper, build: bellringer, title: Iron Clapper, about: The bell hurts. The stunned take double damage., add: {stunned_bonus: 1, bell_damage: 1.5}}
- {id: frost_bell, build: bellringer, title: Winter Chime, about: The bell chills twice and comes back sooner., add: {bell_stacks: 2, bell_cooldown: -2}}
- {id: ice_trail, build: bellringer, title: Rime Trail, about: Your dash leaves frost that chills pursuers., add: {trail_time: 5}}
- {id: phase, build: bellringer, title: Ghost Step, about: "Dash sooner, and stagger those you pass through.", add: {dash_cooldown: -0.25, dash_stagger: 0.8}}
- {id: thick_coat, build: bellringer, title: Thick Coat, about: One more heart., add: {health: 2}}

- {id: deep_pockets, build: clocksmith, title: Deep Pockets, about: Carry a fourth cog., add: {cog_slots: 1}}
- {id: overwind, build: clocksmith, title: Overwind, about: The rewired hit their own twice as hard., add: {cog_damage: 1}}
- {id: fine_oil, build: clocksmith, title: Fine Oil, about: A cog that you wear lasts twice as long., add: {cog_uses: 1}}
- {id: booby_trap, build: clocksmith, title: Booby Trap, about: A rewired enemy's death freezes those round it., add: {trap_radius: 3.5}}
- {id: spare_parts, build: clocksmith, title: Spare Parts, about: Every second cog that you fit stays in your hand too., add: {cog_spare: 2}}
- {id: long_sight, build: clocksmith, title: Long Sight, about: Insight sees a second further., add: {insight_ahead: 1}}
- {id: mainspring, build: clocksmith, title: Mainspring, about: Insight lasts longer and refills faster., add: {insight_meter: 3, insight_shatter: 0.75, insight_infight: 0.5}}
