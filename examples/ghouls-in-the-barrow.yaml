# Claws, saves, a blessing, burning oil and morale, under the phased rules. Every die was rolled at the table.
name: Ghouls in the barrow
ruleset: phased
dice: table
sides:
  - id: party
    combatants:
      - {id: aldo, class: fighter, level: 2, hp: 13, ac: 16, attackBonus: 1, saves: {paralysis: 14}, weapons: [sword]}
      - id: odo
        class: cleric
        level: 2
        hp: 9
        ac: 15
        weapons: [mace]
        spells:
          - {id: bless, effect: {name: blessed, rounds: 6, attackBonus: 1, damageBonus: 1}}
      - id: mira
        class: magic-user
        hp: 4
        ac: 10
        weapons: [dagger]
        spells:
          - {id: wand of sparks, damage: 1d6+1, uses: 3}
      - {id: pip, class: thief, hp: 5, ac: 12, weapons: [shortsword]}
  - id: dead
    combatants:
      - id: ghoul
        count: 3
        hp: [9, 11, 7]
        level: 2
        ac: 13
        attackBonus: 1
        morale: 9
        xp: 25
        notes: Their touch does not paralyse elves. Sleep and charms do nothing to them.
        routine: [claw, claw, bite]
        weapons:
          - {id: claw, natural: true, damage: 1d3, save: paralysis, effect: {name: paralysed, helpless: true}}
          - {id: bite, natural: true, damage: 1d3, save: paralysis, effect: {name: paralysed, helpless: true}}
commands:
  - {type: declare, actor: odo, action: cast, spell: bless}
  - {type: rollInitiative, dice: {party: 5, dead: 2}}
  - {type: advance, to: melee}
  - {type: cast, actor: odo, targets: party}
  # Aldo hits only by the blessing's +1.
  - {type: attack, actor: aldo, target: ghoul-1, dice: {attack: 11, damage: 4}}
  # A wand needs no declaration.
  - {type: cast, actor: mira, spell: wand of sparks, targets: ghoul-1, dice: {damage: 3}}
  # The first of the ghouls is down, so their morale is due.
  - {type: morale, actor: dead, dice: {morale: [3, 4]}}
  # The oil is on no sheet, so the command gives it whole.
  - type: shoot
    actor: pip
    target: ghoul-2
    weapon: {id: burning oil, damage: 1d8, effect: {name: burning, rounds: 2, ongoingDamage: 1d8}}
    dice: {attack: 14, damage: 4}
  # Each blow of a routine is a command, and brings its target's save.
  - {type: attack, actor: ghoul-2, target: aldo, dice: {attack: 6}}
  - {type: attack, actor: ghoul-2, target: aldo, dice: {attack: 17, damage: 2, save: 5}}
  - {type: attack, actor: ghoul-2, target: pip, dice: {attack: 9}}
  - {type: attack, actor: ghoul-3, target: pip, dice: {attack: 15, damage: 3, save: 8}}
  - {type: attack, actor: ghoul-3, target: odo, dice: {attack: 12}}
  - {type: attack, actor: ghoul-3, target: odo, dice: {attack: 18, damage: 1, save: 16}}
  - type: amend
    seq: 10
    command: {type: attack, actor: ghoul-2, target: aldo, dice: {save: 15}}
    reason: Aldo's save was a 15, not a 5.

  # Round 2. The oil burns on, and fells the second ghoul.
  - {type: ongoing, actor: ghoul-2, name: burning, dice: {damage: 6}}
  - {type: morale, actor: dead, dice: {morale: [5, 6]}}
  - {type: leave, actor: ghoul-3, reason: fled into the dark}
  - {type: end}
