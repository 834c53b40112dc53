# yaml-language-server: $schema=../../docs/ruleset.schema.json
extends: basic
name: B/X by the book
about: Each side goes through movement, missiles, magic and melee before the other begins.
without: [slowWeapons]
round:
  - each: side
    phases:
      - { id: movement, allow: [move, wield] }
      - { id: missiles, allow: [shoot] }
      - { id: magic, allow: [cast] }
      - { id: melee, allow: [attack, other] }
