import fc from 'fast-check';
import { REFEREE, stateOf } from '#combats';
import { memoryStore } from '#event-store';
import { Problem } from '#input';
import { Services } from '#services';
import { Table } from '../rules/table.js';
import { propertyRuns } from '../support/runs.js';
import { Chance, facesFor, randomCommand, randomFight, RULESET_IDS } from './random-fight.js';

const RUNS = propertyRuns(25);

let keeper: Services;
beforeAll(() => void (keeper = new Services(memoryStore())));
afterAll(() => keeper.close());

const plain = ({ id, seq, campaign, forkOf, ...state }: any) => state;

/** A random fight on record, and ways to go on with it. */
async function recorded(chance: Chance, ruleset: string, dice: 'table' | 'server', turns: number) {
  const fight = { ...randomFight(chance, ruleset, dice), ...(dice === 'server' && { seed: String(chance.next()) }) };
  const { id, state } = await keeper.combatWriter.create(fight, REFEREE);
  const combat = {
    id,
    fight,
    state: state as any,
    timeline: async () => (await keeper.combatRepository.open(id)).timeline,
    async send(command: any) {
      const answer = await keeper.combatWriter.record(id, command, REFEREE);
      combat.state = answer.state;
      return answer;
    },
    /** As `send`, but a refusal gives nothing. */
    attempt: (command: any) =>
      combat.send(command).catch((error) => (error instanceof Problem ? undefined : Promise.reject(error))),
  };
  for (let turn = 0; turn < turns; turn++) await combat.send(randomCommand(chance, combat.state));
  return combat;
}

async function randomCorrection(chance: Chance, combat: Awaited<ReturnType<typeof recorded>>, ofCorrections = false) {
  const timeline = await combat.timeline();
  const drop = true;
  if (ofCorrections && timeline.corrections.length > 0 && chance.odds(0.3))
    return { type: 'retract', seq: chance.pick(timeline.corrections).seq, drop };
  const rolled = timeline.effectiveEntries.filter(
    ({ seq, events }) => seq > 0 && events.some(({ data }: any) => data.roll),
  );
  const { seq, command, events } = chance.pick(
    rolled.length > 0 && chance.odds(0.6) ? rolled : timeline.effectiveEntries,
  );
  const rolls = events.flatMap(({ data }: any) =>
    data.roll?.count && !data.roll.name.includes('/') ? [data.roll] : [],
  );
  if (seq > 0 && rolls.length > 0) {
    const { name, count, sides } = chance.pick(rolls);
    return {
      type: 'amend',
      seq,
      command: { ...command, dice: { [name]: facesFor(chance, `${count}d${sides}`) } },
      drop,
    };
  }
  if (seq > 0 && chance.odds(0.5)) return { type: 'retract', seq, drop };
  const then = stateOf(await keeper.combatRepository.open(combat.id), REFEREE, { after: seq });
  return then.status === 'ended'
    ? { type: 'undo' }
    : { type: 'insert', seq, command: randomCommand(chance, then, 0.3), drop };
}

const forSeeds = (check: (chance: Chance) => Promise<void>) =>
  fc.assert(
    fc.asyncProperty(fc.noBias(fc.noShrink(fc.integer())), (seed) => check(new Chance(seed))),
    { seed: 1977, numRuns: RUNS },
  );

describe.each(RULESET_IDS)('corrections of random fights under %s', (ruleset) => {
  test('a command followed by undo restores the state', () =>
    forSeeds(async (chance) => {
      const combat = await recorded(chance, ruleset, chance.pick(['table', 'server']), 0);
      for (let turn = 0; turn < 25; turn++) {
        const before = plain(combat.state);
        await combat.send(
          chance.odds(0.1)
            ? chance.pick([{ type: 'end' }, { type: 'end', winner: 'blue' }, { type: 'resolve', until: 'round' }])
            : randomCommand(chance, combat.state),
        );
        expect(plain((await combat.send({ type: 'undo' })).state)).toEqual(before);
        await combat.send(randomCommand(chance, combat.state));
      }
    }));

  test('a fight entered with one wrong roll, then corrected, has the state of the fight entered rightly', async () => {
    let compared = 0;
    await forSeeds(async (chance) => {
      const right = await recorded(chance, ruleset, 'table', 50);
      const commands: any[] = (await right.timeline()).effectiveEntries.slice(1).map(({ command }) => command);
      const struck = [...commands.keys()].filter((at) => commands[at].dice?.attack);
      for (const at of chance.shuffled(struck).slice(0, 4)) {
        const wrong = commands.with(at, { ...commands[at], dice: { ...commands[at].dice, attack: chance.face(20) } });
        const entered = await keeper.combatWriter
          .create(right.fight, REFEREE, { commands: wrong })
          .catch(() => undefined);
        // A mistake that has shifted later commands to other steps makes another fight, which no correction undoes.
        const steps = async (id: string) =>
          JSON.stringify((await keeper.combatRepository.open(id)).timeline.effectiveEntries.map(({ step }) => step));
        if (!entered || (await steps(entered.id)) !== (await steps(right.id))) continue;
        const answer = await keeper.combatWriter.record(
          entered.id,
          { type: 'amend', seq: at + 1, command: commands[at] },
          REFEREE,
        );
        expect(plain(answer.state)).toEqual(plain(right.state));
        compared++;
      }
    });
    expect(compared).toBeGreaterThan(RUNS / 4);
  });

  test('after any correction, the entries in force give the same state when they are entered afresh in their new order', () =>
    forSeeds(async (chance) => {
      const combat = await recorded(chance, ruleset, 'table', 50);
      for (let count = 0; count < 3; count++) await combat.attempt(await randomCorrection(chance, combat, true));
      const table = new Table(combat.fight);
      for (const { command, events } of (await combat.timeline()).effectiveEntries.slice(1) as any[]) {
        const skips = events.filter(({ type }: any) => type === 'StepSkipped').length;
        for (let skip = 0; skip < skips; skip++) table.play({ type: 'advance' });
        if (command.type !== 'advance' && command.type !== 'pass') table.play(command);
        else {
          // What was one step may now be two, or part of one.
          const own = events.slice(
            skips === 0
              ? 0
              : events
                  .map(({ type }: any) => type)
                  .indexOf(
                    'StepOpened',
                    events.findLastIndex(({ type }: any) => type === 'StepSkipped'),
                  ) + 1,
          );
          const passes = own.filter(({ type }: any) => type === 'Passed').map(({ data }: any) => data.actors);
          if (passes.length === 0) table.play(command);
          for (const actor of passes) {
            const whole = command.type === 'advance' && actor.length === table.state.next.length;
            table.play(
              whole
                ? { type: 'advance' }
                : {
                    type: 'pass',
                    actor,
                    rest: command.rest ?? (command.type === 'advance' && combat.fight.options.turns === 'burst'),
                  },
            );
          }
        }
      }
      expect(plain(combat.state)).toEqual(table.state);
    }));

  test('retracting a correction brings back the fight as it was, with the same dice', () =>
    forSeeds(async (chance) => {
      const combat = await recorded(chance, ruleset, chance.pick(['table', 'server']), 40);
      for (let count = 0; count < 4; count++) {
        const before = combat.state;
        const answer = await combat.attempt(await randomCorrection(chance, combat));
        if (!answer || answer.seq === before.seq) continue;
        const back = await combat.send({ type: 'retract', seq: answer.seq });
        expect(plain(back.state)).toEqual(plain(before));
      }
    }));

  test('a note that is inserted, amended, retracted and brought back changes no other entry', () =>
    forSeeds(async (chance) => {
      const combat = await recorded(chance, ruleset, 'server', 4);
      for (let count = 0; count < 14; count++) {
        const resolve = { type: 'resolve', until: chance.pick(['step', 'step', 'round']) };
        if (count > 4 && chance.odds(0.5)) await combat.attempt(await randomCorrection(chance, combat, true));
        else await combat.attempt(chance.odds(0.5) ? resolve : randomCommand(chance, combat.state));
      }
      const timeline = await combat.timeline();
      const [entries, state] = [[...timeline.effectiveEntries], plain(combat.state)];
      const note = timeline.seq + 1;
      const after = chance.odds(0.5) ? 0 : chance.pick(entries).seq;
      for (const correction of [
        { type: 'insert', seq: after, command: { type: 'note', note: 'It rained.' } },
        { type: 'amend', seq: note, command: { type: 'note', note: 'It poured.' } },
        { type: 'retract', seq: note },
        { type: 'retract', seq: note + 2 },
      ]) {
        expect(plain((await combat.send(correction)).state)).toEqual(state);
        const others = (await combat.timeline()).effectiveEntries.filter(({ seq }) => seq !== note);
        expect(others).toEqual(entries);
      }
    }));

  test('a fork after any entry in force has the state after that entry, and verifies', () =>
    forSeeds(async (chance) => {
      const combat = await recorded(chance, ruleset, 'server', 15);
      for (let count = 0; count < 3; count++) await combat.attempt(await randomCorrection(chance, combat, true));
      await combat.attempt(chance.odds(0.5) ? { type: 'end' } : randomCommand(chance, combat.state));
      const after = chance.pick((await combat.timeline()).effectiveEntries).seq;
      const fork = await keeper.combatWriter.fork(combat.id, { after }, REFEREE);
      expect(plain(fork.state)).toEqual(plain(await keeper.combatReader.state(combat.id, REFEREE, { after })));
      expect((await keeper.combatExports.verify(fork.id)).problems).toEqual([]);
    }));

  test('the stored log only ever grows, loads to the live state, and verifies', () =>
    forSeeds(async (chance) => {
      const combat = await recorded(chance, ruleset, chance.pick(['table', 'server']), 25);
      let stored = await keeper.store.read(`combat-${combat.id}`);
      for (let count = 0; count < 15; count++) {
        const played = combat.state.status === 'open' && chance.odds(0.5);
        const command = played
          ? chance.pick([randomCommand(chance, combat.state), { type: 'resolve' }, { type: 'resolve', until: 'round' }])
          : await randomCorrection(chance, combat, true);
        await combat.attempt(chance.odds(0.05) ? { type: 'end' } : command);
        const now = await keeper.store.read(`combat-${combat.id}`);
        expect(
          now
            .slice(0, stored.length)
            .map(({ text }) => text)
            .join(),
        ).toBe(stored.map(({ text }) => text).join());
        stored = now;
      }
      expect(stateOf(await new Services(keeper.store).combatRepository.open(combat.id), REFEREE)).toEqual(combat.state);
      expect((await keeper.combatExports.verify(combat.id)).problems).toEqual([]);
    }));
});
