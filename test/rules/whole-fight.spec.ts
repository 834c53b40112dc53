import { omit } from 'es-toolkit';
import { compile, decideNextEntry, describeEvent, LIBRARY, readingContext, rulesetNamed, viewSheet } from '#engine';
import { readCommands, readFight } from '#input';
import { fightOf, loaded, Table, table } from './table.js';

const PARALYSIS = { natural: true, damage: '1d3', save: 'paralysis', effect: { name: 'paralysed', helpless: true } };
const GHOUL = {
  id: 'ghoul',
  routine: ['claw', 'claw', 'bite'],
  weapons: [
    { id: 'claw', ...PARALYSIS },
    { id: 'bite', ...PARALYSIS },
  ],
};

const toMelee = (party: number, foes: number) => [
  { type: 'rollInitiative', dice: { party, foes } },
  { type: 'advance', to: 'melee' },
];
const duel = (aldo: any = {}, orc: any = {}, ruleset = 'phased', rest?: any) =>
  table(ruleset, { party: [{ id: 'aldo', ...aldo }], foes: [{ id: 'orc', ...orc }] }, rest);
const blow = (actor: string, target: string, dice: any = { attack: 2 }, rest: any = {}) => ({
  type: 'attack',
  actor,
  target,
  dice,
  ...rest,
});
const told = (one: Table) => one.events.map((event) => describeEvent(event, readingContext())).join(' ');
const needs = (one: Table, command: any) => one.refusal(command).needs.map(({ name }: any) => name);
const due = (one: Table) => one.state.due.map(({ command }: any) => `${command.type} ${command.actor}`);

describe('C13 routines', () => {
  test('three ghouls make nine blows with no override, and the offers say what is left', () => {
    const fight = fightOf(
      'phased',
      { party: [{ id: 'aldo', hp: 99 }], foes: [{ ...GHOUL, count: 3 }] },
      { dice: 'server' },
    );
    const one = new Table(fight).play(...toMelee(1, 6), { type: 'attack', actor: 'ghoul-1', target: 'aldo' });
    const blows = one.state.offers
      .filter(({ command }: any) => command.weapon === 'claw')
      .map(({ actors, blows }: any) => [actors, blows]);
    expect(blows).toEqual([
      [['ghoul-1'], ['claw', 'bite']],
      [
        ['ghoul-2', 'ghoul-3'],
        ['claw', 'claw', 'bite'],
      ],
    ]);
    expect(one.play({ type: 'resolve' }).emitted('MeleeAttackMade')).toHaveLength(8);
  });

  test('only the first blow draws a weapon, and two weapons give no bonus', () => {
    const sheet = { weapons: ['sword', 'dagger'], routine: ['dagger', 'sword'] };
    const drawn = duel(sheet).play(...toMelee(6, 1), blow('aldo', 'orc'));
    expect([drawn.of('aldo').wielding, drawn.state.next]).toEqual([['dagger'], ['orc']]);
    const paired = duel({ ...sheet, wielding: ['sword', 'dagger'] }).play(
      ...toMelee(6, 1),
      blow('aldo', 'orc'),
      blow('aldo', 'orc'),
    );
    expect(paired.emitted('MeleeAttackMade')).toMatchObject([
      { weapon: 'dagger', total: 2 },
      { weapon: 'sword', total: 2 },
    ]);
  });

  test('a routine of shots is one shot under secondShot, and the option routines turns it off', () => {
    const archer = { weapons: ['bow'], routine: ['bow', 'bow'] };
    const shots = (options: any) =>
      duel(archer, { hp: 99 }, 'phased', { options }).play({ type: 'resolve', until: 'round' }).emitted('ShotFired')
        .length;
    expect([shots({}), shots({ secondShot: true }), shots({ routines: false })]).toEqual([2, 4, 1]);
  });
});

describe('C14 and C15 saves and effects', () => {
  test('only the rolls that are certain to be needed are asked for', () => {
    const weapons = [{ id: 'claw', ...PARALYSIS, effect: { name: 'numb', rounds: '1d4' } }];
    const attack = blow('orc', 'aldo', { attack: 20 });
    expect(needs(duel({ hp: 3 }, { weapons }).play(...toMelee(1, 6)), attack)).toEqual(['damage']);
    const hale = duel({ hp: 4 }, { weapons }).play(...toMelee(1, 6));
    expect(needs(hale, attack)).toEqual(['damage', 'save']);
    expect(needs(hale, blow('orc', 'aldo', { attack: 20, damage: 1, save: 2 }))).toEqual(['rounds']);
  });

  test.each([
    [1, 4],
    [4, 1],
  ])('in a simultaneous step the longer effect stays, of %d and %d rounds', (...lengths) => {
    const weapons = [{ id: 'touch', natural: true, damage: 'none', effect: { name: 'numb', rounds: '1d4' } }];
    const one = duel({}, { count: 2, weapons }).play(...toMelee(3, 3));
    for (const [at, rounds] of lengths.entries()) one.play(blow(`orc-${at + 1}`, 'aldo', { attack: 20, rounds }));
    expect(one.of('aldo').effects).toEqual([{ name: 'numb', tone: 'neutral', roundsLeft: 4 }]);
  });

  test('in a simultaneous step, slaying goes by the hit points as it opened', () => {
    const weapons = [{ id: 'sting', natural: true, effect: { slays: true } }];
    const one = duel({}, { weapons }).play(...toMelee(3, 3), { type: 'damage', targets: 'aldo', amount: 9 });
    expect(one.play(blow('orc', 'aldo', { attack: 20, damage: 2 })).of('aldo').hp).toBe(-9);
  });

  test('a bonus shows with its cause, and a condition named by a noun reads well', () => {
    const one = duel().play({ type: 'condition', targets: 'aldo', name: 'poison', attackBonus: -2 });
    expect(told(one)).toBe('Aldo is affected by poison (-2 to hit).');
    one.play(...toMelee(6, 1), blow('aldo', 'orc', { attack: 11 }));
    expect(told(one)).toContain('[table d20: 11] -2 poison = 9');
    expect(one.events.find(({ type }) => type === 'MeleeAttackMade').causes).toContain(1);
  });

  test('under maneuver, a hit that does no damage disrupts nothing', () => {
    const net = { id: 'net', kind: 'missile', damage: 'none', effect: { name: 'netted' } };
    const one = duel({ weapons: [net] }, {}, 'maneuver').play(
      { type: 'declare', actor: 'aldo', action: 'shoot' },
      { type: 'declare', actor: 'orc', action: 'move' },
      { type: 'reveal' },
      { type: 'shoot', actor: 'aldo', target: 'orc', dice: { attack: 20 } },
    );
    expect([one.emitted('ActionDisrupted'), one.of('orc').conditions]).toEqual([[], ['netted']]);
  });
});

describe('C16 and C17 morale and what is due', () => {
  test('in a simultaneous step morale falls due as it closes, and resolve checks it and has the broken flee', () => {
    const one = duel({}, { count: 3, hp: 1, morale: 7 }).play(
      ...toMelee(3, 3),
      blow('aldo', 'orc-1', { attack: 20, damage: 1 }),
    );
    expect(due(one)).toEqual([]);
    expect(due(one.play({ type: 'advance' }))).toEqual(['morale foes']);
    one.roller = loaded(6, 6);
    expect(one.play({ type: 'resolve', until: 'end' }).state).toMatchObject({ winner: 'party', due: [] });
    expect(one.emitted('CombatantLeft')).toHaveLength(2);
  });

  test('nothing is due for the fearless, and a check of nobody is refused', () => {
    const one = duel({}, { count: 2, morale: 12 }).play({ type: 'damage', targets: 'orc-1', amount: 10 });
    expect([due(one), one.refused({ type: 'morale', actor: 'party' })]).toEqual([[], 'C16']);
  });

  test('what is ongoing is refused in the round in which it was set, and the second time in a round', () => {
    const one = duel({ hp: 5, maxHp: 10, conditions: [{ name: 'regenerating', ongoingHeal: 2 }] });
    const ongoing = { type: 'ongoing', actor: 'aldo', name: 'regenerating' };
    expect(one.refused(ongoing)).toBe('C17');
    one.play(toMelee(1, 2)[0], { type: 'advance', to: 'nextRound' }, ongoing);
    expect([one.of('aldo').hp, one.refused(ongoing)]).toEqual([7, 'C17']);
  });
});

describe('C18 changes', () => {
  const edit = (changes: any) => ({ type: 'edit', actor: 'aldo', changes });

  test('a weapon that is no longer carried leaves the hand, and uses stay as spent unless the edit gives them', () => {
    const one = duel({ weapons: [{ id: 'bow', uses: 3 }] }).play(toMelee(6, 1)[0]);
    one.play({ type: 'shoot', actor: 'aldo', target: 'orc', dice: { attack: 2 } }, edit({ ac: 12 }));
    expect(one.of('aldo').uses).toEqual({ bow: 2 });
    expect(one.play(edit({ weapons: ['sword'] })).of('aldo')).toMatchObject({
      wielding: [],
      weapons: ['sword'],
      uses: {},
    });
  });

  test('segments and readiness are worked out again only in the first phase', () => {
    const one = duel({}, {}, 'segments').play(edit({ level: 3 }), {
      type: 'rollInitiative',
      dice: { aldo: 9, orc: 2 },
    });
    expect(one.play(edit({ level: 5 })).of('aldo').segments).toBe(3);
    const archer = duel({ weapons: ['sword', 'bow'] }).play(edit({ wielding: ['bow'] }), toMelee(6, 1)[0]);
    expect(archer.state).toMatchObject({ phase: 'readyFire', next: ['aldo'] });
  });

  test('a declared spell that an edit takes away does not happen', () => {
    const one = duel({ spells: [{ id: 'sleep' }] }, {}, 'maneuver');
    one.play({ type: 'declare', actor: 'aldo', action: 'cast', spell: 'sleep' }, edit({ spells: [{ id: 'web' }] }), {
      type: 'reveal',
    });
    expect([one.state.round, one.of('aldo').slots]).toEqual([2, { web: 1 }]);
  });

  test('a sheet that is shown and sent back changes nothing', () => {
    const one = duel({
      ...GHOUL,
      id: 'aldo',
      weapons: [...GHOUL.weapons, 'sword +1', 'halberd'],
      saves: 12,
      spells: [{ id: 'web' }],
    });
    const { savesNeeded, ...changes } = viewSheet(one.combat, one.combat.combatants[0]);
    expect([savesNeeded.wands, one.play(...readCommands(edit(changes))).events]).toEqual([12, []]);
  });

  test('one who rejoins is in no melee that has formed', () => {
    const one = duel({}, { count: 2 }, 'maneuver').play(
      { type: 'declare', actor: 'aldo', action: 'close' },
      { type: 'reveal' },
      { type: 'rollInitiative', dice: { party: 6, foes: 1 } },
      { type: 'leave', actor: 'orc-1' },
      { type: 'rejoin', actor: 'orc-1' },
    );
    expect(one.refused(blow('aldo', 'orc-1'))).toBe('M6');
  });
});

describe('C19 and C21 improvising and whose dice', () => {
  const OIL = { type: 'shoot', actor: 'aldo', target: 'orc', weapon: { id: 'oil' }, dice: { attack: 2 } };

  test("it takes an override outside melee, in P6's step and in the middle of a routine", () => {
    expect(duel().play(toMelee(6, 1)[0]).refused(OIL)).toBe('C19');
    expect(
      duel({ weapons: ['pike'] })
        .play(...toMelee(6, 1))
        .refused(OIL),
    ).toBe('P6');
    const busy = duel({ ...GHOUL, id: 'aldo' }).play(...toMelee(6, 1), blow('aldo', 'orc'));
    expect([busy.refused(OIL), busy.refused({ ...OIL, override: 'Quick hands.' })]).toEqual(['C13', undefined]);
  });

  test("a scroll is the melee round's attack under maneuver, and costs its tier under segments", () => {
    const scroll = { type: 'cast', actor: 'aldo', spell: { id: 'scroll', tier: 2 } };
    const melee = duel({}, {}, 'maneuver').play(
      { type: 'declare', actor: 'aldo', action: 'close' },
      { type: 'reveal' },
      toMelee(6, 1)[0],
    );
    expect(melee.play(scroll).state.next).toEqual(['orc']);
    const paid = duel({ level: 3 }, {}, 'segments').play({ type: 'rollInitiative', dice: { aldo: 9, orc: 2 } }, scroll);
    expect(paid.of('aldo').segments).toBe(1);
  });

  test('in declare the first roll ends declaring, and the last closes the phase', () => {
    const one = duel().play({ type: 'rollInitiative', actor: 'foes', dice: { foes: 2 } });
    expect(one.state).toMatchObject({ phase: 'declare', next: [] });
    expect(one.refused({ type: 'declare', actor: 'aldo', action: 'attack' })).toBe('C21');
    expect(one.play({ type: 'rollInitiative', dice: { party: 1, foes: 6 } }).state.initiative).toEqual([
      { who: 'foes', total: 2 },
      { who: 'party', total: 1 },
    ]);
  });

  test('a fight of the first edition takes the new commands, and keeps a melee weapon that is shot by an override', () => {
    const fight = fightOf('phased', { party: [{ id: 'aldo', weapons: ['axe'] }], foes: [{ id: 'orc' }] });
    const one = new Table(fight, loaded(), compile({ ...rulesetNamed('phased')!.document, edition: 1 }));
    one.play(
      ...toMelee(6, 1),
      { ...OIL, weapon: 'axe', override: 'He hurls it.' },
      { type: 'edit', actor: 'orc', changes: omit(GHOUL, ['id']) },
    );
    one.play(blow('orc', 'aldo', { attack: 20, damage: 1, save: 1 }));
    expect([one.of('aldo').wielding, one.of('aldo').conditions, one.state.next]).toEqual([
      ['axe'],
      ['paralysed'],
      ['orc'],
    ]);
  });
});

test('a refusal says if its override would fall into the next round, or use up a later action', () => {
  const cost = ({ combat }: Table, actor: string) => {
    const command: any = blow(actor, actor === 'orc' ? 'aldo' : 'orc');
    return (decideNextEntry({ seq: 9, combat, timeline: null! }, command, { ...loaded(), counter: 0 }) as any).refusal
      .overrideWould;
  };
  const one = duel().play(...toMelee(6, 1));
  expect(cost(one, 'orc')).toEqual(['useLaterAction']);
  expect(cost(one.play(blow('aldo', 'orc')), 'aldo')).toBeUndefined();
  expect(cost(one.play(blow('orc', 'aldo')), 'orc')).toEqual(['fallIntoNextRound', 'useLaterAction']);
});

test('everything in the library is taken as it stands by a sheet or a command', () => {
  const sheet = {
    id: 'aldo',
    spells: LIBRARY.spells.map(({ spell }) => spell),
    weapons: LIBRARY.weapons.map(({ weapon }) => weapon),
  };
  const one = new Table(readFight(fightOf('phased', { party: [sheet] }, { dice: 'server' })));
  one.play(
    ...readCommands(LIBRARY.conditions.map(({ condition }) => ({ type: 'condition', targets: 'aldo', ...condition }))),
  );
  expect(one.of('aldo').effects.map(({ tone }: any) => tone)).toEqual(LIBRARY.conditions.map(({ tone }) => tone));
  expect(told(one)).not.toContain('affected by');
});
