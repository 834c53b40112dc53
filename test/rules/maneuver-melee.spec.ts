import {
  advance,
  archer,
  attack,
  bind,
  declare,
  fell,
  fight,
  initiative,
  mage,
  reveal,
  shoot,
} from './maneuver-table.js';

const party = [{ id: 'aldo' }, { id: 'vex' }];
const orcs = [{ id: 'orc', count: 2 }];
const wolves = [{ id: 'wolf' }];
const endMelee = (side: string) => ({ type: 'endMelee', side });
const check = (continues: number) => ({ type: 'checkMelee', dice: { continues } });

const brawl = (dice = { party: 5, orcs: 2 }) =>
  fight({ party, orcs }).play(declare('party', 'close'), reveal, initiative(dice));

/** Aldo against orc-1, and Vex against the wolf. */
const twoMelees = (dice: any) =>
  fight({ party, orcs, wolves }).play(
    declare('aldo', 'close', { targets: 'orc-1' }),
    declare('wolf', 'close', { targets: 'vex' }),
    reveal,
    initiative(dice),
  );

const diceOf = (t: any) =>
  t.state.offers
    .find(({ command }: any) => command.type === 'rollInitiative')
    .rolls.map(({ name, dice, keep = '' }: any) => `${name} ${dice} ${keep}`.trim());

describe('M6 a melee', () => {
  it('does not form if those named are down', () => {
    const t = fight({ party, orcs }).play(declare('aldo', 'close', { targets: 'orc-1' }), fell('orc-1'), reveal);
    expect(t.state.round).toBe(2);
  });

  it('is fought with enemies only', () => {
    expect(fight({ party, orcs }).refused(declare('aldo', 'close', { targets: 'vex' }))).toBe('M6');
    expect(brawl().refused(attack('aldo', 'vex'))).toBe('M6');
  });

  it('gives each pair of sides its own, with their rounds run together', () => {
    const t = twoMelees({ party: 4, orcs: 3, wolves: 6 });
    expect(t.state.melees).toEqual([
      { sides: ['party', 'orcs'], members: ['aldo', 'orc-1'], initiative: 'party', rounds: 1, pools: null },
      { sides: ['party', 'wolves'], members: ['vex', 'wolf'], initiative: 'wolves', rounds: 2, pools: null },
    ]);
    expect(t.refused(attack('wolf', 'orc-1'))).toBe('M6');
    expect(t.refused(attack('aldo', 'wolf'))).toBe('M6');
    expect(t.play(advance).state).toMatchObject({ meleeRound: 2, next: ['vex', 'wolf'] });
  });

  it('gives one attack a round, even to one in two melees', () => {
    const t = fight({ party, orcs, wolves }).play(declare('aldo', 'close'), reveal);
    t.play(initiative({ party: 6, orcs: 1, wolves: 1 }), attack('aldo', 'wolf'));
    expect(t.refused(attack('aldo', 'orc-1'))).toBe('M6');
  });

  it('lets the felled strike, and ends as a round closes with a side beaten', () => {
    const t = brawl().play(fell('orcs'), attack('orc-1', 'aldo', 3));
    expect(t.of('aldo').hp).toBe(7);
    expect(t.play(advance).state).toMatchObject({ round: 2, melees: [] });
  });

  it('has no room for a newcomer, from the moment it has formed', () => {
    const t = fight({ party, orcs }).play(declare('party', 'close'), reveal);
    t.play(
      { type: 'join', side: 'orcs', combatants: [{ id: 'boss', hp: 9, ac: 9 }] },
      initiative({ party: 5, orcs: 2 }),
    );
    expect(t.state.next).not.toContain('boss');
    expect(t.refused(attack('aldo', 'boss'))).toBe('M6');
  });

  it('counts a turncoat for its new side at once', () => {
    const t = brawl().play({ type: 'switchSide', actor: 'orc-1', side: 'party' });
    expect(t.refused(attack('orc-1', 'orc-2'))).toBe('C9');
    expect(t.refused(attack('aldo', 'orc-1'))).toBe('M6');
    t.play(attack('orc-2', 'orc-1'), { type: 'leave', actor: 'orc-2' }, advance);
    expect(t.state.round).toBe(2);
  });

  it('takes back one who is healed, from the next melee round', () => {
    const t = brawl().play(fell('vex'), advance, { type: 'heal', targets: 'vex', amount: 3 });
    expect(t.state.next).not.toContain('vex');
    expect(t.play(advance).state.next).toContain('vex');
  });

  it('makes an attacker give up its normal action', () => {
    const t = fight({ party: [mage('mira'), mage('odo')], orcs });
    t.play(
      declare('party', 'cast', { spell: 'sleep' }),
      declare('orc-1', 'close'),
      reveal,
      initiative({ party: 1, orcs: 2 }),
    );
    expect(t.play(attack('mira', 'orc-1'), advance).state).toMatchObject({ phase: 'normal', next: ['odo'] });
    expect(t.refused({ type: 'cast', actor: 'mira' })).toBe('M6');
    expect(t.of('mira').slots.sleep).toBe(1);
  });

  it('lets a weapon be drawn only by one with no melee weapon at hand', () => {
    const sides = {
      party: [archer('elin', 0, ['bow', 'axe', 'pike']), { id: 'aldo', weapons: ['axe', 'pike'] }],
      orcs,
    };
    const t = fight(sides).play(declare('party', 'close'), reveal, initiative({ party: 5, orcs: 2 }));
    expect(t.refused(attack('aldo', 'orc-1', 1, { weapon: 'pike' }))).toBe('C6');
    expect(t.refused(attack('elin', 'orc-1', 7, { weapon: 'pike' }))).toBe('C8');
    expect(t.play(attack('elin', 'orc-1', 6, { weapon: 'pike' })).of('elin').wielding).toEqual(['pike']);
    expect(t.of('orc-1').hp).toBe(4);
  });
});

describe('M7 initiative', () => {
  const formed = () => fight({ party, orcs, wolves }).play(declare('aldo', 'close', { targets: 'orcs' }), reveal);

  it('is rolled by the sides in a melee, once one has formed', () => {
    expect(fight({ party, orcs }).refused(initiative({ party: 1, orcs: 2 }))).toBe('M7');
    expect(
      formed()
        .refusal({ type: 'rollInitiative' })
        .needs.map(({ name }: any) => name),
    ).toEqual(['party', 'orcs']);
    expect(
      formed()
        .play(initiative({ party: 1, orcs: 2, wolves: 6 }))
        .emitted('InitiativeRolled'),
    ).toHaveLength(2);
    expect(brawl().refused(initiative({ party: 1, orcs: 2 }))).toBe('M7');
  });

  it('cancels bonus and penalty dice, keeps the highest or lowest, and adds the modifier', () => {
    const extras = { bonus: { party: 3, orcs: 1 }, penalty: { party: 1, orcs: 2 }, modifier: { orcs: -3 } };
    const t = formed().play(initiative({ party: [2, 5, 3], orcs: [6, 2] }, extras));
    expect(t.emitted('InitiativeRolled').map(({ total }) => total)).toEqual([5, -1]);
  });

  it('takes extras for sides only, and no endless melee', () => {
    expect(formed().refused(initiative({}, { bonus: { aldo: 1 } }))).toBe('invalid');
    expect(formed().refused(initiative({}, { modifier: { party: 101 } }))).toBe('invalid');
  });
});

describe('M8 caught busy', () => {
  const closedOn = (commands: any[], options = {}, count = 2) =>
    fight({ party, orcs: [{ id: 'orc', count }] }, options).play(declare('aldo', 'close'), ...commands, reveal);

  it('needs more than half to be busy or helpless', () => {
    expect(diceOf(closedOn([declare('orc-1', 'move')]))).toEqual(['party 1d6', 'orcs 1d6']);
    expect(diceOf(closedOn([declare('orc', 'command')]))).toEqual(['party 1d6', 'orcs 1d6']);
    expect(diceOf(closedOn([declare('orc-1', 'move'), bind('orc-2')], {}, 3))).toEqual([
      'party 2d6 highest',
      'orcs 1d6',
    ]);
  });

  it('never catches a side that closed into that melee', () => {
    const t = closedOn([declare('orc', 'move'), declare('orc-1', 'close')], {}, 4);
    expect(diceOf(t)).toEqual(['party 1d6', 'orcs 1d6']);
  });

  it.each([
    ['penalty', ['party 1d6', 'orcs 2d6 lowest']],
    ['both', ['party 2d6 highest', 'orcs 2d6 lowest']],
  ])('follows occupied: %s', (occupied, dice) => {
    expect(diceOf(closedOn([declare('orc', 'other')], { occupied }))).toEqual(dice);
  });

  it('gives at most one die of each kind', () => {
    const t = fight({ party, orcs, wolves }).play(
      declare('aldo', 'close'),
      declare(['orcs', 'wolves'], 'move'),
      reveal,
    );
    expect(diceOf(t)).toEqual(['party 2d6 highest', 'orcs 1d6', 'wolves 1d6']);
  });

  it('counts as busy those who closed on a third side', () => {
    const t = fight({ party, orcs, wolves }, { occupied: 'both' });
    t.play(declare('aldo', 'close', { targets: 'orc-1' }), declare('wolf', 'close', { targets: 'aldo' }));
    expect(diceOf(t.play(declare('orc-1', 'move'), reveal))).toEqual([
      'party 1d6',
      'orcs 2d6 lowest',
      'wolves 2d6 highest',
    ]);
  });
});

describe('M9 length', () => {
  it('is the difference between the totals', () => {
    const t = brawl({ party: 1, orcs: 4 }).play(advance, advance);
    expect(t.state.meleeRound).toBe(3);
    expect(t.play(advance).state).toMatchObject({ round: 2, phase: 'declare' });
  });

  it('skips the rounds in which nobody can act', () => {
    const t = brawl().play(bind('party'), bind('orcs'), advance);
    expect(t.state.round).toBe(2);
  });
});

describe('M10 breaking off', () => {
  it('is allowed in the first round, and after a pass', () => {
    expect(brawl().play({ type: 'pass', actor: 'orcs' }, endMelee('party')).state.round).toBe(2);
  });

  it('ends every melee that the side leads, and no other', () => {
    expect(twoMelees({ party: 6, orcs: 1, wolves: 2 }).play(endMelee('party')).state.round).toBe(2);
    const t = twoMelees({ party: 4, orcs: 1, wolves: 6 }).play(endMelee('party'));
    expect(t.state).toMatchObject({ meleeRound: 1, next: ['vex', 'wolf'] });
  });

  it('is too late after a blow in any melee, unless overridden', () => {
    const t = twoMelees({ party: 4, orcs: 1, wolves: 6 }).play(attack('wolf', 'vex'));
    expect(t.refused(endMelee('party'))).toBe('M10');
    expect(t.play({ ...endMelee('party'), override: 'a horn' }).state.next).toEqual(['vex']);
  });
});

describe('M11 tie', () => {
  it('disrupts no action, and waits for its check', () => {
    const t = brawl({ party: 3, orcs: 3 });
    expect(t.emitted('ActionDisrupted')).toEqual([]);
    expect(t.refused(check(4))).toBe('M11');
    expect(t.play({ type: 'advance', to: 'nextRound' }).state).toMatchObject({
      phase: 'meleeCheck',
      meleeRound: 1,
      next: [],
    });
    expect(t.refused(advance)).toBe('C1');
  });

  it('needs no check once a side is beaten', () => {
    expect(brawl({ party: 3, orcs: 3 }).play(fell('orcs'), advance).state.round).toBe(2);
  });

  it('serves all tied melees with one roll', () => {
    const t = twoMelees({ party: 2, orcs: 2, wolves: 2 }).play(advance, check(4));
    expect(t.state.melees).toHaveLength(2);
    expect(t.play(advance, check(3)).state.round).toBe(2);
  });

  it('leaves a melee that is led to run its length', () => {
    const t = twoMelees({ party: 2, orcs: 2, wolves: 5 }).play(advance, check(1));
    expect(t.state).toMatchObject({ meleeRound: 2, next: ['vex', 'wolf'] });
    expect(t.play(advance).state).toMatchObject({ phase: 'melee', meleeRound: 3 });
  });
});

describe('M12 pools', () => {
  const pools = (...lists: string[][]) => ({ type: 'formPools', side: 'party', pools: lists });
  const pairs = pools(['aldo', 'orc-1'], ['vex', 'orc-2']);

  it('are formed before the first blow of round 1', () => {
    expect(brawl().play(attack('orc-1', 'aldo')).refused(pairs)).toBe('M12');
    expect(brawl().play(advance).refused(pairs)).toBe('M12');
    expect(brawl({ party: 2, orcs: 2 }).refused(pairs)).toBe('M12');
  });

  it('hold everyone who is up in the melee, once', () => {
    expect(brawl().refused(pools(['aldo', 'orc-1']))).toBe('M12');
    expect(brawl().refused(pools(['aldo', 'orc-1'], ['vex', 'orc-1', 'orc-2']))).toBe('M12');
    expect(brawl().refused(pools())).toBe('M12');
    expect(brawl().refused(pools(['party', 'orc']))).toBeUndefined();
    const t = twoMelees({ party: 6, orcs: 1, wolves: 1 });
    expect(t.refused(pools(['aldo', 'orc-1', 'orc-2']))).toBe('M12');
    expect(t.play(pools(['vex', 'wolf'])).state.melees.map((one: any) => one.pools)).toEqual([null, [['vex', 'wolf']]]);
  });

  it('free one whose pool has no enemy up, from the next melee round', () => {
    const t = brawl().play(pairs, fell('orc-1'));
    expect(t.refused(attack('aldo', 'orc-2'))).toBe('M12');
    expect(t.play(advance).refused(attack('aldo', 'orc-2'))).toBeUndefined();
    expect(t.refused(attack('orc-2', 'aldo'))).toBe('M12');
  });

  it('free it at once when the enemy leaves', () => {
    expect(brawl().play(pairs, { type: 'leave', actor: 'orc-1' }).refused(attack('aldo', 'orc-2'))).toBeUndefined();
  });
});

describe('M13 archery', () => {
  const engaged = (elin: any, declaration = {}, targets = 'elin') =>
    fight({ party: [elin, { id: 'aldo' }], orcs }).play(
      declare('elin', 'shoot', declaration),
      declare('orc-1', 'close', { targets }),
      reveal,
    );

  function shots(t: any) {
    const steps = [];
    while (t.state.round === 1) {
      const { phase, meleeRound, next } = t.state;
      if (next.includes('elin')) steps.push(meleeRound ?? phase);
      t.play(phase === 'initiative' ? initiative({ party: 1, orcs: 6 }, { modifier: { orcs: 2 } }) : advance);
    }
    return steps;
  }

  it.each([
    [0, ['immediate']],
    [1, ['immediate']],
    [2, ['immediate', 'afterMelee']],
    [3, ['immediate', 3, 'afterMelee']],
    [4, ['immediate', 2, 4, 'afterMelee']],
    [5, ['immediate', 1, 3, 6, 'afterMelee']],
    [9, ['immediate', 1, 3, 6, 'afterMelee']],
  ])('gives rank %i the shots %j', (rank, steps) => {
    expect(shots(engaged(archer('elin', rank), {}, 'aldo'))).toEqual(steps);
  });

  it('goes by the art declared, else the best ranged one', () => {
    const arts = [
      { id: 'hunting', rank: 1, ranged: true },
      { id: 'war', rank: 2, ranged: true },
      { id: 'fencing', rank: 5 },
    ];
    const elin = { ...archer('elin'), arts };
    expect(shots(engaged(elin, {}, 'aldo'))).toEqual(['immediate', 'afterMelee']);
    expect(shots(engaged(elin, { art: 'hunting' }, 'aldo'))).toEqual(['immediate']);
    expect(fight({ party: [elin] }).refused(declare('elin', 'shoot', { art: 'fencing' }))).toBe('M13');
  });

  it('shoots after even with no melee, and loses the shots between', () => {
    const t = fight({ party: [archer('elin', 4)], orcs }).play(
      declare('elin', 'shoot'),
      reveal,
      shoot('elin', 'orc-1'),
    );
    expect(t.emitted('ShotLost').map(({ meleeRound }) => meleeRound)).toEqual([2, 4]);
    expect(t.state).toMatchObject({ phase: 'afterMelee', next: ['elin'] });
  });

  it('loses the shot of a round that is broken off', () => {
    const t = engaged(archer('elin', 4)).play(advance, initiative({ party: 1, orcs: 6 }), advance, endMelee('orcs'));
    expect(t.emitted('ShotLost').map(({ meleeRound }) => meleeRound)).toEqual([2, 4]);
  });

  it("replaces the round's attack, and may be aimed outside the melee", () => {
    const t = engaged(archer('elin', 5)).play(advance, initiative({ party: 1, orcs: 6 }), shoot('elin', 'orc-2'));
    expect(t.refused(attack('elin', 'orc-1'))).toBe('M13');
    expect(t.refused(shoot('elin', 'orc-2'))).toBe('M13');
  });

  it('needs the weapon in hand for each shot', () => {
    const t = engaged(archer('elin', 4, ['bow', 'sword'])).play(advance, initiative({ party: 1, orcs: 3 }));
    expect(t.play(attack('elin', 'orc-1'), advance).refused(shoot('elin', 'orc-1'))).toBe('M13');
    expect(t.play(advance).state.round).toBe(2);
  });

  it('makes a throw one shot', () => {
    const elin = { ...archer('elin', 5, ['rock', 'rock']), wielding: ['rock', 'rock'] };
    const after = (action: string) =>
      fight({ party: [elin], orcs }).play(declare('elin', action), reveal, shoot('elin', 'orc-1')).state.phase;
    expect([after('throw'), after('shoot')]).toEqual(['declare', 'afterMelee']);
  });
});
