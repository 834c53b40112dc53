import { evolve } from '#engine';
import { runs } from '../support/runs.js';
import { advance, archer, declare, fight, initiative, mage, reveal } from './maneuver-table.js';
import { fightOf, Table } from './table.js';

function seeded(seed: number) {
  const below = (bound: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
  return { below, pick: (items: any[]) => items[below(items.length)] };
}

const SIDES = {
  party: [mage('mira', { weapons: ['staff', 'dagger'], wisdom: 14 }), archer('elin', 5, ['bow', 'sword'])],
  orcs: [{ id: 'orc', count: 2, weapons: ['javelin', 'axe'] }, mage('shaman')],
  wolves: [{ id: 'wolf', count: 2, arts: [{ id: 'pack', rank: 1, techniques: ['groupCharge'] }] }],
};

/** A fight of three sides, with options and dice that follow from the seed. */
function skirmish(seed: number) {
  const luck = seeded(seed * 7919);
  const options = {
    charge: luck.pick(['immediate', 'fast']),
    disruption: luck.pick(['ask', 'spoil']),
    occupied: luck.pick(['bonus', 'penalty', 'both']),
  };
  const roller = { source: 'server', face: (sides: number) => 1 + luck.below(sides) };
  return { luck, t: new Table(fightOf('maneuver', SIDES, { dice: 'server', options }), roller) };
}

/** One command for each actor of each offer. */
function offered(t: Table, { pick }: ReturnType<typeof seeded>) {
  return t.state.offers.flatMap(({ actors, command, aims, targets = [], allies = [] }: any) =>
    (actors.length > 0 ? actors : [undefined]).map((actor: string | undefined) => {
      const target = pick([...targets, ...allies].filter((id) => aims !== 'one' || id !== actor));
      const aim = aims && target && (aims === 'one' ? { target } : { targets: target });
      return { ...command, ...(actor && { actor }), ...aim };
    }),
  );
}

const SEEDS = [1, 2, 3, 4, 5, 6].slice(0, runs(6));

describe('maneuver, played at random', () => {
  it.each(SEEDS)('accepts every offer, moves only forwards, and folds to the same state (seed %i)', (seed) => {
    const { t, luck } = skirmish(seed);
    for (let move = 0; move < 120; move++) {
      const commands = offered(t, luck);
      expect(commands.filter((command: any) => t.refusal(command))).toEqual([]);
      const eager = commands.filter(({ actor, type }: any) => actor && type !== 'pass');
      const before = t.combat;
      t.play(luck.pick(eager.length > 0 && luck.below(4) > 0 ? eager : commands));
      expect(t.combat.round > before.round || t.combat.step.place >= before.step.place).toBe(true);
      const stored = JSON.parse(JSON.stringify(t.events));
      expect(stored).toStrictEqual(t.events);
      expect(stored.reduce(evolve, before)).toEqual(t.combat);
    }
  });

  it.each(SEEDS)('C3 gives the same state whatever the order of entry in a step (seed %i)', (seed) => {
    const { t, luck } = skirmish(seed);
    let compared = 0;
    for (let step = 0; step < 60; step++) {
      const commands = offered(t, luck);
      const each = t.state.next.map((id: string) =>
        luck.pick(commands.filter(({ actor, type }: any) => actor === id && !/spoil|release|putBack/.test(type))),
      );
      if (t.state.phase === 'declare') {
        for (const command of each) if (!t.refusal(command)) t.play(command);
        t.play(reveal);
      } else if (each.length === 0) t.play({ type: 'resolve' });
      else {
        const rolled = each.map((one: any) => ({
          ...one,
          ...(/attack|shoot/.test(one.type) && { dice: { attack: 1 + luck.below(20), damage: 1 + luck.below(6) } }),
          ...(one.type === 'cast' && { dice: { damage: 1 + luck.below(6) } }),
        }));
        const opening = t.combat;
        const forwards = t.play(...rolled).state;
        t.combat = opening;
        expect(t.play(...rolled.reverse()).state).toEqual(forwards);
        compared += Number(rolled.length > 1);
      }
    }
    expect(compared).toBeGreaterThan(0);
  });
});

describe('maneuver tactics', () => {
  it.each(SEEDS)('play a fight to its end (seed %i)', (seed) => {
    const { combatants } = skirmish(seed).t.play({ type: 'resolve', until: 'end' }).state;
    const standing = new Set(combatants.flatMap(({ status, side }: any) => (status === 'up' ? side : [])));
    expect(standing.size).toBeLessThan(2);
  });

  it('cast, else shoot, else take up a missile weapon, else close', () => {
    const t = fight({
      party: [mage('mira'), archer('elin'), { id: 'tam', weapons: ['sling'], wielding: [] }],
      orcs: [{ id: 'orc' }],
    }).play({ type: 'resolve' });
    expect(t.emitted('ActionDeclared').map(({ action }) => action)).toEqual(['cast', 'shoot', 'wield', 'close']);
  });

  it('keep a declared spell through the melee', () => {
    const t = fight({ party: [mage('mira')], orcs: [{ id: 'orc' }] });
    t.play(
      declare('mira', 'cast', { spell: 'sleep' }),
      declare('orc', 'close'),
      reveal,
      initiative({ party: 1, orcs: 3 }),
    );
    t.play({ type: 'resolve', until: 'round' });
    expect(t.emitted('MeleeAttackMade').map(({ actor }) => actor)).toEqual(['orc', 'orc']);
    expect(t.emitted('SpellCast')).toMatchObject([{ spell: 'sleep' }]);
  });

  it('release a damaging spell in hand', () => {
    const t = fight({ party: [mage('mira')], orcs: [{ id: 'orc' }] });
    t.play(declare('mira', 'cast', { spell: 'bolt' }), reveal, { type: 'holdSpell', actor: 'mira' });
    expect(t.play({ type: 'resolve', actors: 'mira' }).emitted('SpellCast')).toMatchObject([{ targets: ['orc'] }]);
    expect(t.play(reveal, advance).state.round).toBe(3);
  });
});
