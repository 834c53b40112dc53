# yaml-language-server: $schema=../../docs/ruleset.schema.json
extends: basic
name: Missiles, spells, melee
about: All missiles of both sides, then all spells, then all melee. Initiative orders the sides within each.
without: [slowWeapons]
round:
  - { id: missiles, allow: [shoot] }
  - { id: spells, allow: [cast] }
  - { id: melee, allow: [move, wield, attack, other] }
