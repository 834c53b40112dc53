import { table } from './table.js';

const roll = (party: number, orcs: number) => ({ type: 'rollInitiative', dice: { party, orcs } });
const toMelee = { type: 'advance', to: 'melee' };
const advance = { type: 'advance' };
const attack = (actor: string, target: string, dice: object = { attack: 2 }, more = {}) => ({
  type: 'attack',
  actor,
  target,
  dice,
  ...more,
});
const shoot = (actor: string, target: string, dice: object = { attack: 2 }, more = {}) => ({
  type: 'shoot',
  actor,
  target,
  dice,
  ...more,
});
const casts = (actor: string, spell?: string) => ({ type: 'declare', actor, action: 'cast', ...(spell && { spell }) });
const fight = (party: object[], orcs: object[] = [{ id: 'orc' }], options = {}) =>
  table('phased', { party, orcs }, { options });
const mira = { id: 'mira', spells: [{ id: 'sleep' }, { id: 'bolt', damage: '1d6' }] };

describe('P1 declare intent', () => {
  test('a later declaration replaces an earlier one, and only casting binds', () => {
    const t = fight([mira]).play(
      casts('mira'),
      { type: 'declare', actor: 'mira', action: 'Move' },
      roll(5, 2),
      toMelee,
    );
    expect(t.refused({ type: 'cast', actor: 'mira', spell: 'sleep' })).toBe('P1');
    expect(t.refused(attack('mira', 'orc'))).toBeUndefined();
  });
  test('a named spell is the one cast, and nothing is declared after the roll', () => {
    const t = fight([mira]).play(casts('mira', 'Sleep'), roll(5, 2), toMelee);
    expect(t.refused({ type: 'cast', actor: 'mira', spell: 'bolt', targets: 'orc', dice: { damage: 1 } })).toBe('P1');
    expect(t.refused(casts('mira', 'bolt'))).toBe('P1');
    expect(t.play({ type: 'cast', actor: 'mira' }).of('mira').slots).toEqual({ sleep: 0, bolt: 1 });
  });
  test('a side declares a spell with those of its members who have it', () => {
    expect(fight([{ id: 'aldo' }, mira]).play(casts('party', 'sleep')).state.next).toEqual(['aldo', 'orc']);
  });
});

describe('P2 initiative', () => {
  test('three sides go highest first, and equal counts share a simultaneous step', () => {
    const t = table('phased', { a: [{ id: 'x' }], b: [{ id: 'y' }], c: [{ id: 'z' }] }).play({
      type: 'rollInitiative',
      dice: { a: 2, b: 6, c: 2 },
    });
    expect(t.state).toMatchObject({ next: ['y'], simultaneous: false });
    expect(t.play(advance).state).toMatchObject({ phase: 'movement', next: ['x', 'z'], simultaneous: true });
  });
  test('it is rolled once a round', () => {
    expect(
      fight([{ id: 'aldo' }])
        .play(roll(5, 2))
        .refused(roll(1, 1)),
    ).toBe('P2');
  });
});

describe('P3 ready fire', () => {
  test('the shot may be held until auxiliary fire', () => {
    const t = fight([{ id: 'elin', weapons: ['bow'] }]).play(
      roll(5, 2),
      { type: 'pass', actor: 'elin' },
      { type: 'advance', to: 'auxiliaryFire' },
    );
    expect(t.play(shoot('elin', 'orc')).state.round).toBe(2);
  });
  test('one who joins with a bow in hand is ready', () => {
    const t = fight([{ id: 'elin', weapons: ['bow'] }]).play(roll(5, 2));
    expect(
      t.play({ type: 'join', side: 'orcs', combatants: [{ id: 'archer', hp: 3, ac: 10, weapons: ['bow'] }] }, advance)
        .state,
    ).toMatchObject({ phase: 'readyFire', next: ['archer'] });
  });
});

test('P4 a move may change weapons too, and is not the action', () => {
  const t = fight([{ id: 'aldo', weapons: ['sword', 'axe'] }]).play(
    roll(5, 2),
    { type: 'move', actor: 'aldo', wield: ['axe'] },
    toMelee,
  );
  expect(t.refused({ type: 'move', actor: 'aldo' })).toBe('P4');
  expect(t.play(attack('aldo', 'orc')).emitted('MeleeAttackMade')).toMatchObject([{ weapon: 'axe' }]);
});

test('P5 wielding in melee ends its part in the step, but leaves it a shot', () => {
  const t = fight([{ id: 'elin', weapons: ['sword', 'bow'] }]).play(roll(5, 2), toMelee, {
    type: 'wield',
    actor: 'elin',
    weapons: ['bow'],
  });
  expect(t.state.next).toEqual(['orc']);
  expect(t.play(advance).state).toMatchObject({ phase: 'auxiliaryFire', next: ['elin'] });
});

describe('P6 reach', () => {
  const pikeman = { id: 'aldo', weapons: ['pike', 'dagger'] };
  test("one who does not attack early still has the side's own count", () => {
    const t = fight([pikeman, { id: 'vex' }]).play(roll(5, 2), toMelee);
    expect(t.refused({ type: 'other', actor: 'aldo' })).toBe('P6');
    expect(t.play({ type: 'pass', actor: 'aldo' }).state.next).toEqual(['aldo', 'vex']);
  });
  test("an early step shared with the enemy's own is simultaneous, so being attacked in it does not stop the pike", () => {
    const t = fight([pikeman]).play(roll(3, 4), toMelee, attack('orc', 'aldo'));
    expect(t.play(attack('aldo', 'orc')).emitted('MeleeAttackMade')).toMatchObject([{ weapon: 'pike' }]);
  });
});

describe('P7 too close', () => {
  test('a shot is not an attack in melee', () => {
    const t = fight([{ id: 'aldo', weapons: ['pike'] }], [{ id: 'orc', weapons: ['bow'] }]).play(
      roll(1, 6),
      shoot('orc', 'aldo'),
      toMelee,
    );
    expect(t.refused(attack('aldo', 'orc'))).toBeUndefined();
  });
  test('with no melee weapon at hand the first without reach is drawn, and one with reach cannot be', () => {
    const t = fight([{ id: 'elin', weapons: ['bow', 'pike', 'mace', 'dagger'] }]).play(roll(5, 2), toMelee);
    expect(t.refused(attack('elin', 'orc', { attack: 2 }, { weapon: 'pike' }))).toBe('C6');
    expect(t.play(attack('elin', 'orc')).of('elin').wielding).toEqual(['mace']);
  });
});

test('P8 shots are for the two fire phases', () => {
  expect(
    fight([{ id: 'elin', weapons: ['bow'] }])
      .play(roll(5, 2), toMelee)
      .refused(shoot('elin', 'orc')),
  ).toBe('P8');
});

describe('P9 one action a round', () => {
  test('one who shot has no step in melee, even with a second shot to come', () => {
    const t = fight([{ id: 'elin', weapons: ['bow'] }], undefined, { secondShot: true }).play(
      roll(5, 2),
      shoot('elin', 'orc'),
      toMelee,
    );
    expect(t.state.next).toEqual(['orc']);
    expect(t.refused(attack('elin', 'orc'))).toBe('P9');
  });
  test('doing something else is the action', () => {
    const t = fight([{ id: 'elin', weapons: ['bow'] }]).play(
      roll(5, 2),
      toMelee,
      { type: 'other', actor: 'elin' },
      advance,
    );
    expect(t.state.round).toBe(2);
  });
});

describe('P10 interruption', () => {
  const shaman = { id: 'orc', spells: [{ id: 'hex' }] };
  test("an enemy's spell interrupts, and asks for a roll for each caster", () => {
    const t = fight([{ ...mira, count: 2 }], [shaman]).play(casts('mira', 'sleep'), casts('orc'), roll(2, 5));
    const hex = { type: 'cast', actor: 'orc', targets: 'party' };
    expect(t.refusal(hex).needs).toEqual([{ name: 'keepSpell', dice: '1d6', of: ['mira-1', 'mira-2'] }]);
    expect(t.refused({ ...hex, dice: { keepSpell: 3 } })).toBe('C8');
    t.play({ ...hex, dice: { keepSpell: { 'mira-1': 6, 'Mira-2': 1 } } });
    expect(t.emitted('SpellInterrupted').map(({ slotLost }: any) => slotLost)).toEqual([false, true]);
  });
  test('with interruptOn hit, a miss leaves the spell alone', () => {
    const t = fight([mira], [{ id: 'orc', count: 2 }], { interruptOn: 'hit' }).play(
      casts('mira', 'sleep'),
      roll(2, 5),
      toMelee,
    );
    expect(t.play(attack('orc-1', 'mira')).emitted('SpellInterrupted')).toEqual([]);
    expect(
      t.play(attack('orc-2', 'mira', { attack: 15, damage: 1, keepSpell: 5 })).emitted('SpellInterrupted'),
    ).toHaveLength(1);
  });
  test('a caster who let its step go by, or was helpless in it, loses no slot', () => {
    const t = fight([mira]).play(
      casts('mira', 'sleep'),
      roll(5, 2),
      toMelee,
      { type: 'pass', actor: 'mira' },
      attack('orc', 'mira'),
    );
    t.play(
      casts('mira', 'sleep'),
      roll(5, 2),
      { type: 'condition', targets: 'mira', name: 'held', helpless: true },
      toMelee,
      attack('orc', 'mira'),
    );
    expect(t.of('mira').slots.sleep).toBe(1);
  });
  test('the interrupted caster is told so', () => {
    const t = fight([mira], [{ id: 'orc', weapons: ['bow'] }]).play(
      casts('mira', 'sleep'),
      roll(5, 2),
      shoot('orc', 'mira', { attack: 2, keepSpell: 6 }),
    );
    expect(t.refused({ type: 'cast', actor: 'mira' })).toBe('P10');
  });
});

describe('P11 the slot', () => {
  test('an unnamed spell is lost at once if only one has slots', () => {
    const t = fight([
      {
        id: 'mira',
        spells: [
          { id: 'sleep', slots: 2 },
          { id: 'bolt', slots: 0 },
        ],
      },
    ]);
    t.play(casts('mira'), roll(2, 5), toMelee, attack('orc', 'mira', { attack: 2, keepSpell: 4 }));
    expect(t.of('mira').slots).toEqual({ sleep: 1, bolt: 0 });
    expect(t.refused({ type: 'forfeitSpell', actor: 'mira', spell: 'sleep' })).toBe('P11');
  });
});

test('P12 two hands add 1 to damage in melee only', () => {
  const t = fight([{ id: 'elin', weapons: ['bow'] }], [{ id: 'orc', weapons: ['greatsword'] }]);
  t.play(
    roll(5, 2),
    shoot('elin', 'orc', { attack: 15, damage: 6 }),
    toMelee,
    attack('orc', 'elin', { attack: 15, damage: 6 }),
  );
  expect(t.emitted('DamageDealt').map(({ amount }: any) => amount)).toEqual([6, 7]);
});

test.each([
  [['dagger', 'dagger'], undefined, 11],
  [['dagger', 'sling'], undefined, 10],
  [['dagger', 'dagger'], 'mace', 10],
])('P13 holding %j and attacking with %s gives %i', (wielding, weapon, total) => {
  const t = fight([{ id: 'vex', weapons: ['dagger', 'dagger', 'sling', 'mace'], wielding }]).play(roll(5, 2), toMelee);
  expect(
    t.play(attack('vex', 'orc', { attack: 10, damage: 1 }, weapon ? { weapon } : {})).emitted('MeleeAttackMade'),
  ).toMatchObject([{ total }]);
});

describe('P14 fighters', () => {
  const aldo = { id: 'aldo', class: 'Fighter', level: 3 };
  const foes = [
    { id: 'orc', hp: 1 },
    { id: 'gnoll', level: 2 },
  ];
  test('a first attack on a strong foe is the only one', () => {
    expect(fight([aldo], foes).play(roll(5, 2), toMelee, attack('aldo', 'gnoll')).state.next).toEqual(['orc', 'gnoll']);
  });
  test('the attacks end when no weak foe is left', () => {
    expect(
      fight([aldo], foes).play(roll(5, 2), toMelee, attack('aldo', 'orc', { attack: 15, damage: 1 })).state.next,
    ).toEqual(['gnoll']);
  });
  test('lowHitDice says who is weak, and other classes get no more', () => {
    const next = (who: object) =>
      fight([who], foes, { lowHitDice: '2' }).play(roll(5, 2), toMelee, attack('aldo', 'gnoll')).state.next;
    expect(next(aldo)).toEqual(['aldo']);
    expect(next({ ...aldo, class: 'thief' })).toEqual(['orc', 'gnoll']);
  });
});

test.each([
  ['Magic User', 'sword', {}, 'P15'],
  ['cleric', 'dagger', {}, 'P15'],
  ['cleric', 'mace', {}, undefined],
  ['thief', 'axe', {}, 'P15'],
  ['thief', 'garrotte', {}, undefined],
  ['thief', 'axe', { classWeapons: false }, undefined],
])('P15 a %s with a %s and options %j: %s', (kind, weapon, options, rule) => {
  expect(
    fight([{ id: 'odo', class: kind, weapons: [weapon] }], undefined, options)
      .play(roll(5, 2), toMelee)
      .refused(attack('odo', 'orc')),
  ).toBe(rule);
});
