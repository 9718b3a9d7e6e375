# yaml-language-server: $schema=../schemas/abilities.json
# Enemies' attacks. ../reference/tables/abilities.yaml has the built-in ones, and explains the columns.
- tag: ability.fire.sting
  from: ability.fire.bolt
  range: 6 # tiles
  windup: 0.6 # seconds of warning
  cooldown: 2.4 # seconds from one attack to the next
  volleys: 3
  gap: 0.15 # seconds between volleys
  speed: 9 # tiles a second
  damage: 1
  sprite: dart # sprites/shot/hostile/dart.png
  sound: bullet
