# yaml-language-server: $schema=schemas/mod.json
version: 1
title: TITLE # saved progress goes by it
about: Two rooms, and the wasps that live there.
campaign: [first, second] # files in maps, or built-in levels
ending: The buzzing stops. Somewhere, honey is freezing.
