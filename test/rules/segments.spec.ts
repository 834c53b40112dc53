import { table } from './table.js';

const fight = (party, foes, options = {}) => table('segments', { party, foes }, { options });
const duel = (aldo = {}, orc = {}, options = {}) => fight([{ id: 'aldo', ...aldo }], [{ id: 'orc', ...orc }], options);
const roll = (dice = { party: 15, foes: 5 } as object) => ({ type: 'rollInitiative', dice });
const TIE = roll({ party: 9, foes: 9 });
const BURST = { turns: 'burst' };
const does = (actor, type, fields = {}) => ({ type, actor, ...fields });
const swing = (actor, target, attack = 1, damage = 1, fields = {}) =>
  does(actor, 'attack', { target, dice: { attack, damage }, ...fields });
const NEXT_ROUND = { type: 'advance', to: 'nextRound' };
const ASLEEP = { type: 'condition', targets: 'aldo', name: 'asleep', helpless: true };
const AWAKE = { type: 'clearCondition', targets: 'aldo', name: 'asleep' };

describe('S1 segments', () => {
  test.each([
    [0, 1],
    [0.5, 1],
    [2.9, 2],
    [6, 6],
  ])('level %s has %s', (level, segments) => {
    expect(duel({ level }).of('aldo').segments).toBe(segments);
  });

  test('the round ends without those who cannot act, and nothing carries over', () => {
    const t = duel({ level: 3 }).play(roll(), ASLEEP, does('orc', 'move'));
    expect(t.state).toMatchObject({ round: 2, phase: 'initiative', next: [], rotation: undefined });
    expect(t.of('aldo').segments).toBe(3);
  });

  test.each(['rotation', 'burst'])('in a %s, one who wakes after its count still spends its segments', (turns) => {
    const t = duel({}, {}, { turns }).play(ASLEEP, roll(), AWAKE, does('orc', 'move'));
    expect(t.state).toMatchObject({ round: 1, rotation: 2, next: ['aldo'] });
  });
});

describe('S2 initiative', () => {
  test("a combatant's own roll goes before its group's, and that before its side's", () => {
    const t = fight([{ id: 'aldo', initiativeBonus: 2 }], [{ id: 'rat', count: 2 }, { id: 'orc' }]);
    t.play(roll({ aldo: 1, foes: 4, rat: 5, 'rat-2': 6 }));
    expect(t.emitted('InitiativeRolled').map(({ total }) => total)).toEqual([3, 5, 6, 4]);
  });

  test('those who are up roll, helpless or not', () => {
    const t = fight([{ id: 'aldo' }, { id: 'vex' }], [{ id: 'orc' }]);
    t.play(ASLEEP, { type: 'damage', targets: 'vex', amount: 10 });
    expect(t.refusal({ type: 'rollInitiative' }).needs.map(({ name }) => name)).toEqual(['aldo', 'orc']);
  });

  test('nobody acts before it, it is rolled once, and it takes no extra dice', () => {
    const t = duel();
    expect([does('aldo', 'move'), { ...roll(), bonus: { party: 1 } }].map((one) => t.refused(one))).toEqual([
      'S2',
      'invalid',
    ]);
    expect(t.play(roll()).refused(roll())).toBe('S2');
  });

  test('a tie is simultaneous only while more than one side is in it', () => {
    const t = fight([{ id: 'man', count: 2, level: 2 }], [{ id: 'orc' }]).play(TIE);
    expect(t.state).toMatchObject({ simultaneous: true, next: ['man-1', 'man-2', 'orc'] });
    expect(t.play({ type: 'advance' }).state).toMatchObject({ simultaneous: false, next: ['man-1', 'man-2'] });
  });

  test('one who was down at the roll waits for the next round; one who fell after it keeps its count', () => {
    const [fell, heal] = ['damage', 'heal'].map((type) => ({ type, targets: 'orc', amount: 10 }));
    expect(duel().play(fell, roll(), heal).refused(does('orc', 'move'))).toBe('S2');
    expect(duel().play(roll(), fell, heal, does('aldo', 'move')).state.next).toEqual(['orc']);
  });
});

describe('S3 quick and slow', () => {
  const claw = { id: 'claw', natural: true, size: 'small', damage: '1d4' };
  test.each([
    ['grip', ['dagger', 'shortsword'], 4],
    ['grip', ['dagger', 'sword'], 0],
    ['grip', [{ id: 'dagger', twoHanded: true }], -4],
    ['grip', [claw], 0],
    ['grip', [claw, 'sling'], 4],
    ['grip', [], 0],
    ['damageDie', ['greatsword'], 0],
    ['damageDie', ['dagger', { id: 'maul', damage: '1d12' }], -4],
    ['damageDie', ['dagger', { id: 'flail', damage: '2d4+1' }], 4],
    ['damageDie', [{ id: 'dagger', damage: '1d6' }], 0],
    ['damageDie', [claw], 0],
  ])('by %s, %j gives %s', (weaponSpeed, weapons: any[], bonus) => {
    const t = duel({ weapons, wielding: weapons.map((one) => one.id ?? one) }, {}, { weaponSpeed }).play(roll());
    expect(t.emitted('InitiativeRolled')[0].total).toBe(15 + bonus);
  });

  test('it goes by what is in hand at the roll, and names the entry that put it there', () => {
    const t = duel({ weapons: ['sword', 'dagger'] }).play(roll(), does('aldo', 'wield', { weapons: ['dagger'] }));
    expect(t.state.initiative[0].total).toBe(15);
    expect(t.play(NEXT_ROUND, roll()).emitted('InitiativeRolled')[0].modifiers).toMatchObject([
      { rule: 'S3', value: 4, causes: [2] },
    ]);
  });
});

describe('S4 rotations', () => {
  test('one action each, whatever it costs', () => {
    const t = duel({ level: 4 }, { level: 2 }).play(roll(), does('aldo', 'other', { segments: 3 }));
    expect(t.refused(does('aldo', 'move'))).toBe('S4');
    expect(t.play(does('orc', 'move')).state).toMatchObject({ rotation: 2, next: ['aldo'] });
  });

  test('advance costs one segment, and in a burst all', () => {
    const left = (options) => duel({ level: 3 }, {}, options).play(roll(), { type: 'advance' }).of('aldo').segments;
    expect([left({}), left(BURST)]).toEqual([2, 0]);
  });

  test('in a burst, a pass costs one segment and keeps the turn', () => {
    const t = duel({ level: 3 }, {}, BURST).play(roll(), does('aldo', 'pass'));
    expect([t.state.next, t.of('aldo').segments]).toEqual([['aldo'], 2]);
  });
});

describe('S5 cost', () => {
  test('what costs more than is left is refused', () => {
    const t = duel({ level: 2 }).play(roll());
    expect(t.refused(does('aldo', 'other', { segments: 3 }))).toBe('S5');
    expect(t.play(does('aldo', 'other', { segments: 2 })).refused(does('aldo', 'move'))).toBe('S5');
  });

  test('moving and wielding are two actions, and no weapon is drawn in an attack', () => {
    const t = duel({ weapons: ['bow', 'sword'] }).play(roll({ party: 20, foes: 1 }));
    expect(t.refused(does('aldo', 'move', { wield: ['sword'] }))).toBe('S5');
    expect(t.refused(swing('aldo', 'orc'))).toBe('C6');
  });

  test('passing the rest gives up all in one event', () => {
    const t = duel({ level: 3 }).play(roll(), does('aldo', 'pass', { rest: true }));
    expect(t.emitted('SegmentSpent')).toEqual([{ actor: 'aldo', segments: 3, left: 0, on: 'pass' }]);
  });

  test('an overridden action costs what it would, and leaves no debt', () => {
    const t = duel({}, { level: 2 }).play(roll(), does('orc', 'other', { segments: 3, override: 'haste' }));
    expect(t.emitted('RuleOverridden').map(({ rule }) => rule)).toEqual(['S4', 'S5']);
    expect(t.emitted('SegmentSpent')).toMatchObject([{ segments: 3, left: 0 }]);
    expect(t.state.next).toEqual(['aldo']);
  });
});

test.each([
  ['dagger', '1d4'],
  [{ id: 'dagger', twoHanded: true }, '1d4'],
  ['sword', '1d6'],
  ['staff', '1d8'],
  ['battleaxe', '1d8'],
  ['pike', '1d10'],
  [{ id: 'trunk', size: 'huge', twoHanded: true }, '1d6'],
  [{ id: 'tusk', size: 'large', natural: true }, '1d6'],
  [{ id: 'sword', damage: '2d4' }, '2d4'],
])('S6 %j deals %s', (weapon, dice) => {
  const t = duel({ weapons: [weapon] }).play(roll());
  expect(t.refusal(does('aldo', 'attack', { target: 'orc', dice: { attack: 20 } })).needs).toEqual([
    { name: 'damage', dice },
  ]);
});

test('S7 a spell costs its tier and a slot', () => {
  const t = duel(
    {
      level: 5,
      spells: [
        { id: 'web', tier: 2 },
        { id: 'doom', tier: 4 },
      ],
    },
    {},
    BURST,
  ).play(roll());
  expect(t.refused(does('aldo', 'cast'))).toBe('invalid');
  t.play(does('aldo', 'cast', { spell: 'web' }));
  expect(t.of('aldo')).toMatchObject({ segments: 3, slots: { web: 0, doom: 1 } });
  expect(['web', 'doom', undefined].map((spell) => t.refused(does('aldo', 'cast', { spell })))).toEqual([
    'C7',
    'S5',
    'S5',
  ]);
});

test('S8 an attack costs its segments, hit or miss, and is offered only while they last', () => {
  const weapons = [
    { id: 'bite', natural: true, segments: 2 },
    { id: 'claw', natural: true },
  ];
  const t = duel({ level: 3, weapons }, {}, BURST).play(roll(), swing('aldo', 'orc'));
  expect(t.refused(swing('aldo', 'orc'))).toBe('S5');
  expect(t.state.offers.flatMap(({ command }) => command.weapon ?? [])).toEqual(['claw']);
});

describe('S9 breath', () => {
  const dragon = { level: 4, damageBonus: 5, breath: { pool: 3, die: 10 } };
  const breathe = (count, fields = {}) =>
    does('aldo', 'breathe', { count, targets: 'foes', dice: { damage: 7 }, ...fields });

  test('one roll serves all, with half for those who save, and the pool does not refill', () => {
    const t = fight([{ id: 'aldo', ...dragon }], [{ id: 'orc', count: 2 }]).play(
      roll(),
      breathe(2, { saved: 'orc-2' }),
    );
    expect([t.of('orc-1').hp, t.of('orc-2').hp, t.of('aldo').segments]).toEqual([3, 7, 2]);
    t.play(NEXT_ROUND, roll());
    expect([t.refused(breathe(2)), t.refused(breathe(1))]).toEqual(['S9', undefined]);
  });

  test('no override gives breath to one who has none', () => {
    expect(
      duel()
        .play(roll())
        .refused(breathe(1, { override: 'why not' })),
    ).toBe('S9');
  });
});

test('S10 S11 defending and readying stack, name their entries, and end with the round', () => {
  const t = duel({ level: 3 }, { level: 3 }, BURST).play(roll());
  t.play(...['defend', 'defend', 'move'].map((type) => does('aldo', type)));
  t.play(does('orc', 'readyAttacks'), does('orc', 'readyAttacks'), swing('orc', 'aldo', 9));
  expect(t.emitted('MeleeAttackMade')).toMatchObject([{ total: 11, ac: 12, hit: false }]);
  expect(t.events.find(({ type }) => type === 'MeleeAttackMade').causes).toEqual([1, 5, 6, 2, 3]);
  t.play(roll({ party: 1, foes: 2 }), swing('orc', 'aldo', 9));
  expect(t.emitted('MeleeAttackMade')).toMatchObject([{ total: 9, ac: 10 }]);
});

describe('S12 battle cry', () => {
  const criers = () =>
    fight(
      [
        { id: 'aldo', battleCry: 3 },
        { id: 'vex', battleCry: 1 },
      ],
      [{ id: 'orc', count: 2 }],
    ).play(roll());

  test('only the largest cry on a target counts', () => {
    const t = criers().play(does('aldo', 'battleCry', { targets: 'orc-1' }), does('vex', 'battleCry'));
    t.play(swing('orc-1', 'aldo', 10), swing('orc-2', 'aldo', 10));
    expect(t.emitted('MeleeAttackMade').map(({ total }) => total)).toEqual([7, 9]);
  });

  test('it is for enemies', () => {
    expect(criers().refused(does('aldo', 'battleCry', { targets: 'vex' }))).toBe('S12');
  });
});

describe('C3 in a tie', () => {
  test.each(['defend', 'battleCry'])('%s counts from the next step, in either order of entry', (type) => {
    const moves = [does('aldo', type), swing('orc', 'aldo', 10, 3)];
    for (const order of [moves, moves.toReversed()]) {
      const t = duel({ level: 2, battleCry: 1 }, { level: 2 }).play(TIE, ...order, swing('orc', 'aldo', 10, 3));
      expect(t.emitted('MeleeAttackMade').map(({ hit }) => hit)).toEqual([true, false]);
    }
  });

  test('one felled in a burst still spends all its segments, and its own readying counts', () => {
    const t = duel({}, { level: 2, hp: 1 }, BURST);
    t.play(TIE, swing('aldo', 'orc', 20), does('orc', 'readyAttacks'), swing('orc', 'aldo', 9, 4));
    expect([t.of('aldo').hp, t.state.round, t.state.winner]).toEqual([6, 2, 'party']);
  });
});

describe('C9', () => {
  const join = { type: 'join', side: 'party', combatants: [{ id: 'vex', hp: 5, ac: 10, level: 3 }] };

  test('a newcomer acts from the first initiative that it rolls', () => {
    const t = duel().play(roll(), join);
    expect(t.refused(does('vex', 'move'))).toBe('C9');
    expect(t.play(does('aldo', 'move'), does('orc', 'move'), roll()).state.next).toEqual(['aldo', 'vex']);
  });

  test('a turncoat loses the rest of its round', () => {
    const t = duel({}, { level: 3 }).play(roll(), does('orc', 'switchSide', { side: 'party' }));
    expect(t.refused(does('orc', 'move'))).toBe('C9');
    expect(t.play(does('aldo', 'move')).state.round).toBe(2);
  });
});

describe('tactics', () => {
  const spentOn = (aldo) =>
    duel(aldo, { hp: 500 })
      .play(roll(), { type: 'resolve', until: 'round' })
      .emitted('SegmentSpent')
      .flatMap(({ actor, on }) => (actor === 'aldo' ? on : []));

  test('spells come first, then breath, a cry and blows', () => {
    const spells = [{ id: 'bolt', tier: 2, damage: '1d6' }];
    expect(spentOn({ level: 5, spells, breath: { pool: 2, die: 6 } })).toEqual(['cast', 'breathe', 'attack']);
    expect(spentOn({ level: 3, battleCry: 2 })).toEqual(['battleCry', 'attack', 'attack']);
  });

  test('empty hands take up a weapon, and a segment too few for a blow goes to defence', () => {
    expect(spentOn({ level: 3, weapons: ['javelin', 'sword'] })).toEqual(['shoot', 'wield', 'attack']);
    expect(spentOn({ level: 3, weapons: [{ id: 'bite', natural: true, segments: 2 }] })).toEqual(['attack', 'defend']);
  });
});
