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
const begin = (spell = 'bolt', rest = {}) => declare('mira', 'cast', { spell, ...rest });
const hold = (rest = {}) => ({ type: 'holdSpell', actor: 'mira', ...rest });
const release = (rest = {}) => ({
  type: 'releaseSpell',
  actor: 'mira',
  targets: 'orc-1',
  dice: { damage: 4 },
  ...rest,
});
const putBack = (roll: any) => ({ type: 'putBackSpell', actor: 'mira', dice: { putBack: roll } });

const holding = (traits = {}, options = {}) =>
  fight({ party: [mage('mira', traits), archer('elin')], orcs }, options).play(begin(), reveal, hold({ wield: [] }));

describe('M14 spells', () => {
  it('are named when declared, and need a slot', () => {
    const t = fight({ party: [mage('mira')], orcs });
    expect(t.refused(declare('mira', 'cast'))).toBe('M14');
    t.play(begin('sleep'), reveal);
    expect(t.refused({ type: 'cast', actor: 'mira', spell: 'bolt', targets: 'orc' })).toBe('M1');
    expect(t.play({ type: 'cast', actor: 'mira' }).refused(begin('sleep'))).toBe('C7');
  });

  it('go to the declared targets, or to new ones', () => {
    const hurt = (rest: any) =>
      fight({ party: [mage('mira')], orcs })
        .play(begin('bolt', { targets: 'orc-1' }), reveal, {
          type: 'cast',
          actor: 'mira',
          dice: { damage: 2 },
          ...rest,
        })
        .emitted('DamageDealt');
    expect(hurt({})).toMatchObject([{ target: 'orc-1' }]);
    expect(hurt({ targets: 'orc-2' })).toMatchObject([{ target: 'orc-2' }]);
  });

  it('are not cast by one who is down by then, who keeps the slot', () => {
    const t = fight({ party: [mage('mira'), mage('odo'), archer('elin')], orcs });
    t.play(declare('party', 'cast', { spell: 'sleep' }), declare('elin', 'shoot'), reveal, fell('mira'), advance);
    expect(t.state).toMatchObject({ phase: 'normal', next: ['odo'] });
    expect(t.refused({ type: 'cast', actor: 'mira' })).toBe('M14');
    expect(t.play(advance).of('mira').slots.sleep).toBe(1);
  });

  it('are cast once when the referee lets one go off early', () => {
    const t = fight({ party: [mage('mira'), archer('elin')], orcs }).play(
      begin('sleep'),
      declare('elin', 'shoot'),
      reveal,
    );
    t.play({ type: 'cast', actor: 'mira', override: 'a scroll' });
    expect(t.emitted('RuleOverridden')).toEqual([{ rule: 'M14', reason: 'a scroll' }]);
    expect(t.play(advance).state.round).toBe(2);
  });
});

describe('M15 in hand', () => {
  it('needs a free hand, and may put weapons away but not draw them', () => {
    const t = fight({ party: [mage('mira', { weapons: ['staff', 'dagger'] })], orcs }).play(begin(), reveal);
    expect(t.refused(hold())).toBe('M15');
    expect(t.refused(hold({ wield: ['dagger'] }))).toBe('M15');
    expect(t.play(hold({ wield: [] })).of('mira')).toMatchObject({
      wielding: [],
      inHand: ['bolt'],
      slots: { bolt: 2 },
    });
  });

  it('keeps that hand from a weapon', () => {
    const t = holding({ weapons: ['staff', 'dagger'] });
    expect(t.refused(declare('mira', 'wield', { weapons: ['staff'] }))).toBe('M15');
    t.play(declare('mira', 'close'), reveal, initiative({ party: 4, orcs: 1 }));
    expect(t.refused(attack('mira', 'orc-1'))).toBe('M15');
    expect(t.play(attack('mira', 'orc-1', 1, { weapon: 'dagger' })).of('mira').inHand).toEqual(['bolt']);
  });

  it('holds two spells at most, and asks which is meant', () => {
    const t = holding().play(begin('sleep'), reveal, hold(), begin(), reveal);
    expect(t.refused(hold())).toBe('M15');
    expect(t.refused(release())).toBe('invalid');
    expect(t.play(release({ spell: 'bolt' }), hold()).of('mira').inHand).toEqual(['sleep', 'bolt']);
  });

  it('releases at no cost in actions, and the spell disrupts', () => {
    const t = holding().play(
      declare('mira', 'close'),
      declare('orc-1', 'other'),
      reveal,
      initiative({ party: 4, orcs: 1 }),
    );
    expect(t.play(release()).emitted('ActionDisrupted')).toMatchObject([{ actor: 'orc-1' }]);
    expect(t.state.next).toContain('mira');
    expect(t.refused({ type: 'endMelee', side: 'party' })).toBeUndefined();
    expect(t.refused(release())).toBe('M15');
  });

  it('releases only while able to act, which lasts the step in which it falls', () => {
    expect(holding().play(fell('mira')).refused(release())).toBe('M15');
    expect(holding().play(bind('mira')).refused(release())).toBe('C10');
    const t = holding().play(declare('elin', 'shoot'), reveal, fell('mira'));
    expect(t.refused(release())).toBeUndefined();
    expect(t.play(shoot('elin', 'orc-1')).refused(release())).toBe('M15');
  });
});

describe('M16 putting it back', () => {
  it.each([
    [4, 3, 0],
    [3, 2, 0],
    [1, 2, 1],
  ])('on a %i leaves %i slots, with %i misfires', (roll, slots, misfires) => {
    const t = holding().play(putBack(roll));
    expect(t.of('mira')).toMatchObject({ inHand: [], slots: { bolt: slots } });
    expect(t.emitted('SpellMisfired')).toHaveLength(misfires);
  });

  it('gives a bonus die from wisdom 13, and misfires only on a kept 1', () => {
    expect(holding({ wisdom: 12 }).refused(putBack([1, 4]))).toBe('C8');
    expect(
      holding({ wisdom: 13 })
        .play(putBack([1, 2]))
        .emitted('SpellMisfired'),
    ).toEqual([]);
    expect(holding({ wisdom: 13 }).play(putBack(1)).emitted('SpellMisfired')).toHaveLength(1);
  });

  it('has no misfire under calamity: false', () => {
    expect(holding({}, { calamity: false }).play(putBack(1)).emitted('SpellMisfired')).toEqual([]);
  });

  it('needs a spell in hand', () => {
    expect(holding().play(putBack(6)).refused(putBack(6))).toBe('M16');
  });
});
