import fc from 'fast-check';
import { offers } from '#engine';
import { Table } from '../rules/table.js';
import { propertyRuns } from '../support/runs.js';
import { Chance, randomCommand, randomFight, RULESET_IDS } from './random-fight.js';

/** The same fight under a ruleset that sifts the targets of every choice anew. */
function withoutVantages(combat: any) {
  const actions = [...combat.ruleset.actions].map(([type, { vantage, ...action }]) => [type, action] as const);
  return { ...combat, ruleset: { ...combat.ruleset, actions: new Map(actions) } };
}

test.each(RULESET_IDS)('under %s, choices that share a vantage have the targets that each has alone', (ruleset) => {
  const property = fc.property(fc.noBias(fc.noShrink(fc.integer())), (seed) => {
    const chance = new Chance(seed);
    const table = new Table(randomFight(chance, ruleset), chance);
    for (let turn = 0; turn < 80; turn++) {
      table.play(randomCommand(chance, table.state));
      expect(JSON.stringify(offers(table.combat))).toBe(JSON.stringify(offers(withoutVantages(table.combat))));
    }
  });
  fc.assert(property, { seed: 1974, numRuns: propertyRuns(25) });
});
