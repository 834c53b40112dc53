# yaml-language-server: $schema=../../docs/ruleset.schema.json
id: fast-and-slow
name: Fast and slow turns
about: Those who only strike go before those who also move or cast. A charge is bold, and a parry careful.
declare:
  intents: [charge, parry]
  binding: [cast, parry]
initiative: { dice: none, ties: listed }
round:
  - { id: fast, allow: [attack, shoot], who: { declared: [attack, shoot] } }
  - { id: slow }
interrupt: { when: [damaged], keepOn: 4 }
modifiers:
  - { name: charging, to: attack, add: 2, when: { declared: charge, action: attack } }
  - { name: charging, to: ac, add: -1, when: { declared: charge } }
  - { name: parrying, to: ac, add: level, most: 4, when: { declared: parry, action: attack } }
