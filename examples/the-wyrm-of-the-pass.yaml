# Two heroes and a young dragon, under the segments rules. Every die was rolled at the table.
name: The wyrm of the pass
ruleset: segments
dice: table
sides:
  - id: party
    combatants:
      - id: brenna
        name: Brenna
        level: 4
        hp: 34
        ac: 16
        attackBonus: 5
        damageBonus: 2
        battleCry: 2
        weapons: [greatsword]
      - id: osric
        name: Osric
        level: 4
        hp: 18
        ac: 11
        attackBonus: 1
        weapons: [sling]
        spells:
          - {id: lightning, tier: 3, damage: 4d6}
          - {id: mend, tier: 1, slots: 2, heal: 1d8}
  - id: lair
    combatants:
      - id: wyrm
        level: 4
        hp: 52
        ac: 16
        attackBonus: 5
        breath: {pool: 5, die: 10}
        weapons:
          - {id: claw, natural: true, damage: 1d4+1}
          - {id: bite, natural: true, segments: 2, damage: 2d6}
commands:
  - {type: note, note: 'What looked like a rockfall across the pass opens one eye.'}

  # Round 1. The sling is quick and the greatsword slow (S3), so Osric is first and Brenna last.
  - {type: rollInitiative, dice: {brenna: 13, osric: 11, wyrm: 12}}
  # One action each in a rotation, whatever it costs (S4): the lightning takes three segments (S7).
  - {type: cast, actor: osric, spell: lightning, targets: wyrm, dice: {damage: [5, 3, 6, 2]}}
  - {type: breathe, actor: wyrm, count: 2, targets: party, saved: [brenna], dice: {damage: [9, 4]}}
  - {type: battleCry, actor: brenna}

  - {type: cast, actor: osric, spell: mend, targets: osric, dice: {heal: 6}}
  # Without the battle cry this claw would have hit (S12).
  - {type: attack, actor: wyrm, target: brenna, weapon: claw, dice: {attack: 12}}
  - {type: readyAttacks, actor: brenna}

  - {type: attack, actor: wyrm, target: brenna, weapon: claw, dice: {attack: 17, damage: 3}}
  # And without readying, this blow would have missed (S11).
  - {type: attack, actor: brenna, target: wyrm, dice: {attack: 10, damage: 7}}

  - {type: attack, actor: brenna, target: wyrm, dice: {attack: 4}}

  # Round 2. Brenna and the wyrm tie, and act at once in every rotation (S2).
  - {type: rollInitiative, dice: {brenna: 18, osric: 3, wyrm: 14}}
  - {type: attack, actor: brenna, target: wyrm, dice: {attack: 15, damage: 9}}
  - {type: attack, actor: wyrm, target: brenna, weapon: bite, dice: {attack: 14, damage: [4, 5]}}
  - {type: defend, actor: osric}

  - {type: attack, actor: brenna, target: wyrm, dice: {attack: 12, damage: 4}}
  - {type: attack, actor: wyrm, target: osric, weapon: claw, dice: {attack: 6}}
  - {type: shoot, actor: osric, target: wyrm, dice: {attack: 17, damage: 3}}

  # The wyrm falls, and still breathes in the same step (C3).
  - {type: attack, actor: brenna, target: wyrm, dice: {attack: 19, damage: 8}}
  - {type: breathe, actor: wyrm, count: 1, targets: brenna, dice: {damage: 10}}
  - {type: cast, actor: osric, spell: mend, targets: brenna, dice: {heal: 5}}
  - {type: end}
