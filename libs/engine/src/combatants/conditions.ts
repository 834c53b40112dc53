import * as z from 'zod';
import type { CommandOf } from '../commands/commands.js';
import { openFlag, openText, subject } from '../events/common-fields.js';
import { open } from '../events/fields.js';
import { LIMITS } from '../rules/limits.js';
import { reject } from '../rules/refusal.js';
import { rule } from '../rules/rule.js';
import type { Combatant, Condition, RulesetState } from '../state/combat-state.js';
import { defineEvent } from '../state/define-event.js';
import type { Action, Decision } from '../state/ruleset.js';
import { updateCombatant } from '../state/updates.js';
import { isTypo, normalizeId } from '../text/names.js';
import { hasLeft } from './leaving.js';
import { selectCombatants } from './selection.js';

export const C10 = rule(
  'C10†',
  '**Conditions.** A condition with `rounds: n` ends with the nth round, counting the present one; without, ' +
    'when it is cleared. A `helpless` one keeps its bearer from acting. A side that starts `surprised` has that ' +
    'helpless condition in round 1, and still rolls initiative.',
);

const without = ({ conditions }: Combatant, name: string): Condition[] => conditions.filter((one) => one.name !== name);

const conditionNamed = ({ conditions }: Combatant, name: string): Condition | undefined =>
  conditions.find((one) => normalizeId(one.name) === normalizeId(name));

export const ConditionSet = defineEvent('ConditionSet', {
  about: 'A combatant gets a condition, in place of any of the same name.',
  fields: {
    target: subject,
    name: openText,
    until: open(z.int().nullable().describe('The round with which it ends.')),
    helpless: openFlag,
  },
  subject: 'target',
  predicate: ({ name, until, helpless }, { is }) =>
    `${is} ${name}${helpless ? ' and cannot act' : ''}${until === null ? '' : `, to the end of round ${until}`}`,
  apply: (combat, { target, name, until, helpless }, seq) =>
    updateCombatant(combat, target, (one) => ({ conditions: [...without(one, name), { name, until, helpless, seq }] })),
});

export const ConditionEnded = defineEvent('ConditionEnded', {
  about: 'A condition runs out or is cleared.',
  fields: { target: subject, name: openText },
  subject: 'target',
  predicate: ({ name }, { is }) => `${is} no longer ${name}`,
  apply: (combat, { target, name }) => updateCombatant(combat, target, (one) => ({ conditions: without(one, name) })),
});

export function surprise(decision: Decision, target: string): void {
  decision.emit(ConditionSet, C10, { target, name: 'surprised', until: 1, helpless: true });
}

/** Ends the conditions that run out with the present round. */
export function endConditions(decision: Decision): void {
  const { combatants, round } = decision.combat;
  for (const { id, conditions } of combatants) {
    for (const { name, until, seq } of conditions) {
      if (until !== null && until <= round) decision.emit(ConditionEnded, C10, { target: id, name }, [seq]);
    }
  }
}

export const condition: Action<RulesetState, CommandOf<'condition'>> = {
  type: 'condition',
  anytime: true,
  execute(decision, { targets, name, rounds, helpless = false }) {
    const until = rounds === undefined ? null : decision.combat.round + rounds - 1;
    for (const target of selectCombatants(decision, targets, hasLeft)) {
      const known = conditionNamed(target, name);
      if (!known && target.conditions.length >= LIMITS.carried) {
        reject('name', `${target.name} has ${LIMITS.carried} conditions, which is the limit. Clear one first.`);
      }
      decision.emit(ConditionSet, C10, { target: target.id, name: known?.name ?? name, until, helpless });
    }
  },
};

export const clearCondition: Action<RulesetState, CommandOf<'clearCondition'>> = {
  type: 'clearCondition',
  anytime: true,
  execute(decision, { targets, name }) {
    const bearers = selectCombatants(decision, targets, hasLeft);
    if (!bearers.some((target) => conditionNamed(target, name))) {
      const meant = bearers.flatMap(({ conditions }) => conditions).find((one) => isTypo(name, one.name));
      if (meant) reject('name', `No target is "${name}". Did you mean "${meant.name}"?`);
    }
    for (const target of bearers) {
      const known = conditionNamed(target, name);
      if (known) decision.emit(ConditionEnded, C10, { target: target.id, name: known.name }, [known.seq]);
    }
  },
};
