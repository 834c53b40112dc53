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

const orcs = [{ id: 'orc', count: 2 }];

describe('M1 all declare at once', () => {
  it('keeps a declaration secret, lets it be replaced, and binds it at reveal', () => {
    const t = fight({ party: [archer('elin')], orcs }).play(declare('elin', 'close'), declare('elin', 'shoot'));
    expect(t.emitted('ActionDeclared').map(({ secret }) => secret)).toEqual([true, true]);
    t.play(reveal);
    expect(t.emitted('DeclarationsRevealed')).toHaveLength(1);
    expect(t.state).toMatchObject({ phase: 'immediate', next: ['elin'] });
    expect(t.refused(declare('elin', 'close'))).toBe('M1');
    expect(t.refused(reveal)).toBe('M1');
  });

  it('lets a shot pick a new target, but not a new weapon', () => {
    const elin = { id: 'elin', weapons: ['sling', 'javelin'], wielding: ['sling', 'javelin'] };
    const t = fight({ party: [elin], orcs }).play(
      declare('elin', 'shoot', { weapon: 'javelin', targets: 'orc-1' }),
      reveal,
    );
    expect(t.refused(shoot('elin', 'orc-2', 3, { weapon: 'sling' }))).toBe('M1');
    expect(t.play(shoot('elin', 'orc-2', 3)).emitted('ShotFired')).toMatchObject([
      { weapon: 'javelin', target: 'orc-2' },
    ]);
  });

  it('takes no declaration for hold', () => {
    const t = fight({ party: [archer('elin'), archer('tam')], orcs }).play(declare('tam', 'shoot'), reveal);
    expect(t.refused(shoot('elin', 'orc-1'))).toBe('M1');
    expect(t.play(advance, reveal).state).toMatchObject({ round: 3, phase: 'declare' });
  });

  it('answers alike whatever an actor has declared in secret', () => {
    const sides = { party: [mage('mira', { weapons: ['sling'] })], orcs };
    const probes = [shoot('mira', 'orc-1'), { type: 'spoil', actor: 'mira' }, { type: 'cast', actor: 'mira' }];
    const answers = (declaration: any) => probes.map((probe) => fight(sides).play(declaration).refusal(probe));
    expect(answers(declare('mira', 'shoot'))).toEqual(answers(declare('mira', 'cast', { spell: 'bolt' })));
  });
});

describe('M2 speeds', () => {
  it('needs the weapon in hand to shoot or throw', () => {
    const t = fight({ party: [archer('elin', 0, ['sword', 'bow'])], orcs });
    expect(t.refused(declare('elin', 'shoot'))).toBe('M2');
    expect(t.refused(declare('elin', 'throw', { weapon: 'bow' }))).toBe('M2');
    expect(t.refused(declare('orc-1', 'throw'))).toBe('M2');
    expect(t.refused(declare('orc-1', 'throw', { weapon: 'strike' }))).toBe('M2');
  });

  it.each([
    [['sword', 'rock'], 'sword'],
    [['sword', 'dagger'], 'dagger'],
  ])('throws a missile weapon by default, else the first of %j', (weapons, kept) => {
    const t = fight({ party: [{ id: 'aldo', weapons, wielding: weapons }], orcs });
    t.play(declare('aldo', 'throw'), reveal, shoot('aldo', 'orc-1'));
    expect(t.of('aldo')).toMatchObject({ wielding: [kept], weapons: [kept] });
  });

  it('declares for those of a side who can', () => {
    const t = fight({ party: [archer('elin'), { id: 'aldo' }], orcs }).play(declare('party', 'shoot'));
    expect(t.state.next).toEqual(['aldo', 'orc-1', 'orc-2']);
  });

  it('asks what is to be wielded, and checks it at once', () => {
    const t = fight({ party: [archer('elin', 0, ['sword', 'bow'])], orcs });
    expect(t.refused(declare('elin', 'wield'))).toBe('invalid');
    expect(t.refused(declare('elin', 'move', { weapons: ['bow'] }))).toBe('invalid');
    expect(t.refused(declare('elin', 'wield', { weapons: ['bow', 'sword'] }))).toBe('C6');
  });
});

describe('M3 order', () => {
  it('logs the actions of a skipped step under its phase', () => {
    const t = fight({ party: [archer('elin', 0, ['sword', 'bow'])], orcs });
    t.play(declare('elin', 'wield', { weapons: ['bow'] }), declare('orc-1', 'command'), declare('orc-2', 'move'));
    const deeds = t.play(reveal).events.filter(({ data }) => data.actor);
    expect(deeds.map(({ type, phase }) => `${phase} ${type}`)).toEqual([
      'immediate CommandGiven',
      'normal WeaponsWielded',
      'normal Moved',
    ]);
    expect(t.of('elin').wielding).toEqual(['bow']);
  });

  it('carries out the action of one felled in its step, and not of one felled before', () => {
    const t = fight({ party: [mage('mira'), archer('elin')], orcs: [{ id: 'orc', count: 2, hp: 2 }] });
    t.play(declare('mira', 'cast', { spell: 'bolt' }), declare('elin', 'shoot'), declare('orc', 'move'), reveal);
    t.play(shoot('elin', 'orc-1', 2), { type: 'cast', actor: 'mira', targets: 'orc-2', dice: { damage: 2 } });
    expect(t.emitted('Moved')).toEqual([{ actor: 'orc-2' }]);
  });

  it('drops the action of one who left or switched sides', () => {
    const t = fight({ party: [archer('elin')], orcs }).play(declare('elin', 'shoot'), declare('orc', 'close'), reveal);
    t.play({ type: 'leave', actor: 'orc-1' }, { type: 'switchSide', actor: 'orc-2', side: 'party' }, advance);
    expect(t.emitted('ClosedIn')).toEqual([]);
    expect(t.state.round).toBe(2);
  });

  it('takes no command for what happens by itself, unless overridden, and then does it once', () => {
    const t = fight({ party: [archer('elin')], orcs }).play(declare('elin', 'shoot'), declare('orc-1', 'move'), reveal);
    expect(t.refused({ type: 'move', actor: 'orc-1' })).toBe('M3');
    t.play({ type: 'move', actor: 'orc-1', override: 'hasted' }, advance);
    expect(t.emitted('Moved')).toHaveLength(1);
  });
});

describe('M4 charge', () => {
  const chief = { id: 'chief', arts: [{ id: 'warband', rank: 1, techniques: ['groupCharge'] }] };

  it('refuses a group without the technique, and lets a lone charger declare again', () => {
    const t = fight({ party: [{ id: 'aldo' }], orcs });
    expect(t.refused(declare('orc', 'charge'))).toBe('M4');
    expect(t.refused(declare(['orc-1', 'orc-2'], 'charge'))).toBe('M4');
    t.play(declare(['aldo', 'orc-1'], 'charge'), declare('orc-1', 'charge'), declare('orc-1', 'hold'));
    expect(t.refused(declare('orc-2', 'charge'))).toBeUndefined();
  });

  it('needs the one with the technique to be up, but not to charge', () => {
    const t = fight({ party: [{ id: 'aldo' }], orcs: [...orcs, chief] });
    expect(t.refused(declare('orc', 'charge'))).toBeUndefined();
    expect(t.play(fell('chief')).refused(declare('orc', 'charge'))).toBe('M4');
  });

  it('lets a felled charger disrupt nobody', () => {
    const t = fight({ party: [archer('elin'), mage('mira')], orcs: [{ id: 'orc', hp: 3 }] });
    t.play(declare('elin', 'shoot'), declare('mira', 'cast', { spell: 'sleep' }), declare('orc', 'charge'), reveal);
    t.play(shoot('elin', 'orc', 3));
    expect(t.emitted('ChargeStopped')).toHaveLength(1);
    expect(t.emitted('ActionDisrupted')).toEqual([]);
    expect(t.state.phase).toBe('normal');
  });

  it('makes a charge a close under charge: fast', () => {
    const t = fight({ party: [archer('elin'), { id: 'aldo' }], orcs }, { charge: 'fast' });
    t.play(
      declare('elin', 'shoot'),
      declare('aldo', 'move'),
      declare('orc', 'charge'),
      reveal,
      shoot('elin', 'orc-1', 1),
    );
    expect(t.state.phase).toBe('fast');
    expect(t.emitted('ActionDisrupted')).toMatchObject([{ actor: 'orc-1' }]);
    expect(t.play(advance).emitted('ActionDisrupted')).toEqual([]);
    expect(t.state.phase).toBe('initiative');
  });
});

describe('M5 disruption', () => {
  const shotAt = (action: string, options = {}) =>
    fight({ party: [archer('elin')], orcs: [mage('orc', { hp: 6 })] }, options).play(
      declare('elin', 'shoot'),
      declare('orc', action, action === 'cast' ? { spell: 'sleep' } : {}),
      reveal,
    );

  it('holds the step of a disrupted action until advance, and the action still happens', () => {
    const t = shotAt('close').play(shoot('elin', 'orc', 2));
    expect(t.play({ type: 'note', note: 'a limp' }).state).toMatchObject({ phase: 'fast', next: [] });
    expect(t.play(advance).state.phase).toBe('initiative');
  });

  it('forms no melee from a spoiled close', () => {
    const t = shotAt('close').play(shoot('elin', 'orc', 2), { type: 'spoil', actor: 'orc' });
    expect(t.state).toMatchObject({ round: 2, phase: 'declare' });
  });

  it('takes damage from a blow: not a miss, nor the referee', () => {
    const t = shotAt('move').play({ type: 'damage', targets: 'orc', amount: 1 });
    expect(t.refused({ type: 'spoil', actor: 'orc' })).toBe('M5');
    expect(t.play(shoot('elin', 'orc')).emitted('Moved')).toHaveLength(1);
  });

  it.each(['hold', 'readySpear'])('does not touch %s', (action) => {
    expect(
      shotAt(action)
        .play(shoot('elin', 'orc', 2))
        .emitted('ActionDisrupted'),
    ).toEqual([]);
  });

  it('holds no step for one who is down', () => {
    expect(shotAt('close').play(shoot('elin', 'orc', 6)).state.round).toBe(2);
  });

  it.each(['cast', 'pass'])('lets the step close once a disrupted caster has chosen to %s', (type) => {
    expect(shotAt('cast').play(shoot('elin', 'orc', 2), { type, actor: 'orc' }).state.round).toBe(2);
  });

  it('spoils at once under disruption: spoil, and the slot is kept', () => {
    const t = shotAt('cast', { disruption: 'spoil' }).play(shoot('elin', 'orc', 2));
    expect(t.emitted('SpellInterrupted')).toEqual([{ caster: 'orc', spell: 'sleep', slotLost: false }]);
    expect(t.of('orc').slots.sleep).toBe(1);
    expect(t.state.round).toBe(2);
  });

  it('disrupts those whom a charge reaches, and only them', () => {
    const t = fight({ party: [{ id: 'aldo' }], orcs });
    t.play(declare('aldo', 'charge', { targets: 'orc-2' }), declare('orc', 'other'), reveal);
    expect(t.emitted('ActionDisrupted')).toMatchObject([{ actor: 'orc-2', by: 'aldo' }]);
  });

  it('does not disrupt an action in its own step', () => {
    const t = fight({ party: [mage('mira')], orcs: [mage('orc')] });
    t.play(declare(['mira', 'orc'], 'cast', { spell: 'bolt' }), reveal);
    t.play({ type: 'cast', actor: 'mira', targets: 'orc', dice: { damage: 2 } });
    expect(t.emitted('ActionDisrupted')).toEqual([]);
  });

  it('comes out alike whether a caster strikes back before or after it is hit', () => {
    const outcome = (...blows: any[]) => {
      const t = fight({ party: [mage('mira')], orcs: [{ id: 'orc' }] }, { disruption: 'spoil' });
      t.play(
        declare('mira', 'cast', { spell: 'sleep' }),
        declare('orc', 'close'),
        reveal,
        initiative({ party: 1, orcs: 4 }),
      );
      return [t.play(...blows).state, t.events.flatMap(({ type }) => (type === 'TurnEnded' ? [] : type)).sort()];
    };
    const [hers, his] = [attack('mira', 'orc', 1), attack('orc', 'mira', 2)];
    expect(outcome(hers, his)).toEqual(outcome(his, hers));
  });

  it('tells of a disruption during declare only at reveal', () => {
    const t = fight({ party: [mage('mira')], orcs });
    t.play(declare('mira', 'cast', { spell: 'bolt' }), reveal, { type: 'holdSpell', actor: 'mira' });
    t.play(declare('orc', 'move'), { type: 'releaseSpell', actor: 'mira', targets: 'orc', dice: { damage: 2 } });
    expect(t.emitted('ActionDisrupted')).toEqual([]);
    expect(t.play(declare('orc-2', 'other'), reveal).emitted('ActionDisrupted')).toMatchObject([{ actor: 'orc-1' }]);
  });

  it('holds no step for one who is helpless by then', () => {
    const t = shotAt('move').play(shoot('elin', 'orc', 2));
    expect(t.state.phase).toBe('normal');
    expect(shotAt('move').play(bind('orc'), shoot('elin', 'orc', 2)).state.round).toBe(2);
  });
});

describe('M17 techniques', () => {
  const joining = (rank: number, count: number, ranged: boolean) => ({
    type: 'join',
    side: 'orcs',
    combatants: [
      { id: 'new', hp: 1, ac: 1, arts: [{ id: 'art', rank, ranged, techniques: ['a', 'b', 'c'].slice(0, count) }] },
    ],
  });

  it.each([
    ['full', 2, 2, true, undefined],
    ['full', 2, 3, false, 'M17'],
    ['fewer', 2, 2, false, undefined],
    ['fewer', 2, 2, true, 'M17'],
    ['fewer', 0, 0, true, undefined],
  ])('under %s, rank %i with %i techniques, ranged %s', (rangedTechniques, rank, count, ranged, refusal) => {
    expect(fight({ orcs }, { rangedTechniques }).refused(joining(rank, count, ranged))).toBe(refusal);
  });
});
