import fc from 'fast-check';
import { runs } from '../support/runs.js';
import { fightOf, Table } from './table.js';

const hero = {
  level: 3,
  hp: 6,
  maxHp: 9,
  battleCry: 2,
  breath: { pool: 2, die: 6 },
  weapons: ['sword', 'javelin', { id: 'bite', natural: true, segments: 2 }],
  spells: [
    { id: 'bolt', damage: '1d6', tier: 2 },
    { id: 'mend', heal: '1d6', slots: 2 },
  ],
};

/** All four tie, and every die shows the same face, so that a blow is the same wherever it is entered. */
function tied(turns: string, face: number) {
  const sides = { party: [{ id: 'man', count: 2, ...hero }], foes: [{ id: 'orc', count: 2, ...hero }] };
  const roller = { source: 'server', face: (faces) => Math.min(face, faces) };
  return new Table(fightOf('segments', sides, { dice: 'server', options: { turns } }), roller).play({
    type: 'rollInitiative',
  });
}

/** Takes offers at random until the first step closes. */
function playStep(t: Table, picks: Iterator<number>) {
  const pick = (items) => items[picks.next().value % items.length];
  const { opened } = t.combat.step;
  const played: any[] = [];
  while (t.combat.step.opened === opened) {
    const { actors, command, aims, targets, allies } = pick(t.state.offers.filter((offer) => offer.actors.length > 0));
    const actor = pick(actors);
    const aim = aims && pick([...targets, ...allies].filter((id) => aims !== 'one' || id !== actor));
    played.push({ ...command, actor, ...(aim && { [aims === 'one' ? 'target' : 'targets']: aim }) });
    t.play(played.at(-1));
  }
  return played;
}

test.each(['rotation', 'burst'])('C3 S2 a tied step of a %s ends the same in any order of entry', (turns) => {
  const order = fc.shuffledSubarray(['man-1', 'man-2', 'orc-1', 'orc-2'], { minLength: 4 });
  const property = fc.property(
    fc.integer({ min: 8, max: 12 }),
    fc.infiniteStream(fc.nat()),
    order,
    (face, picks, actors) => {
      const first = tied(turns, face);
      const played = playStep(first, picks);
      const second = tied(turns, face).play(...actors.flatMap((id) => played.filter(({ actor }) => actor === id)));
      expect(second.state).toEqual(first.state);
    },
  );
  fc.assert(property, { seed: 3, numRuns: runs(150) });
});
