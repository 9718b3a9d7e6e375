type: subtree
tree: furnace_assault
with:
  name: meltdown_tactics
  guns_name: storm
  guns: [ability.boss.spiral, ability.boss.stream]
  summons_name: kennel
  summons: [ability.summon.hounds]
  speed: 4.2
  chase: 0.5
