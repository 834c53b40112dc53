# yaml-language-server: $schema=../../docs/ruleset.schema.json
id: players-first
name: Players first
about: Nobody rolls initiative. The party acts, and then the other sides, as the fight lists them.
initiative:
  dice: none
  ties: listed
  ahead: { side: [party, players] }
round: [{ id: turn }]
