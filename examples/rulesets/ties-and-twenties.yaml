# yaml-language-server: $schema=../../docs/ruleset.schema.json
extends: basic
name: Ties and twenties
about: Side initiative with ties rolled again, and double damage on a natural 20.
initiative: { ties: reroll }
modifiers:
  - { name: critical hit, to: damage, multiply: 2, when: { roll: 20 } }
