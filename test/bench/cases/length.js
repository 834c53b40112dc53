import { recordEach, longFight, playOut, storeFight } from '../support/fight.js';
import { interleave, newFolder, row, timed } from '../support/measuring.js';
import { openFolder, Services } from '../support/built-libraries.js';

/** Whole rounds are timed, so that both sides give the same kinds of command. */
const ROUNDS = 3;

export default async function length() {
  const fight = longFight();
  const entries = playOut(fight, { entries: 15_000 });
  const commands = (from, to) => entries.slice(from, to).map(({ command }) => command);
  const roundAfter = (seq, rounds) => entries.findIndex(({ step }) => step?.round === entries[seq].step.round + rounds);
  const services = new Services(openFolder(newFolder()));

  async function prepareAt(near) {
    let seq = roundAfter(near, 0);
    const id = await storeFight(services, fight, commands(1, seq));
    return async () => {
      const end = roundAfter(seq, ROUNDS);
      const given = commands(seq, end);
      seq = end;
      return (1000 * (await timed(() => recordEach(services, id, given)))) / given.length;
    };
  }

  // The long fight goes on from entry 10,000, and a new short one is started for each repeat.
  const sides = { late: await prepareAt(10_000), early: async () => (await prepareAt(100))() };
  const { late, early } = await interleave(sides, { repeats: 21, warmUps: 8 });
  await services.close();
  return [row('A command at entry 10,000 : at entry 100', 'µs', late, early, { most: 1.2 })];
}
