# yaml-language-server: $schema=../schemas/enemies.json
# Kinds of enemy. ../reference/tables/enemies.yaml has the built-in ones, and explains the columns.
#
# A row with a new name adds a kind. It runs trees/NAME.yaml and looks like sprites/NAME.png,
# or, where there is no such file, like the row that it starts from.
- name: wasp
  from: gunner # every column that is not given here
  title: Wasp
  about: Circles you, and stings in threes.
  health: 6
  speed: 5 # tiles a second
  distance: 4 # tiles from you, at which it likes to stay
  abilities: [ability.fire.sting] # rows of abilities.yaml
  cogs: [sting, chase, search, go_home] # what can be pulled from it

# A row with a built-in name replaces that kind. This one would make every grunt faster:
# - {name: grunt, from: grunt, speed: 6}
