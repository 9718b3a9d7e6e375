# yaml-language-server: $schema=../schemas/cogs.json
# Pieces of a mind, which the player pulls from a frozen enemy and fits to another.
# ../reference/tables/cogs.yaml has the built-in ones, and explains the columns.
cogs:
  - name: sting # its icon is sprites/cog/sting.png
    verb: Sting
    pulled: It buzzes about, harmless
    fitted: It stings in fives
    worn: It stings for you
    thought: When did I grow a sting?
    # What pulling it takes out of the enemy's tree: here, the service that shoots.
    finds: [{service: attack, form: shot}]
    # What fitting it adds. The weapon has the columns of an attack, and the tag cog.NAME.
    services: [{type: attack, name: sting, abilities: [cog.sting]}]
    weapon: {form: shot, range: 7, windup: 0.4, cooldown: 1.8, volleys: 5, gap: 0.1, speed: 9, radius: 0.15,
             damage: 1, sprite: dart, sound: bullet}
    wear: {uses: 12, cooldown: 0.8, damage: 2}
