# yaml-language-server: $schema=../../docs/ruleset.schema.json
extends: individual
name: Three action points
about: Each has three points a round. A spell costs two, and anything else one.
actions:
  points: 3
  costs: { move: 1, wield: 1, attack: 1, shoot: 1, cast: 2, other: 1 }
