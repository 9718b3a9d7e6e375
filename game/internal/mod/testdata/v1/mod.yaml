version: 1
title: Hive
about: Two rooms, and the wasps that live there.
campaign: [first, second] # files in maps, or built-in levels
ending: The buzzing stops.
