# yaml-language-server: $schema=../../docs/ruleset.schema.json
id: weapon-speed
name: Weapon speed
about: Each rolls a d6 and adds its weapon's speed or its spell's casting time. The lowest acts first.
declare: { binding: [cast] }
initiative: { by: combatant, dice: 1d6, first: lowest }
round: [{ id: turn }]
interrupt: { when: [hit, failedSave] }
modifiers:
  - { name: weapon speed, to: initiative, add: weaponSpeed }
  - { name: casting time, to: initiative, add: castingTime }
tables:
  weaponSpeed: { dagger: 2, sword: 5, greatsword: 10, polearm: 9, bow: 7, natural: 3, small: 3, large: 7, other: 5 }
