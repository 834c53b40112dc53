import { describeEvent, readingContext } from '#engine';
import { fightOf, loaded, table, Table } from './table.js';

const roll = (party: number, orcs: number) => ({ type: 'rollInitiative', dice: { party, orcs } });
const toMelee = { type: 'advance', to: 'melee' };
const attack = (actor: string, target: string, die: number, damage = 1, more = {}) => ({
  type: 'attack',
  actor,
  target,
  dice: { attack: die, damage },
  ...more,
});
const duel = (aldo = {}, orc = {}, rest = {}) =>
  table('phased', { party: [{ id: 'aldo', ...aldo }], orcs: [{ id: 'orc', ...orc }] }, rest);
const inMelee = (aldo = {}, orc = {}, rest = {}) => duel(aldo, orc, rest).play(roll(5, 2), toMelee);

describe('C1 steps', () => {
  test('advance to a phase that is open or past changes nothing, nor does nextRound in the first phase', () => {
    expect(duel().play({ type: 'advance', to: 'nextRound' }, { type: 'advance', to: 'Declare' }).events).toEqual([]);
    expect(inMelee().play(toMelee, { type: 'advance', to: 'movement' }).events).toEqual([]);
  });
  test('any other advance in a waiting phase is refused, even with an override', () => {
    expect(duel().refused(toMelee)).toBe('C1');
    expect(duel().refused({ type: 'advance', override: 'get on' })).toBe('C1');
  });
  test('advance to a phase that is skipped stops at the next waiting one', () => {
    expect(inMelee().play({ type: 'advance', to: 'auxiliaryFire' }).state).toMatchObject({
      round: 2,
      phase: 'declare',
    });
  });
  test('declare waits although all have declared or passed, and lists a newcomer', () => {
    const t = duel().play({ type: 'declare', actor: 'aldo', action: 'move' }, { type: 'pass', actor: 'orc' });
    expect(t.state).toMatchObject({ phase: 'declare', next: [] });
    t.play({ type: 'join', side: 'orcs', combatants: [{ id: 'wolf', hp: 3, ac: 10 }] });
    expect(t.state.next).toEqual(['wolf']);
    expect(t.refused({ type: 'declare', actor: 'orc', action: 'attack' })).toBeUndefined();
  });
});

describe('C2 turns', () => {
  test('one who is down or has passed does not act', () => {
    const t = table('phased', { party: [{ id: 'man', count: 3 }], orcs: [{ id: 'orc' }] }).play(roll(5, 2), toMelee);
    t.play({ type: 'pass', actor: 'man-1' }, { type: 'damage', targets: 'man-2', amount: 10 });
    expect(t.state.next).toEqual(['man-3']);
    expect([1, 2].map((n) => t.refused(attack(`man-${n}`, 'orc', 10)))).toEqual(['C2', 'C2']);
  });
  test('a group passes with those of its members whose turn it is', () => {
    const t = table('phased', { party: [{ id: 'man', count: 2 }], orcs: [{ id: 'orc' }] }).play(roll(5, 2));
    expect(t.play({ type: 'move', actor: 'man-1' }, { type: 'pass', actor: 'MAN' }).state.next).toEqual(['orc']);
    expect(t.refused({ type: 'pass', actor: 'man' })).toBe('C2');
  });
});

describe('C3 simultaneous steps', () => {
  const cure = { spells: [{ id: 'cure', heal: '1d8' }] };
  test('healing spells together restore no more than was missing when the step opened', () => {
    const t = table('phased', {
      party: [
        { id: 'aldo', hp: 7, maxHp: 10 },
        { id: 'nun', count: 2, ...cure },
      ],
      orcs: [{ id: 'orc' }],
    });
    t.play({ type: 'declare', actor: 'nun', action: 'cast' }, roll(3, 3), toMelee, attack('orc', 'aldo', 15, 6));
    t.play(...[1, 2].map((n) => ({ type: 'cast', actor: `nun-${n}`, targets: 'aldo', dice: { heal: 2 } })));
    expect(t.of('aldo').hp).toBe(4);
  });
  test('one felled in the step can still be targeted in it, but one who leaves cannot', () => {
    const t = table('phased', { party: [{ id: 'man', count: 3 }], orcs: [{ id: 'orc', hp: 1 }] }).play(
      roll(3, 3),
      toMelee,
    );
    expect(t.play(attack('man-1', 'orc', 15), attack('man-2', 'orc', 15)).of('orc').hp).toBe(-1);
    expect(t.play({ type: 'leave', actor: 'orc' }).refused(attack('man-3', 'orc', 15))).toBe('C9');
  });
});

describe('C4 attacks', () => {
  test('the bonus, the weapon and the modifier add up against the armour class', () => {
    const t = inMelee({ attackBonus: 2, weapons: [{ id: 'sword', toHit: 1 }] }, { ac: 15 });
    expect(t.play(attack('aldo', 'orc', 14, 1, { modifier: -2 })).emitted('MeleeAttackMade')).toMatchObject([
      { total: 15, hit: true },
    ]);
  });
  test.each([
    [false, 1, 30, true],
    [true, 1, 30, false],
    [false, 20, -30, false],
    [true, 20, -30, true],
  ])('with naturals %s, a %i at %i to hit: %s', (naturals, die, attackBonus, hit) => {
    expect(
      inMelee({ attackBonus }, {}, { options: { naturals } })
        .play(attack('aldo', 'orc', die))
        .emitted('MeleeAttackMade'),
    ).toMatchObject([{ hit }]);
  });
  test('nobody attacks themselves, whatever the referee says', () => {
    expect(inMelee().refused(attack('aldo', 'aldo', 10, 1, { override: 'cursed' }))).toBe('C4');
  });
});

describe('C5 damage', () => {
  test("a hit deals at least 1, and a weapon's own dice replace the ruleset's", () => {
    expect(
      inMelee({ damageBonus: -5 })
        .play(attack('aldo', 'orc', 15, 2))
        .of('orc').hp,
    ).toBe(9);
    expect(
      inMelee({ weapons: [{ id: 'maul', damage: '2d6+1' }] })
        .play(attack('aldo', 'orc', 15, 12))
        .of('orc').hp,
    ).toBe(-3);
  });
  test('one who is healed stands up, and acts from the next step with a place for it', () => {
    const t = table('phased', { party: [{ id: 'aldo' }, { id: 'vex', hp: -1, maxHp: 5 }], orcs: [{ id: 'orc' }] }).play(
      roll(5, 2),
    );
    expect(t.play({ type: 'heal', targets: 'vex', amount: 1 }).of('vex').status).toBe('down');
    expect(t.play({ type: 'heal', targets: 'vex', amount: 9 }).of('vex')).toMatchObject({ status: 'up', hp: 5 });
    expect(t.state.next).toEqual(['aldo']);
    expect(t.play(toMelee).state.next).toEqual(['aldo', 'vex']);
  });
});

describe('C6 hands', () => {
  test('the first weapon that is not natural is in hand, and two hands hold no more than two', () => {
    const t = duel({ weapons: [{ id: 'bite', natural: true }, 'Greatsword', 'dagger'] }).play(roll(5, 2));
    expect(t.of('aldo').wielding).toEqual(['greatsword']);
    expect(t.refused({ type: 'wield', actor: 'aldo', weapons: ['greatsword', 'dagger'] })).toBe('C6');
    expect(t.refused({ type: 'wield', actor: 'aldo', weapons: ['dagger', 'dagger'] })).toBe('C6');
  });
  test('a thrown weapon is gone from hand and pack, one at a time', () => {
    const t = duel({ weapons: ['javelin', 'javelin'] }).play(roll(5, 2), {
      type: 'shoot',
      actor: 'aldo',
      target: 'orc',
      dice: { attack: 2 },
    });
    expect(t.of('aldo')).toMatchObject({ wielding: [], weapons: ['javelin'] });
  });
  test('attack takes a melee weapon, and one who has none strikes', () => {
    const t = inMelee({ weapons: ['bow'] });
    expect(t.refused(attack('aldo', 'orc', 10, 1, { weapon: 'bow' }))).toBe('C6');
    expect(t.play(attack('aldo', 'orc', 10)).emitted('MeleeAttackMade')).toMatchObject([{ weapon: 'strike' }]);
  });
});

describe('C7 spells', () => {
  const casting = () =>
    table('phased', {
      party: [{ id: 'mira', spells: [{ id: 'bolt', damage: '2d6+1' }] }],
      orcs: [{ id: 'orc', count: 3 }],
    }).play(
      { type: 'damage', targets: 'orc-3', amount: 10 },
      { type: 'declare', actor: 'mira', action: 'cast' },
      roll(5, 2),
      toMelee,
    );
  test('damage is rolled once, halved for the saved, and spares the fallen of a group', () => {
    const t = casting().play({ type: 'cast', actor: 'mira', targets: 'orcs', saved: 'orc-2', dice: { damage: 6 } });
    expect(t.state.combatants.slice(1).map(({ hp }: any) => hp)).toEqual([3, 7, 0]);
  });
  test('a damaging spell needs targets that are up', () => {
    expect(casting().refused({ type: 'cast', actor: 'mira', targets: 'orc-3', dice: { damage: 6 } })).toBe('C7');
    expect(casting().refused({ type: 'cast', actor: 'mira', dice: { damage: 6 } })).toBe('C7');
  });
});

describe('C8 dice', () => {
  test.each([
    [{ attack: 21 }],
    [{ attack: 0 }],
    [{ attack: [3, 4] }],
    [{ attack: 2, damage: 7 }],
    [{ attack: 2, keepSpell: 9 }],
  ])('%j is impossible, needed or not', (dice) => {
    expect(inMelee().refused({ type: 'attack', actor: 'aldo', target: 'orc', dice })).toBe('C8');
  });
  test('it asks for the rolls that are certain to be needed, and no others', () => {
    const needs = (t: Table) => t.refusal({ type: 'attack', actor: 'aldo', target: 'orc' }).needs;
    expect(needs(inMelee())).toEqual([{ name: 'attack', dice: '1d20' }]);
    expect(needs(inMelee({ attackBonus: 9 })).map(({ name }: any) => name)).toEqual(['attack', 'damage']);
  });
  test('the server rolls what a command does not bring, and says which is which', () => {
    const t = new Table(
      fightOf('phased', { party: [{ id: 'aldo' }], orcs: [{ id: 'orc' }] }, { dice: 'server' }),
      loaded(4),
    );
    expect(t.play({ type: 'rollInitiative', dice: { Party: 6 } }).emitted('InitiativeRolled')).toMatchObject([
      { total: 6, roll: { source: 'table' } },
      { total: 4, roll: { source: 'server' } },
    ]);
  });
  test('hit points are rolled by the server for each member, and are at least 1', () => {
    const t = new Table(fightOf('phased', { rats: [{ id: 'rat', count: 2, hp: '1d8-2' }] }), loaded(7, 1));
    expect(t.state.combatants.map(({ hp, maxHp }: any) => [hp, maxHp])).toEqual([
      [5, 5],
      [1, 1],
    ]);
  });
});

describe('C9 coming and going', () => {
  const join = (side: string, id: string) => ({ type: 'join', side, combatants: [{ id, hp: 5, ac: 10 }] });
  test("a newcomer acts at its side's next step, or next round if its side has no count", () => {
    const t = inMelee().play(join('orcs', 'wolf'), join('wild', 'bear'));
    expect(t.refused(attack('bear', 'aldo', 10))).toBe('C9');
    expect(t.play(attack('aldo', 'bear', 15)).state.next).toEqual(['orc', 'wolf']);
    expect(t.play({ type: 'advance' }).state.round).toBe(2);
  });
  test('a later join numbers on in its group, and cannot take an id that is in use', () => {
    const t = duel({}, { count: 2 }).play(join('orcs', 'Orc'));
    expect(t.state.combatants.at(-1).id).toBe('orc-3');
    expect(['aldo', 'party', 'orc-1'].map((id) => t.refused(join('orcs', id)))).toEqual([
      'invalid',
      'invalid',
      'invalid',
    ]);
  });
  test('one who switched sides acts again from the next round', () => {
    const t = duel({}, { count: 2 }).play(roll(2, 5), { type: 'switchSide', actor: 'orc-1', side: 'party' }, toMelee, {
      type: 'advance',
    });
    expect(t.state.next).toEqual(['aldo']);
    expect(t.refused(attack('orc-1', 'orc-2', 10))).toBe('C9');
    expect(t.play({ type: 'advance' }, roll(5, 2)).state.next).toEqual(['aldo', 'orc-1']);
  });
});

describe('C10 conditions', () => {
  test('one without rounds lasts until it is cleared, and a helpless one keeps its bearer from acting', () => {
    const t = duel().play({ type: 'condition', targets: 'aldo', name: 'Asleep', helpless: true }, roll(5, 2), {
      type: 'advance',
      to: 'nextRound',
    });
    expect(t.refused({ type: 'declare', actor: 'aldo', action: 'move' })).toBe('C10');
    expect(t.refusal({ type: 'clearCondition', targets: 'aldo', name: 'asleap' }).detail).toContain(
      'Did you mean "Asleep"?',
    );
    expect(t.play({ type: 'clearCondition', targets: 'party', name: 'asleep' }).state.next).toEqual(['orc', 'aldo']);
  });
});

describe('C11 the referee', () => {
  test('an overridden action costs what it would', () => {
    const t = duel().play(roll(2, 5), toMelee, attack('aldo', 'orc', 15, 3, { override: 'he was quicker' }));
    expect(t.emitted('RuleOverridden')).toEqual([{ rule: 'P2', reason: 'he was quicker' }]);
    expect(t.play({ type: 'advance' }).state.round).toBe(2);
  });
  test('an override that nothing needed leaves no mark', () => {
    expect(
      inMelee()
        .play(attack('aldo', 'orc', 15, 3, { override: 'just in case' }))
        .emitted('RuleOverridden'),
    ).toEqual([]);
  });
  test("the referee's damage is no attack, and interrupts nothing", () => {
    const t = duel({ spells: [{ id: 'sleep' }] }).play({ type: 'declare', actor: 'aldo', action: 'cast' }, roll(2, 5));
    expect(
      t
        .play({ type: 'damage', targets: 'aldo', amount: 2 }, toMelee, { type: 'advance' })
        .refused({ type: 'cast', actor: 'aldo' }),
    ).toBeUndefined();
  });
});

describe('C12 the end', () => {
  test('the winner is the only side with anyone up, and play goes on until the end', () => {
    const t = duel().play({ type: 'damage', targets: 'orc', amount: 10 });
    expect(t.play({ type: 'rollInitiative', dice: { party: 3 } }).state).toMatchObject({
      winner: 'party',
      status: 'open',
    });
    expect(t.play({ type: 'damage', targets: 'aldo', amount: 10 }, { type: 'end' }).state).toMatchObject({
      winner: null,
      status: 'ended',
      offers: [],
    });
    expect(t.refused({ type: 'note', note: 'late', override: 'please' })).toBe('C12');
  });
});

test.each(['constructor', '__proto__', 'Éowyn the Fair', '龍'])('%s is a fine id', (id) => {
  const t = table(
    'phased',
    Object.fromEntries([
      [id, [{ id: 'aldo', spells: [{ id }] }]],
      ['orcs', [{ id: 'toString' }]],
    ]),
  );
  t.play({
    type: 'rollInitiative',
    dice: Object.fromEntries([
      [id.toUpperCase().normalize('NFD'), 5],
      ['orcs', 2],
    ]),
  });
  expect(t.state.initiative[0]).toEqual({ who: id, total: 5 });
  expect(Object.entries(t.of('aldo').slots)).toEqual([[id, 1]]);
});

test('the sum that is told for rolled hit points is the one that counts', () => {
  const t = new Table(fightOf('phased', { rats: [{ id: 'rat', hp: '1d8-2' }] }), loaded(1));
  expect(t.events.map((event) => describeEvent(event, readingContext()))).toContain(
    'Rat joins Rats with 1 hp [d8: 1] -2 of 1d8-2 +2 to have at least 1 = 1 and AC 10.',
  );
});

test('C8 a roll of which one die counts is asked for as such', () => {
  const t = table('maneuver', { party: [{ id: 'aldo' }], orcs: [{ id: 'orc' }] });
  t.play({ type: 'declare', actor: 'aldo', action: 'close' }, { type: 'reveal' });
  expect(t.refusal({ type: 'rollInitiative', penalty: { orcs: 1 }, dice: { party: 3 } })).toMatchObject({
    detail: expect.stringContaining('orcs (the lowest of 2d6)'),
    needs: [{ name: 'orcs', dice: '2d6', keep: 'lowest' }],
  });
});
