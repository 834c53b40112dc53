import { isEqual } from 'es-toolkit';
import fc from 'fast-check';
import {
  initialState,
  decide,
  foldEvents,
  describeEvent,
  viewOf,
  weaponNamed,
  readingContext,
  dataSchemaOf,
  EVENT_CATALOGUE,
} from '#engine';
import { Table } from '../rules/table.js';
import { propertyRuns, slowTest } from '../support/runs.js';
import { Chance, commandFrom, randomCommand, randomFight, RULESET_IDS } from './random-fight.js';

const RUNS = propertyRuns(40);

const SCHEMAS = new Map([...EVENT_CATALOGUE].map(([type, definition]) => [type, dataSchemaOf(definition)]));

function forRandomFights(ruleset: string, check: (table: Table, chance: Chance) => void) {
  const property = fc.property(fc.noBias(fc.noShrink(fc.integer())), (seed) => {
    const chance = new Chance(seed);
    check(new Table(randomFight(chance, ruleset), chance), chance);
  });
  fc.assert(property, { seed: 1974, numRuns: RUNS });
}

function eachTurn(table: Table, chance: Chance, turns: number, check: () => void) {
  for (let turn = 0; turn < turns; turn++) {
    table.play(randomCommand(chance, table.state));
    check();
  }
}

describe.each(RULESET_IDS)('random fights under %s', (ruleset) => {
  test('folding the stored events gives the live state, and each event has a rule, a sentence and its schema', () =>
    forRandomFights(ruleset, (table, chance) => {
      const log = [...table.events];
      eachTurn(table, chance, 80, () => log.push(...table.events));
      const stored = JSON.parse(JSON.stringify(log));
      expect(isEqual(stored, log)).toBe(true);
      const { ruleset: _, ...folded } = foldEvents(initialState(table.combat.ruleset), stored);
      expect({ ...folded, ruleset: null }).toEqual({ ...table.combat, ruleset: null });
      const rules = table.combat.ruleset.rules.map(({ id }: any) => id);
      expect(
        log.filter(
          (event) =>
            !rules.includes(event.rule) || /undefined|\[object|NaN/.test(describeEvent(event, readingContext())),
        ),
      ).toEqual([]);
      expect(stored.filter(({ type, data }: any) => !SCHEMAS.get(type)?.safeParse(data).success)).toEqual([]);
    }));

  test('every action offered is accepted, and everyone in next is offered one', () =>
    forRandomFights(ruleset, (table, chance) =>
      eachTurn(table, chance, 40, () => {
        const { state } = table;
        const commands = state.offers.flatMap((offer: any) =>
          (offer.actors.length > 0 ? offer.actors : [undefined]).map((actor: string) =>
            commandFrom(chance, state, offer, actor),
          ),
        );
        const refused = commands
          .map((command: any) => [command, table.refusal(command)])
          .filter(([, refusal]: any) => refusal);
        const idle = state.next.filter((id: string) => !commands.some(({ actor }: any) => actor === id));
        if (refused.length + idle.length > 0) throw new Error(JSON.stringify({ refused, idle }));
      }),
    ));

  test('an attack or a shot is accepted only if it was offered, and a refusal changes nothing', () =>
    forRandomFights(ruleset, (table, chance) =>
      eachTurn(table, chance, 60, () => {
        const { state, combat } = table;
        const actor = chance.pick<any>(
          state.combatants.filter(({ id }: any) => state.next.includes(id)).concat(state.combatants[0]),
        );
        const target = chance.pick<any>(state.combatants).id;
        const command = {
          type: chance.pick(['attack', 'shoot']),
          actor: actor.id,
          target,
          weapon: chance.pick([...actor.weapons, 'strike']),
        };
        const accepted = !(
          'refusal' in decide({ ...combat, dice: 'server', sideDice: new Map() }, command, { seq: 0, roller: chance })
        );
        const offered = state.offers.some(
          (offer: any) =>
            offer.command.type === command.type &&
            offer.command.weapon === command.weapon &&
            offer.actors.includes(actor.id) &&
            target !== actor.id &&
            [...offer.targets, ...offer.allies].includes(target),
        );
        // A melee weapon that is thrown (C19) is not offered, as it would double the offers of every melee.
        const isThrow =
          command.type === 'shoot' &&
          accepted &&
          !offered &&
          weaponNamed(
            combat.combatants.find(({ id }: any) => id === actor.id),
            command.weapon,
          ).kind === 'melee';
        if (accepted !== offered && !isThrow) throw new Error(JSON.stringify({ command, accepted, offered }));
        if (!isEqual(viewOf(combat), state)) throw new Error(`${JSON.stringify(command)} changed the state`);
      }),
    ));

  test('play never gets stuck: the server can always finish the round', () =>
    forRandomFights(ruleset, (table, chance) =>
      eachTurn(table, chance, 40, () => {
        const decision: any = decide(table.combat, { type: 'resolve', until: 'round' }, { seq: 0, roller: chance });
        if (decision.combat?.round !== table.combat.round + 1)
          throw new Error(JSON.stringify(decision.refusal ?? decision.combat.step));
      }),
    ));

  slowTest('C3 the order of entry within a simultaneous step does not matter', () => {
    let compared = 0;
    forRandomFights(ruleset, (table, chance) =>
      eachTurn(table, chance, 150, () => {
        const { state, combat } = table;
        if (!state.simultaneous || state.next.length < 2) return;
        const commands = state.next.map((actor: string) => {
          const own = state.offers.filter(
            ({ actors, command }: any) =>
              actors.includes(actor) &&
              !['releaseSpell', 'putBackSpell', 'forfeitSpell', 'spoil'].includes(command.type),
          );
          const command = commandFrom(chance, state, chance.pick(own), actor);
          // Of several rolls to keep one slot the first stands (P11), so all are alike here.
          const keepSpell =
            command.dice?.keepSpell &&
            (command.targets ? Object.fromEntries(command.targets.map((id: string) => [id, 2])) : 2);
          return keepSpell ? { ...command, dice: { ...command.dice, keepSpell } } : command;
        });
        const outcome = (order: any[]) => {
          table.combat = combat;
          const { state: after } = table.play(...order);
          table.combat = combat;
          return after;
        };
        expect(outcome(chance.shuffled(commands))).toEqual(outcome(commands));
        compared++;
      }),
    );
    // Under F1 no step is simultaneous.
    if (ruleset === 'free') expect(compared).toBe(0);
    else expect(compared).toBeGreaterThan(RUNS / 2);
  });
});
