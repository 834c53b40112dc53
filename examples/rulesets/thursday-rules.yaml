# yaml-language-server: $schema=../../docs/ruleset.schema.json
extends: phased
name: Thursday rules
options: { keepSpellOn: 4, reachBonus: 2 }
weapons:
  - { id: katana, size: medium, damage: 1d8 }
modifiers:
  - { name: desperate, to: attack, add: 2, when: { hpPercent: { atMost: 25 } } }
