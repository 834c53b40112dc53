# A campaign, not a fight: found it with `roundkeeper campaign create`. See docs/campaigns.md.
name: The Greywater Marches
ruleset: phased
options: { naturals: true }
deathAt: -3
timeZone: America/Chicago

characters:
  - { id: aldo, name: Aldo, class: fighter, level: 2, hp: 11, ac: 15, attackBonus: 1, weapons: [polearm, dagger] }
  - id: mira
    name: Mira
    class: magic-user
    hp: 4
    ac: 10
    weapons: [dagger]
    spells: [{ id: sleep }, { id: magic missile, damage: 1d6+1 }]
  - id: osric
    name: Brother Osric
    class: cleric
    level: 2
    hp: 9
    ac: 14
    weapons: [mace, sling]
    spells: [{ id: cure light wounds, heal: 1d6+1 }]

bestiary:
  - { id: goblin, hp: 1d8-1, descendingAc: 6, thac0: 19, xp: 5, weapons: [shortsword, bow] }
  - {
      id: wolf,
      level: 2,
      hp: 2d8+2,
      ac: 12,
      attackBonus: 2,
      xp: 25,
      weapons: [{ id: bite, natural: true, damage: 1d6 }],
    }
