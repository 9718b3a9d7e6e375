#
- name: wasp
  from: gunner # every column that is not given here
  title: Wasp
  about: Circles you, and stings in threes.
  health: 6
  speed: 5 # tiles a second
  distance: 4 # tiles from you, at which it likes to stay
  abilities: [ability.fire.sting] # rows of abilities.yaml
  cogs: [sting, chase, search, go_home] # what can be pulled from it

