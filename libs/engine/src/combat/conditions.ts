import { selectCombatants } from './choosing.js';
import type { CommandOf } from './commands.js';
import { defineEvent } from './fact.js';
import { LIMITS } from './limits.js';
import type { Decision } from './play.js';
import { hasLeft } from './presence.js';
import { reject } from './refusal.js';
import { rule } from './rule.js';
import type { Action } from './ruleset.js';
import { normalizeId, isTypo } from './spelling.js';
import { updateCombatant } from './revising.js';
import type { Combatant, Condition, RulesetState } from './state.js';

export const C10 = rule(
  'C10†',
  '**Conditions.** A condition with `rounds: n` ends with the nth round, counting the present one; without, ' +
    'when it is cleared. A `helpless` one keeps its bearer from acting. A side that starts `surprised` has that ' +
    'helpless condition in round 1, and still rolls initiative.',
);

const without = ({ conditions }: Combatant, name: string): Condition[] => conditions.filter((one) => one.name !== name);

const borne = ({ conditions }: Combatant, name: string): Condition | undefined =>
  conditions.find((one) => normalizeId(one.name) === normalizeId(name));

export const ConditionSet = defineEvent<{ target: string } & Omit<Condition, 'seq'>>('ConditionSet', {
  describe: ({ target, name, until, helpless }) =>
    `${target} is ${name}${helpless ? ' and cannot act' : ''}${until === null ? '' : `, to the end of round ${until}`}.`,
  apply: (combat, { target, name, until, helpless }, seq) =>
    updateCombatant(combat, target, (one) => ({ conditions: [...without(one, name), { name, until, helpless, seq }] })),
});

export const ConditionEnded = defineEvent<{ target: string; name: string }>('ConditionEnded', {
  describe: ({ target, name }) => `${target} is no longer ${name}.`,
  apply: (combat, { target, name }) => updateCombatant(combat, target, (one) => ({ conditions: without(one, name) })),
});

export function surprise(play: Decision, target: string): void {
  play.emit(ConditionSet, C10, { target, name: 'surprised', until: 1, helpless: true });
}

/** Ends the conditions that run out with the present round. */
export function endConditions(play: Decision): void {
  const { combatants, round } = play.combat;
  for (const { id, conditions } of combatants) {
    for (const { name, until, seq } of conditions) {
      if (until !== null && until <= round) play.emit(ConditionEnded, C10, { target: id, name }, [seq]);
    }
  }
}

export const condition: Action<RulesetState, CommandOf<'condition'>> = {
  type: 'condition',
  anytime: true,
  execute(play, { targets, name, rounds, helpless = false }) {
    const until = rounds === undefined ? null : play.combat.round + rounds - 1;
    for (const target of selectCombatants(play, targets, hasLeft)) {
      const known = borne(target, name);
      if (!known && target.conditions.length >= LIMITS.carried) {
        reject('name', `${target.id} has ${LIMITS.carried} conditions, which is the limit. Clear one first.`);
      }
      play.emit(ConditionSet, C10, { target: target.id, name: known?.name ?? name, until, helpless });
    }
  },
};

export const clearCondition: Action<RulesetState, CommandOf<'clearCondition'>> = {
  type: 'clearCondition',
  anytime: true,
  execute(play, { targets, name }) {
    const bearers = selectCombatants(play, targets, hasLeft);
    if (!bearers.some((target) => borne(target, name))) {
      const meant = bearers.flatMap(({ conditions }) => conditions).find((one) => isTypo(name, one.name));
      if (meant) reject('name', `No target is "${name}". Did you mean "${meant.name}"?`);
    }
    for (const target of bearers) {
      const known = borne(target, name);
      if (known) play.emit(ConditionEnded, C10, { target: target.id, name: known.name }, [known.seq]);
    }
  },
};
