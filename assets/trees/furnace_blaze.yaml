type: subtree
tree: furnace_assault
with:
  name: blaze_tactics
  guns_name: guns
  guns: [ability.boss.stream, ability.boss.fan]
  summons_name: forge
  summons: [ability.summon.grunts]
  speed: 3.4
  chase: 0.6
