import { readFileSync } from 'node:fs';
import { readRulesetDocument, describeMistake } from '#engine';
import { readRulesetText } from '#input';
import { fightOf, loaded, Table } from '../rules/table.js';

export const example = (name: string) => readRulesetText(readFileSync(`examples/rulesets/${name}.yaml`, 'utf8'));

export function rulesetOf(document: object) {
  const checked = readRulesetDocument(document);
  if ('mistakes' in checked) throw new Error(checked.mistakes.map(describeMistake).join('\n'));
  return checked.ruleset;
}

/** A fight with table dice under a document, or under the example of that name. */
export function under(document: object | string, sides: Record<string, any[]>, rest?: any, roller = loaded()) {
  const ruleset = typeof document === 'string' ? example(document) : rulesetOf(document);
  return new Table(fightOf(ruleset.id, sides, rest), roller, ruleset);
}

/** Advances to the end of the round, and lists each step as "phase: who is in it". */
export function stepsOf(table: Table) {
  const steps: string[] = [];
  for (const { round } = table.state; table.state.round === round; table.play({ type: 'advance' }))
    steps.push(`${table.state.phase}: ${table.state.next.join(' ')}`);
  return steps;
}

export const initiative = (dice?: object) => ({ type: 'rollInitiative', dice });
export const attack = (actor: string, target: string, dice: object = { attack: 2 }, more = {}) => ({
  type: 'attack',
  actor,
  target,
  dice,
  ...more,
});
export const declare = (actor: string, action: string, more = {}) => ({ type: 'declare', actor, action, ...more });
export const MAGE = { id: 'mira', spells: [{ id: 'bolt', damage: '1d6', slots: 2 }] };
