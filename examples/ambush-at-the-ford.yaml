# Three travellers and a goblin band, under the phased rules. Every die was rolled at the table.
name: Ambush at the ford
ruleset: phased
dice: table
sides:
  - id: party
    combatants:
      - {id: aldo, name: Aldo, class: fighter, level: 3, hp: 16, ac: 15, attackBonus: 2, weapons: [sword, dagger]}
      - {id: tam, name: Tam, hp: 7, ac: 13, weapons: [polearm, dagger]}
      - id: mira
        name: Mira
        class: magic-user
        level: 2
        hp: 6
        ac: 10
        weapons: [dagger]
        spells: [{id: sleep, slots: 2}]
  - id: raiders
    combatants:
      - {id: goblin, count: 3, hp: 4, descendingAc: 6, thac0: 19, weapons: [sword]}
      - {id: archer, hp: 3, descendingAc: 7, thac0: 19, weapons: [bow, dagger]}
      - {id: chief, level: 2, hp: 11, descendingAc: 5, thac0: 18, weapons: [axe]}
commands:
  - {type: note, note: 'Halfway across the ford, goblins rise from the reeds.'}

  # Round 1. The arrow misses Mira, and costs her the spell all the same (P10).
  - {type: declare, actor: mira, action: cast, spell: sleep}
  - {type: rollInitiative, dice: {party: 3, raiders: 4}}
  - {type: shoot, actor: archer, target: mira, dice: {attack: 7, keepSpell: 3}}
  - {type: move, actor: chief, note: He wades in behind his goblins.}
  - {type: advance, to: melee}
  # Tam's polearm strikes a count early (P6), which is the raiders' count: both blows land (C3).
  - {type: attack, actor: tam, target: goblin-1, dice: {attack: 15, damage: 4}}
  - {type: attack, actor: goblin-1, target: tam, dice: {attack: 14, damage: 2}}
  - {type: attack, actor: goblin-2, target: aldo, dice: {attack: 9}}
  - {type: attack, actor: goblin-3, target: aldo, dice: {attack: 17, damage: 3}}
  - {type: attack, actor: chief, target: aldo, dice: {attack: 11}}
  # A fighter of level 3 has three attacks on foes of one hit die (P14).
  - {type: attack, actor: aldo, target: goblin-2, dice: {attack: 13, damage: 5}}
  - {type: attack, actor: aldo, target: goblin-3, dice: {attack: 6}}
  - {type: attack, actor: aldo, target: goblin-3, dice: {attack: 16, damage: 2}}

  # Round 2. The raiders are first, and Tam is too close for his polearm, so he draws his dagger (P7).
  - {type: declare, actor: mira, action: attack}
  - {type: rollInitiative, dice: {party: 1, raiders: 5}}
  - {type: shoot, actor: archer, target: aldo, dice: {attack: 12}}
  - {type: advance, to: melee}
  - {type: attack, actor: goblin-3, target: tam, dice: {attack: 8}}
  - {type: attack, actor: chief, target: aldo, dice: {attack: 18, damage: 6}}
  - {type: attack, actor: tam, target: goblin-3, weapon: dagger, dice: {attack: 13, damage: 3}}
  - {type: attack, actor: aldo, target: chief, dice: {attack: 12, damage: 4}}
  - {type: attack, actor: mira, target: chief, dice: {attack: 5}}
  - {type: roll, roll: 2d6, note: 'Morale of the archer, who stands on 7 or less.', dice: {roll: [4, 6]}}
  - {type: leave, actor: archer, reason: fled into the reeds}

  # Round 3. The party is first, so nothing can interrupt Mira's last spell.
  - {type: declare, actor: mira, action: cast, spell: sleep}
  - {type: rollInitiative, dice: {party: 6, raiders: 2}}
  - {type: advance, to: melee}
  - {type: cast, actor: mira, targets: chief}
  - {type: condition, targets: chief, name: asleep, helpless: true}
  - {type: leave, actor: chief, reason: bound and taken prisoner}
  - {type: end}
