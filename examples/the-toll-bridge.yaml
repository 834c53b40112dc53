# Four travellers and a band of toll-takers, under the maneuver rules. Every die was rolled at the table.
name: The toll bridge
ruleset: maneuver
dice: table
sides:
  - id: party
    combatants:
      - {id: hedda, name: Hedda, level: 3, hp: 17, ac: 16, attackBonus: 3, damageBonus: 1, weapons: [sword]}
      - {id: garrow, name: Old Garrow, level: 2, hp: 9, ac: 13, attackBonus: 1, weapons: [spear]}
      - id: ilse
        name: Ilse
        level: 3
        hp: 12
        ac: 13
        attackBonus: 3
        weapons: [bow, dagger]
        arts: [{id: fowling, rank: 3, ranged: true, techniques: [snapShot]}]
      - id: corvin
        name: Corvin
        level: 3
        hp: 8
        ac: 10
        wisdom: 14
        weapons: [staff]
        spells:
          - {id: firedart, slots: 2, damage: 2d6}
  - id: bandits
    combatants:
      - id: captain
        level: 3
        hp: 16
        ac: 15
        attackBonus: 3
        weapons: [battleaxe]
        arts: [{id: reaving, rank: 1, techniques: [groupCharge]}]
      - {id: thug, count: 3, hp: 5, ac: 12, attackBonus: 1, weapons: [club]}
      - {id: lookout, hp: 4, ac: 11, attackBonus: 1, weapons: [sling]}
commands:
  # Round 1. While the captain names his price, Corvin takes a spell in hand.
  - {type: note, note: 'A chain across the bridge, and five people who want ten crowns a head.'}
  - {type: declare, actor: captain, action: command, note: Pay or swim.}
  - {type: declare, actor: hedda, action: other, note: 'Counts out coppers, slowly.'}
  - {type: declare, actor: corvin, action: cast, spell: firedart}
  - {type: reveal}
  - {type: holdSpell, actor: corvin, wield: []}

  # Round 2. The bandits see the glow and charge. Arrows and stones land first.
  - {type: declare, actor: [captain, thug], action: charge, targets: [hedda, garrow]}
  - {type: declare, actor: lookout, action: shoot}
  - {type: declare, actor: garrow, action: readySpear}
  - {type: declare, actor: ilse, action: shoot}
  - {type: declare, actor: corvin, action: cast, spell: firedart}
  - {type: reveal}
  - {type: shoot, actor: ilse, target: thug-3, dice: {attack: 14, damage: 5}}
  - {type: shoot, actor: lookout, target: corvin, dice: {attack: 13, damage: 3}}
  - {type: spoil, actor: corvin, note: The stone catches him in the mouth.}

  # Hedda and Garrow were ready, so the charge earns no bonus die; the referee gives one for the slope.
  # A difference of 3 is three melee rounds, just enough for Ilse's shot in round 3.
  - {type: rollInitiative, bonus: {bandits: 1}, dice: {party: 2, bandits: [1, 5]}}
  - {type: formPools, side: bandits, pools: [[hedda, captain], [garrow, thug-1, thug-2]]}
  - {type: attack, actor: captain, target: hedda, dice: {attack: 15, damage: 5}}
  - {type: attack, actor: hedda, target: captain, dice: {attack: 8}}
  - {type: attack, actor: thug-1, target: garrow, dice: {attack: 17, damage: 4}}
  - {type: attack, actor: thug-2, target: garrow, dice: {attack: 6}}
  - {type: attack, actor: garrow, target: thug-1, dice: {attack: 12, damage: 2}}

  # Melee round 2. Garrow falls, and still strikes: all the blows of a round land at once.
  - {type: attack, actor: thug-2, target: garrow, dice: {attack: 19, damage: 6}}
  - {type: attack, actor: garrow, target: thug-1, dice: {attack: 16, damage: 3}}
  - {type: attack, actor: thug-1, target: garrow, dice: {attack: 4}}
  - {type: attack, actor: hedda, target: captain, dice: {attack: 13, damage: 4}}
  - {type: attack, actor: captain, target: hedda, dice: {attack: 9}}

  # Melee round 3. With nobody left in his pool, the last thug turns on Hedda.
  - {type: attack, actor: thug-2, target: hedda, dice: {attack: 16, damage: 3}}
  - {type: attack, actor: captain, target: hedda, dice: {attack: 18, damage: 6}}
  - {type: attack, actor: hedda, target: captain, dice: {attack: 12, damage: 3}}
  - {type: shoot, actor: ilse, target: thug-2, dice: {attack: 11, damage: 6}}

  # After the melee, Ilse's third arrow.
  - {type: shoot, actor: ilse, target: lookout, dice: {attack: 10, damage: 4}}

  # Round 3. Hedda and the captain close on each other, and the initiative is tied.
  - {type: declare, actor: captain, action: close, targets: hedda}
  - {type: declare, actor: hedda, action: close, targets: captain}
  - {type: declare, actor: ilse, action: other, note: Drags Garrow off the bridge.}
  - {type: reveal}
  - {type: rollInitiative, dice: {party: 4, bandits: 4}}
  - {type: attack, actor: captain, target: hedda, dice: {attack: 12}}
  - {type: attack, actor: hedda, target: captain, dice: {attack: 14, damage: 2}}
  - {type: checkMelee, dice: {continues: 5}}

  # The melee goes on, and Hedda has 3 hp. Corvin opens his hand, but the axe is already falling.
  - {type: releaseSpell, actor: corvin, targets: captain, dice: {damage: [6, 3]}}
  - {type: attack, actor: captain, target: hedda, dice: {attack: 13, damage: 2}}
  - {type: pass, actor: hedda}
  - {type: note, note: Hedda picks up her coppers.}
  - {type: end}
